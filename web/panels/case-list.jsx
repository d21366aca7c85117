// The verdict on each case, a page at a time: thousands of rows would take seconds to draw.
import { useEffect, useState } from "preact/hooks";
import { count, number, sizeName } from "../state/cells.js";
import { useSession } from "./context.js";
import { Button, IconButton, NumberField } from "./controls.jsx";
import { FailureNote } from "./failure.jsx";

/** @import { Verdict } from "../bridge.js" */

const PAGE = 200;

/** @param {number} index */
const pageOf = (index) => index - (index % PAGE);

/** @param {{cases: Verdict[], watched: number}} props */
export function CaseList({ cases, watched }) {
  const [first, setFirst] = useState(pageOf(watched));
  useEffect(() => setFirst(pageOf(watched)), [watched]);
  return (
    <>
      {cases.length > PAGE && (
        <Pager cases={cases} watched={watched} first={first} turnTo={setFirst} />
      )}
      <ol class="cases" key={first}>
        {cases.slice(first, first + PAGE).map((verdict, at) => (
          <Case key={at} verdict={verdict} at={first + at} watched={first + at === watched} />
        ))}
      </ol>
    </>
  );
}

/** @param {{cases: Verdict[], watched: number, first: number, turnTo(first: number): void}} props */
function Pager({ cases, watched, first, turnTo }) {
  const { pointer } = useSession();
  const last = Math.min(cases.length, first + PAGE);
  const bad = cases.flatMap(({ error }, at) => (error ? at : []));
  const nextBad = bad.find((at) => at >= last) ?? bad[0];
  return (
    <div class="row aside">
      <IconButton
        icon="back"
        label="Earlier cases"
        disabled={!first}
        onClick={() => turnTo(first - PAGE)}
      />
      {number(first + 1)} to {number(last)} of {number(cases.length)}
      <IconButton
        icon="forward"
        label="Later cases"
        disabled={last === cases.length}
        onClick={() => turnTo(last)}
      />
      <NumberField
        label="Watch case"
        value={watched + 1}
        min={1}
        max={cases.length}
        onChange={(at) => pointer.watchCase(at - 1)}
      />
      {bad.length > 0 && (
        <Button look="link" onClick={() => turnTo(pageOf(nextBad))}>
          {count(bad.length, "bad case")}, such as {number(nextBad + 1)}
        </Button>
      )}
    </div>
  );
}

/** @param {{verdict: Verdict, at: number, watched: boolean}} props */
function Case({ verdict, at, watched }) {
  const { pointer, homework, work } = useSession();
  const { shape, error } = verdict;
  const mark = homework.marks.value[at];
  const { outcome, headline } = mark
    ? {
        outcome: mark.passed ? "solved" : "wrong",
        headline: `${mark.passed ? "✓" : "✗"} ${mark.answer.headline}`,
      }
    : work.maze.value.hideRoute || homework.testing.value
      ? { outcome: "", headline: `Case ${number(at + 1)}` }
      : verdict;
  if (error || !shape) return <li>{error && <FailureNote failure={error} />}</li>;
  // The number and the size are drawn by the styles, so that copying gives only the verdicts.
  return (
    <li>
      <button
        type="button"
        aria-current={watched}
        data-outcome={outcome}
        data-number={at + 1}
        data-size={sizeName(shape)}
        onClick={() => pointer.watchCase(at)}
      >
        {headline}
      </button>{" "}
    </li>
  );
}
