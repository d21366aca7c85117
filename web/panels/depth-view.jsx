// The 3D view and its controls. Where it cannot be had, the flat levels stay, with the reason.

import { effect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { cellsIn, number } from "../state/cells.js";
import { inOneLayer } from "../state/layers.js";
import { sceneOf } from "../state/scene.js";
import { palette } from "../views/palette.js";
import { BoardView } from "./board-view.jsx";
import { useSession } from "./context.js";
import { Select } from "./controls.jsx";

const MOST_CELLS = 150_000;

/** @param {{onFlat(flat: boolean): void}} props told whether the flat levels stand in */
export function DepthView({ onFlat }) {
  const { answers, work } = useSession();
  const [trouble, setTrouble] = useState("");
  const { shape } = answers.maze.value;
  const why =
    cellsIn(shape) > MOST_CELLS ? `The 3D view holds ${number(MOST_CELLS)} cells at most` : trouble;
  useEffect(() => onFlat(Boolean(why)), [why]);
  const levels = Array.from({ length: Math.min(shape[0], 1000) }, (_, at) => ({
    name: String(at + 1),
    title: `Level ${at}`,
  }));
  return (
    <div class="depth">
      {why && <p class="aside">{why}, so the levels stand side by side.</p>}
      <div>{why ? <BoardView lane={0} /> : <DepthCanvas onTrouble={setTrouble} />}</div>
      {!why && (
        <div class="row depth-controls">
          <Percent label="Apart" field="spread" />
          <Percent label="Rock" field="rock" />
          <Select
            bare
            label="Level shown"
            value={String(work.maze.value.isolate)}
            options={[{ name: "0", title: "All levels" }, ...levels]}
            onChange={(level) => work.select({ isolate: Number(level) })}
          />
        </div>
      )}
    </div>
  );
}

/** @param {{label: string, field: "spread" | "rock"}} props */
function Percent({ label, field }) {
  const { work } = useSession();
  return (
    <label class="field">
      {label}
      <input
        type="range"
        min={0}
        max={100}
        value={work.view.value[field]}
        onInput={(event) => work.setView({ [field]: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}

/** @param {{onTrouble(why: string): void}} props */
function DepthCanvas({ onTrouble }) {
  const session = useSession();
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const labels = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    let dispose = () => {};
    const context = canvas.current?.getContext("webgl2", {
      antialias: true,
      preserveDrawingBuffer: true,
    });
    if (!context) return onTrouble("This browser has no WebGL");
    canvas.current?.addEventListener("webglcontextlost", () => onTrouble("WebGL stopped working"));
    const module = session.download.module("stage", () => import("../views/depth/stage.js"));
    module.then(
      ({ DepthStage }) => {
        if (!canvas.current || !labels.current) return;
        const stage = new DepthStage(canvas.current, context, labels.current);
        const stop = effect(() => {
          session.playback.step.value;
          stage.show(inOneLayer(sceneOf(session, 0)), session.work.doc.value, palette.value);
        });
        dispose = () => {
          stop();
          stage.dispose();
        };
      },
      () => onTrouble("The 3D view did not download"),
    );
    return () => dispose();
  }, []);
  return (
    <>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="img"
        aria-label="The levels in 3D. Drag, or use Shift and the arrow keys, to orbit."
      />
      <div ref={labels} class="level-labels" aria-hidden="true" />
    </>
  );
}
