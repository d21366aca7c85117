import { start, status } from "../runtime/python.js";
import { count, number, sizeName } from "../state/cells.js";
import { choose, doc } from "../state/document.js";
import { players } from "../state/playback.js";
import { explanation, failure, opened, unwatched, upToDate } from "../state/session.js";
import { Button } from "./controls.jsx";
import { FailureNote } from "./failure.jsx";

/** @import { Answer, CaseSummary, Trace } from "../types.js" */

export function Result() {
  return (
    <div class="result" role="status" aria-label="Result" aria-busy={!upToDate.value}>
      {status.value.phase === "failed" && (
        <div class="failure">
          <p>Python did not start. {status.value.why}</p>
          <Button onClick={start}>Retry</Button>
        </div>
      )}
      <Verdicts />
    </div>
  );
}

function Verdicts() {
  if (!upToDate.value) {
    return (
      <p class="waiting">{status.value.phase === "ready" ? "Solving…" : "Waiting for Python…"}</p>
    );
  }
  if (failure.value) return <FailureNote failure={failure.value} />;
  const { cases, index, answer } = opened.value;
  const traces = players.value.map((player) => player.trace);
  return (
    <>
      {cases.length === 1 ? (
        <p class="verdict" data-outcome={cases[0].outcome}>
          {cases[0].verdict}
        </p>
      ) : (
        <ol class="cases">
          {cases.map((summary, at) => (
            <Case key={at} summary={summary} at={at} watched={at === index} />
          ))}
        </ol>
      )}
      {explanation.value && <p class="aside">{explanation.value.text}</p>}
      {unwatched.value && <p class="aside">{unwatched.value}</p>}
      {traces.length === 1 && <SolverOutcome trace={traces[0]} best={answer} />}
    </>
  );
}

/** @param {{summary: CaseSummary, at: number, watched: boolean}} props */
function Case({ summary, at, watched }) {
  if (summary.error || !summary.shape)
    return <li>{summary.error && <FailureNote failure={summary.error} />}</li>;
  // The number and the size are drawn by the styles, so that copying gives only the verdicts.
  return (
    <li>
      <button
        type="button"
        aria-current={watched}
        data-outcome={summary.outcome}
        data-number={at + 1}
        data-size={sizeName(summary.shape)}
        onClick={() => choose({ case: at, start: null, goal: null })}
      >
        {summary.verdict}
      </button>{" "}
    </li>
  );
}

/** @param {{trace: Trace, best: Answer}} props */
function SolverOutcome({ trace, best }) {
  const { answer, title, total, events } = trace;
  if (!answer) return null;
  const words = [...answer.notes];
  if (answer.outcome === "gave-up") words.unshift(`${title} gave up. ${answer.reason}`);
  else if (
    doc.value.algorithm &&
    answer.steps !== null &&
    answer.cost !== null &&
    best.cost !== null
  ) {
    const cost = answer.cost === answer.steps ? "" : `, costing ${number(answer.cost)}`;
    const extra = answer.cost - best.cost;
    const rank = extra < 1e-6 ? "the best possible" : `${number(extra)} more than the best`;
    words.unshift(`${title} found a route of ${count(answer.steps, "step")}${cost}: ${rank}.`);
  }
  if (total > events.length / 4) {
    words.push(
      `The timeline holds the first ${number(events.length / 4)} of ${count(total, "event")}; the answer is from the whole run.`,
    );
  }
  return words.length ? <p class="aside">{words.join(" ")}</p> : null;
}
