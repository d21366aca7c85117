import { count, number } from "../state/cells.js";
import { MINE } from "../state/fields.js";
import { CaseList } from "./case-list.jsx";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";
import { FailureNote } from "./failure.jsx";
import { PhotoVerdict } from "./photo-result.jsx";

export function Result() {
  const { python, answers, photo } = useSession();
  const { phase, why } = python.status.value;
  const busy = photo.isOpen.value ? Boolean(photo.stage.value) : !answers.upToDate.value;
  return (
    <div class="result" role="status" aria-label="Result" aria-busy={busy}>
      {phase === "failed" && (
        <div class="failure">
          <p>Python did not start. {why}</p>
          <Button onClick={() => python.start()}>Try again</Button>
        </div>
      )}
      {photo.isOpen.value ? <PhotoVerdict /> : <Verdicts />}
    </div>
  );
}

function Verdicts() {
  const { python, answers, work, homework, embedded } = useSession();
  const [opened, failure] = [answers.opened.value, answers.failure.value];
  if (answers.upToDate.value && failure) return <FailureNote failure={failure} />;
  if (!answers.upToDate.value || !opened) {
    const ready = python.status.value.phase === "ready";
    return <p class="waiting">{ready ? "Solving…" : "Waiting for Python…"}</p>;
  }
  const run = answers.run.value;
  const [alone, { hideRoute }] = [opened.cases.length === 1 || embedded, work.maze.value];
  // Beside the user's own program, our verdict must not pass for a verdict on it.
  const isReference = work.view.value.panel === "check" && !hideRoute;
  const remarks = [
    answers.settled.value && answers.explanation.value?.text,
    answers.unwatched.value,
    run?.answer?.notes.join(" "),
    run &&
      run.total > run.events.length / 4 &&
      `The timeline holds the first ${number(run.events.length / 4)} of ${count(run.total, "event")}; the answer is from the whole run.`,
  ];
  return (
    <>
      <Tests total={opened.cases.filter(({ shape }) => shape).length} />
      {isReference && alone && (
        <p class="aside">{answers.problem.value ? "The right answer:" : "As a plain maze:"}</p>
      )}
      <Headline opened={opened} alone={alone} />
      <Consent place="result" />
      {(isReference || (answers.program.value && !hideRoute && !homework.testing.value)) &&
        !alone && <p class="aside">The right answers:</p>}
      {!alone && <CaseList cases={opened.cases} watched={opened.watched} />}
      {opened.misfit && (
        <p class="caution">{opened.misfit} So the answer above is not that problem’s.</p>
      )}
      {opened.caveats.length > 0 && <p class="caution">{opened.caveats.join(" ")}</p>}
      {remarks.filter(Boolean).map((remark) => (
        <p key={remark} class="aside">
          {remark}
        </p>
      ))}
    </>
  );
}

/**
 * The result of the solver in the picture. Among several cases, only where the list's is not it.
 * @param {{opened: import("../bridge.js").Opened, alone: boolean}} props alone, with no list of cases
 */
function Headline({ opened, alone }) {
  const { answers, solvers, work } = useSession();
  const run = answers.run.value?.answer;
  const { hideRoute } = work.maze.value;
  const best = hideRoute ? "" : `The best route: ${opened.answer.headline}`;
  if (answers.awaitingProgram.value && (answers.held.value || !answers.awaitingSolver.value))
    return (
      <>
        <p class="waiting">{answers.program.value?.title} has not run.</p>
        {alone && best && <p class="aside">{best}</p>}
      </>
    );
  if (answers.awaitingSolver.value && (alone || answers.awaitingProgram.value))
    return (
      <>
        <p class="waiting">Running the solver…</p>
        {alone && (
          <p class="aside">
            {(answers.program.value ?? solvers.watched.value)?.title} is at work. {best}
          </p>
        )}
      </>
    );
  if (hideRoute && !run) return <p class="waiting">The route is hidden.</p>;
  const { outcome, headline } = run ?? opened.answer;
  if (!alone && !answers.program.value && outcome === opened.answer.outcome) return null;
  return (
    <p class="verdict" data-outcome={outcome}>
      {!alone && `Case ${number(opened.watched + 1)}: `}
      {headline}
    </p>
  );
}

/** Code that came in a link, a file or a draft waits for this. @param {{place: "result" | "code"}} props */
export function Consent({ place }) {
  const { answers, mine, work, stepping, embedded } = useSession();
  const codeIsOpen = work.view.value.panel === "code" && !embedded;
  if (!answers.held.value || codeIsOpen !== (place === "code")) return null;
  return (
    <div class="row consent">
      {!codeIsOpen && !answers.program.value && (
        <p class="aside">Mine came from a link or a file, and has not run.</p>
      )}
      <Button look="primary" onClick={() => mine.approve()}>
        Run this code
      </Button>
      {codeIsOpen ? (
        <span class="aside">Code from a link or a file waits until you ask.</span>
      ) : (
        !embedded && <Button onClick={() => stepping.openCode(MINE)}>Read it first</Button>
      )}
    </div>
  );
}

/** How the user's solver has done on the homework's cases. @param {{total: number}} props */
function Tests({ total }) {
  const { homework } = useSession();
  if (!homework.testing.value) return null;
  const marks = homework.marks.value.filter(Boolean);
  const passed = marks.filter((mark) => mark.passed).length;
  if (homework.stopped.value)
    return (
      <p class="caution">
        The tests were stopped.{" "}
        <Button look="link" onClick={() => homework.runTests()}>
          Test again
        </Button>
      </p>
    );
  if (marks.length < total)
    return (
      <p class="tests aside">
        Testing: {marks.length} of {total}…
      </p>
    );
  return (
    <p class="tests" data-outcome={passed === total ? "solved" : "wrong"}>
      Passes {number(passed)} of {count(total, "test")}
      {homework.altered.value && ", on changed mazes"}.
    </p>
  );
}
