// The solver in the picture: its code, which can be changed and stepped, and what it holds.
import { useState } from "preact/hooks";
import { MINE } from "../state/fields.js";
import { CallTree } from "./call-tree.jsx";
import { CodeEditor } from "./code-editor.jsx";
import { useSession } from "./context.js";
import { Button, Select } from "./controls.jsx";
import { Task } from "./homework.jsx";
import { Lesson } from "./lesson.jsx";
import { Memory } from "./memory.jsx";
import { Consent } from "./result.jsx";
import { ClearBreaks, JumpToGoal, Stepper } from "./stepper.jsx";
import { useWarmSandbox } from "./use-warm-sandbox.js";
import { Printed, Variables } from "./variables.jsx";

const UNITS = [
  { name: "lines", title: "By line" },
  { name: "events", title: "By event" },
];

export function Code() {
  const { solvers, mine, answers } = useSession();
  useWarmSandbox({ forSolvers: true });
  const [comparing, setComparing] = useState(false);
  const solver = solvers.watched.value;
  if (!solver) return <p class="aside">The code follows once the maze is read.</p>;
  const isMine = solver.name === MINE;
  const { line, headline } = answers.run.value?.answer ?? {};
  return (
    <>
      <Task place="code" />
      <Lesson place="code" />
      {isMine ? (
        <OwnSolver comparing={comparing} onCompare={setComparing} />
      ) : (
        <div class="row own-solver">
          <p class="aside">
            <strong>{solver.title}.</strong>{" "}
            {solver.guarantee ? `${solver.guarantee} ${solver.cost}` : "Type in it to change it."}
          </p>
        </div>
      )}
      <Consent place="code" />
      <Stepper />
      <CodeEditor
        label="Solver’s code"
        code={solver.source}
        original={isMine && comparing ? mine.original.value : undefined}
        errorLine={line}
        onEdit={(code, replaces) => mine.write(code, replaces)}
      />
      <div class="watch">
        {line && <p class="error-note">{headline}</p>}
        <Holdings />
      </div>
      <CallTree place="panel" />
    </>
  );
}

/** @param {{comparing: boolean, onCompare(comparing: boolean): void}} props */
function OwnSolver({ comparing, onCompare }) {
  const { mine } = useSession();
  const [isOriginal, replaced] = [mine.code.value === mine.original.value, mine.replaced.value];
  const wasReset = isOriginal && replaced;
  return (
    <div class="row own-solver">
      <p class="aside">
        <strong>Mine</strong>
        {mine.originalTitle.value && `, from “${mine.originalTitle.value}”`}{" "}
        {replaced && !wasReset && (
          <Button look="link" onClick={() => mine.bringBack()}>
            Back to my last solver
          </Button>
        )}
      </p>
      <Button pressed={comparing} onClick={() => onCompare(!comparing)}>
        Changes
      </Button>
      <Button
        disabled={isOriginal && !replaced}
        onClick={() => (wasReset ? mine.bringBack() : mine.reset())}
      >
        {wasReset ? "Undo reset" : "Reset"}
      </Button>
    </div>
  );
}

export function UnitChoice() {
  const { stepping, work } = useSession();
  if (!stepping.possible.value) return null;
  return (
    <Select
      bare
      label="Unit of stepping"
      value={stepping.byLine.value ? "lines" : "events"}
      options={UNITS}
      onChange={(unit) => work.setView({ unit })}
    />
  );
}

function Holdings() {
  const { playback, answers, stepping } = useSession();
  const [player, lines] = [playback.players.value.at(0), playback.lines.value];
  if (!player) return <p class="aside">{answers.unwatched.value}</p>;
  return (
    <>
      {lines ? <Variables lines={lines} /> : <Memory player={player} />}
      {!stepping.possible.value && <p class="aside">This maze is too large to step by line.</p>}
      <div class="row">
        {lines && <JumpToGoal />}
        <ClearBreaks />
      </div>
      <Printed />
    </>
  );
}
