import { change, doc } from "../state/document.js";
import { retry } from "../state/session.js";
import { Button } from "./controls.jsx";
import { goTo } from "./text-box.jsx";

/** @import { Failure, Fix } from "../types.js" */

const CONTEXT = 24; // characters shown before the place

/** @param {Fix} fix */
function apply({ option, value }) {
  const { symbols, start, goal, swap } = doc.peek();
  /** @param {typeof start} end @returns {typeof start} */
  const turned = (end) => end && [end[0], end[2], end[1]];
  if (option === "symbols") change({ symbols: { ...symbols, ...value } });
  else if (option === "lost_rows") change({ lostRows: value });
  else if (option === "swap")
    change(start || goal ? { start: turned(start), goal: turned(goal) } : { swap: !swap });
  else retry();
}

/** @param {{failure: Failure}} props */
export function FailureNote({ failure: { message, line, column, fixes } }) {
  const { start, goal, format } = doc.value;
  return (
    <div class="failure">
      <p>
        {line && (
          <Button look="link" onClick={() => goTo(line, column ?? 1)}>
            Line {line}
            {column && `, column ${column}`}:
          </Button>
        )}{" "}
        {message}
      </p>
      {line && column && <Excerpt line={line} column={column} />}
      <div class="row">
        {fixes.map((fix) => (
          <Button key={fix.label} onClick={() => apply(fix)}>
            {fix.label}
          </Button>
        ))}
        {!line && (start || goal) && (
          <Button onClick={() => change({ start: null, goal: null })}>
            Use the text’s own ends
          </Button>
        )}
        {format && <Button onClick={() => change({ format: "" })}>Detect the format</Button>}
      </div>
    </div>
  );
}

/** @param {{line: number, column: number}} props */
function Excerpt({ line, column }) {
  const text = doc.value.text.split(/\r\n|[\r\n]/, line).at(-1) ?? "";
  const from = Math.max(0, column - 1 - CONTEXT);
  const chars = [...text.slice(0, 2 * (column + CONTEXT))].slice(from, column + CONTEXT);
  const at = column - 1 - from;
  return (
    <pre aria-hidden="true">
      {chars.slice(0, at).join("")}
      <mark>{chars[at] ?? " "}</mark>
      {chars.slice(at + 1).join("")}
    </pre>
  );
}
