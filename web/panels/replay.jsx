// The inspector, for the user's own program.

import { useEffect, useMemo } from "preact/hooks";
import { count } from "../state/cells.js";
import { useSession } from "./context.js";
import { Button, Select } from "./controls.jsx";
import { Listing } from "./listing.jsx";
import { LongList } from "./long-list.jsx";

/** @param {{replay: import("../state/replay.js").Replay}} props */
export function Replay({ replay: { code, lines, frames, position, outcome } }) {
  const { playback, replaying } = useSession();
  // On a phone the picture is above the panel, and by now out of sight.
  useEffect(() => document.querySelector(".boards")?.scrollIntoView({ block: "nearest" }), []);
  const now = lines[playback.step.value - 1];
  const names = useMemo(
    () => [...new Set(lines.flatMap((line) => Object.keys(line.numbers)))],
    [lines],
  );
  const options = [{ name: "", title: "none" }, ...names.map((name) => ({ name, title: name }))];
  /** @type {string[]} */
  const stack = [];
  for (let frame = frames[now?.frame]; frame; frame = frames[frame.below]) stack.push(frame.label);
  const variables = now?.variables ?? [];
  return (
    <>
      <p>{outcome}</p>
      <Listing source={code} firstLine={1} line={now?.line ?? 0} />
      <div class="row">
        {["Level", "Row", "Column"].map((label, axis) => (
          <Select
            key={label}
            label={label}
            value={position[axis]}
            options={options}
            onChange={(name) => replaying.correctPosition(position.with(axis, name))}
          />
        ))}
      </div>
      <h3>Variables, before this line runs</h3>
      <LongList
        label="Variables"
        length={variables.length}
        row={(at) => ({ cell: -1, columns: [variables[at]] })}
      />
      <details open={stack.length > 2 || undefined}>
        <summary>Stack: {count(stack.length, "frame")}</summary>
        <LongList
          label="Stack"
          length={stack.length}
          row={(at) => ({ cell: -1, columns: [stack[at]] })}
        />
      </details>
      <div class="row">
        <Button onClick={() => replaying.close()}>Back to my code</Button>
      </div>
    </>
  );
}
