// The left column: the maze's text, its answer and how it was read.
import { useEffect, useRef } from "preact/hooks";
import { screenLayout } from "../views/appearance.js";
import { useSession } from "./context.js";
import { Doubts, OriginDoubt } from "./doubts.jsx";
import { EncodingDoubt } from "./encoding.jsx";
import { Task } from "./homework.jsx";
import { JudgeOutput } from "./judge.jsx";
import { Lesson } from "./lesson.jsx";
import { Notices } from "./notices.jsx";
import { Overrides } from "./overrides.jsx";
import { PhotoReading } from "./photo-result.jsx";
import { ProblemChoice, ProblemSuggestion, Statement } from "./problem.jsx";
import { Reading } from "./reading.jsx";
import { Result } from "./result.jsx";
import { Scenarios } from "./scenarios.jsx";
import { chosenWidth, Splitter } from "./splitter.jsx";
import { TextBox } from "./text-box.jsx";

/** @import { Session } from "../state/session.js" */

const ID = "source-column";

/**
 * Where the column is. Unless it is beside the stage, the stage shows the verdict.
 * @param {Session} session
 * @returns {"beside" | "below" | "collapsed" | "hidden"}
 */
export function sourcePlace({ preferences, work }) {
  const { presenting, sourceCollapsed } = preferences.chosen.value;
  if (presenting) return "hidden";
  if (screenLayout.value === "narrow") return "below";
  if (sourceCollapsed) return "collapsed";
  return screenLayout.value === "medium" && work.view.value.panel ? "below" : "beside";
}

/**
 * Where a lesson or a task is read: it must be in sight while its code is being changed.
 * @param {Session} session
 */
export const briefPlace = (session) =>
  sourcePlace(session) !== "beside" && session.work.view.value.panel === "code" ? "code" : "source";

/**
 * Bring the column into sight at once, so that the caller can focus something in it.
 * @param {Session} session
 */
export function revealSource({ preferences }) {
  const column = /** @type {HTMLElement} */ (document.getElementById(ID));
  if (column.hidden) preferences.set({ presenting: false, sourceCollapsed: false });
  column.hidden = false;
}

export function SourceColumn() {
  const session = useSession();
  const { preferences } = session;
  const place = sourcePlace(session);
  const [beside, collapsed] = [place === "beside", place === "collapsed"];
  const column = useRef(/** @type {HTMLDivElement | null} */ (null));
  // An error's link puts the caret in the text, which cannot take it while hidden.
  useEffect(() => column.current?.addEventListener("go-to", () => revealSource(session), true), []);
  const expand = () => {
    revealSource(session);
    column.current?.focus({ preventScroll: true });
  };
  return (
    <>
      <div
        id={ID}
        ref={column}
        class="left-column"
        tabIndex={-1}
        hidden={collapsed || place === "hidden"}
        style={beside ? chosenWidth(preferences.chosen.value.sourceWidth) : undefined}
      >
        <div class="source">
          <Task place="source" />
          <TextBox />
          <div class="answer">
            {beside && <Result />}
            <EncodingDoubt />
            <OriginDoubt />
            <Doubts />
            <Overrides />
            <ProblemSuggestion place="source" />
          </div>
          <Lesson place="source" />
          <Scenarios />
          {session.photo.isOpen.value ? (
            <PhotoReading />
          ) : (
            <>
              <Reading />
              <ProblemChoice place="source" />
              <JudgeOutput />
              <Statement place="source" />
            </>
          )}
        </div>
        {beside && <Notices />}
      </div>
      {collapsed && (
        <button type="button" class="rail" onClick={expand}>
          Show the text
        </button>
      )}
      {(beside || collapsed) && (
        <Splitter
          label="Width of the left column"
          panel={ID}
          grows={1}
          onResize={(sourceWidth) => preferences.set({ sourceWidth, sourceCollapsed: false })}
          onToggle={() => preferences.set({ sourceCollapsed: !collapsed })}
        />
      )}
    </>
  );
}
