import { count, number } from "../state/cells.js";
import { CaseList } from "./case-list.jsx";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";
import { FailureNote } from "./failure.jsx";
import { watchedSolver } from "./options.jsx";

export function Result() {
  const { python, answers } = useSession();
  const { phase, why } = python.status.value;
  return (
    <div class="result" role="status" aria-label="Result" aria-busy={!answers.upToDate.value}>
      {phase === "failed" && (
        <div class="failure">
          <p>Python did not start. {why}</p>
          <Button onClick={() => python.start()}>Retry</Button>
        </div>
      )}
      <Verdicts />
    </div>
  );
}

function Verdicts() {
  const { python, answers } = useSession();
  const [opened, failure] = [answers.opened.value, answers.failure.value];
  if (answers.upToDate.value && failure) return <FailureNote failure={failure} />;
  if (!answers.upToDate.value || !opened) {
    const ready = python.status.value.phase === "ready";
    return <p class="waiting">{ready ? "Solving…" : "Waiting for Python…"}</p>;
  }
  const run = answers.run.value;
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
      <Headline opened={opened} />
      {opened.cases.length > 1 && <CaseList cases={opened.cases} watched={opened.watched} />}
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
 * @param {{opened: import("../bridge.js").Opened}} props
 */
function Headline({ opened }) {
  const session = useSession();
  const { answers } = session;
  const alone = opened.cases.length === 1;
  if (alone && answers.awaitingSolver.value) {
    return (
      <>
        <p class="waiting">Running the solver…</p>
        <p class="aside">
          {watchedSolver(session)?.title} is at work. The best route: {opened.answer.headline}
        </p>
      </>
    );
  }
  const { outcome, headline } = answers.run.value?.answer ?? opened.answer;
  if (!alone && outcome === opened.answer.outcome) return null;
  return (
    <p class="verdict" data-outcome={outcome}>
      {!alone && `Case ${number(opened.watched + 1)}: `}
      {headline}
    </p>
  );
}
