// A small edit that mends the program, shown only as far as it is asked for.
import { useEffect, useRef } from "preact/hooks";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";

/** @param {{finding: import("../state/checking.js").Finding}} props */
export function Fix({ finding: { mending, search, code } }) {
  const { checking, work } = useSession();
  const [revealed, now] = [checking.revealed.value, work.program.value.code];
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [revealed, mending]);
  if (search === "unfinished" && !checking.progress.value)
    return <p class="aside">The search for a fix was stopped. Run again to finish it.</p>;
  if (!mending)
    return search === "done" ? <p class="aside">No small edit was found that mends it.</p> : null;
  const isApplied = now === mending.code;
  if (now !== code && !isApplied) return null;
  const reveal = () => {
    checking.revealed.value = revealed ? "change" : "line";
  };
  // One button serves every stage, so that it keeps the keyboard's focus.
  const [label, act] = isApplied
    ? ["Take it back", () => checking.undoFix()]
    : revealed === "change"
      ? ["Apply the change", () => checking.applyFix()]
      : [`Show the ${revealed ? "change" : "line"}`, reveal];
  return (
    <div class="stack fix" ref={box}>
      {isApplied ? (
        <p>The change is applied: Run checks it.</p>
      ) : (
        <p>A small edit makes it pass every case. {revealed && <strong>{mending.hint}</strong>}</p>
      )}
      {revealed === "line" && <pre>{code.split("\n")[mending.line - 1]?.trim()}</pre>}
      {revealed === "change" && !isApplied && <Change lines={mending.change.split("\n")} />}
      <Button look={revealed === "change" && !isApplied ? "primary" : undefined} onClick={act}>
        {label}
      </Button>
    </div>
  );
}

/** @param {{lines: string[]}} props each begins with its sign and its number */
function Change({ lines }) {
  return (
    <pre>
      {lines.map((line, at) => {
        const Tag = line[0] === "+" ? "ins" : "del";
        const other = lines[Tag === "ins" ? at - 1 : at + 1];
        const isRewritten = other && other[0] !== line[0];
        const [before, changed, after] = isRewritten ? parted(line, other) : [line];
        return (
          <Tag key={line}>
            {before}
            {changed && <mark>{changed}</mark>}
            {after}
          </Tag>
        );
      })}
    </pre>
  );
}

/**
 * What comes before the words that differ from the other line's; those; and the rest.
 * @param {string} line
 * @param {string} other
 */
function parted(line, other) {
  const [own, others] = [line, other].map((text) => text.match(/^. +\d+|[\p{L}\d_]+|./gu) ?? []);
  const shared = Math.min(own.length, others.length);
  let [start, end] = [1, 0];
  while (start < shared && own[start] === others[start]) start++;
  while (start + end < shared && own.at(-1 - end) === others.at(-1 - end)) end++;
  const last = own.length - end;
  return [own.slice(0, start), own.slice(start, last), own.slice(last)].map((part) =>
    part.join(""),
  );
}
