// The middle of the page: the picture, with its controls above and its timeline below.

import { useState } from "preact/hooks";
import { screenLayout } from "../views/appearance.js";
import { BoardView } from "./board-view.jsx";
import { CallTree } from "./call-tree.jsx";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";
import { DepthView } from "./depth-view.jsx";
import { Lanes, useLaneCount } from "./lanes.jsx";
import { Legend, ReadOut } from "./legend.jsx";
import { Narration } from "./narration.jsx";
import { AlgorithmChoice, Options } from "./options.jsx";
import { PanelButtons } from "./side.jsx";
import { sourcePlace } from "./source-column.jsx";
import { Stop, ZoomButtons } from "./stage-controls.jsx";
import { Timeline } from "./timeline.jsx";
import { ToolLine, Tools } from "./tools.jsx";
import { UnreadGrid } from "./unread-grid.jsx";
import { VerdictStrip } from "./verdict-strip.jsx";

export function Stage() {
  const session = useSession();
  const { work, answers, playback, pointer, walking, embedded } = session;
  const [{ maze }, { players }] = [answers, playback];
  const { panel, view } = work.view.value;
  const deep = maze.value.shape[0] > 1 && panel !== "race" && !walking.walk.value;
  const wants3d = view === "3d" && !pointer.draws;
  const in3d = deep && wants3d;
  const [fellFlat, setFellFlat] = useState(false);
  const toggle3d = () => {
    if (pointer.draws) pointer.take("");
    work.setView({ view: wants3d ? "" : "3d" });
  };
  const lanes = useLaneCount();
  // On a phone a panel opens under the stage, so its button goes there too, after the tools.
  const buttonsBelow = screenLayout.value === "narrow" && !embedded;
  const unread = answers.unread.value;
  return (
    <section class="stage" aria-label="Search">
      <div class="toolbar">
        {!["race", "check", "make"].includes(panel) && <AlgorithmChoice />}
        <Options />
        {deep && (
          <Button pressed={wants3d} onClick={toggle3d}>
            3D
          </Button>
        )}
        <Stop />
        {!buttonsBelow && <PanelButtons />}
      </div>
      {!embedded && sourcePlace(session) !== "beside" && <VerdictStrip />}
      <div class="picture">
        {!embedded && !buttonsBelow && <Tools />}
        <div class="boards" data-outdated={answers.outdated.value}>
          {unread ? (
            <UnreadGrid {...unread} />
          ) : !answers.hasAnythingToDraw.value ? (
            <p class="no-picture">
              {answers.failure.value ? "There is no maze to draw yet." : "The maze is on its way…"}
            </p>
          ) : lanes > 1 ? (
            <Lanes lanes={lanes} />
          ) : in3d ? (
            <DepthView onFlat={setFellFlat} />
          ) : (
            <BoardView lane={0} />
          )}
          <ReadOut />
        </div>
        <CallTree place="stage" />
      </div>
      {buttonsBelow && <Tools />}
      <div class="under-picture">
        <ToolLine>
          <Legend in3d={in3d && !fellFlat} />
        </ToolLine>
        <ZoomButtons />
      </div>
      {(players.value.length > 0 || !["check", "make"].includes(panel)) && (
        <>
          {lanes < 2 && <Narration />}
          <Timeline />
        </>
      )}
      {buttonsBelow && <PanelButtons />}
    </section>
  );
}
