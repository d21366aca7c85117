// Draw, generate, walk and print.
import { useEffect, useState } from "preact/hooks";
import { ask } from "../runtime/python.js";
import { count } from "../state/cells.js";
import { load, players } from "../state/playback.js";
import { tool } from "../state/pointer.js";
import { opened, question, settled } from "../state/session.js";
import { stopWalk } from "../state/walking.js";
import { Button } from "./controls.jsx";
import { Draw } from "./draw.jsx";
import { Generate, Worksheet } from "./generate.jsx";
import { Walk } from "./walk.jsx";

const TABS = { Generate, Draw, Walk, Worksheet };
const COUNT_AFTER_MS = 300;

export function Make() {
  const [tab, setTab] = useState("Generate");
  useEffect(
    () => () => {
      tool.value = "";
      stopWalk();
      if (players.peek()[0]?.generating) load([]);
    },
    [tab],
  );
  const Body = TABS[/** @type {keyof typeof TABS} */ (tab)];
  return (
    <>
      <div class="row tabs">
        {Object.keys(TABS).map((name) => (
          <Button key={name} look="quiet" pressed={tab === name} onClick={() => setTab(name)}>
            {name}
          </Button>
        ))}
      </div>
      <Body />
      {(tab === "Generate" || tab === "Draw") && <Character />}
    </>
  );
}

function Character() {
  const [counts, setCounts] = useState(/** @type {Record<string, number> | null} */ (null));
  useEffect(() => {
    setCounts(null);
    const timer = setTimeout(
      () => settled.peek() && ask("character", question()).then(setCounts, () => {}),
      COUNT_AFTER_MS,
    );
    return () => clearTimeout(timer);
  }, [opened.value]);
  const { steps } = opened.value.answer;
  if (!counts) return null;
  return (
    <p class="aside character">
      This maze has {count(counts.dead_ends, "dead end")}, {count(counts.junctions, "junction")},{" "}
      {count(counts.loops, "loop")} and{" "}
      {steps === null ? "no route" : `a route of ${count(steps, "step")}`}.
    </p>
  );
}
