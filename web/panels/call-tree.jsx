// The recursive calls so far. It stands beside the maze where there is room, else under the code.

import { useMemo, useRef } from "preact/hooks";
import { grownBy } from "../state/call-tree.js";
import { count } from "../state/cells.js";
import { screenLayout } from "../views/appearance.js";
import { useSession } from "./context.js";
import { IconButton } from "./controls.jsx";
import { LongList } from "./long-list.jsx";

const INDENT_REMS = 0.5;

/** @param {{place: "stage" | "panel"}} props */
export function CallTree({ place }) {
  const { answers, stepping, preferences, work } = useSession();
  const beside = screenLayout.value === "wide";
  // It keeps its room while the solver runs again, or each stroke would move the picture.
  const shown = useRef(false);
  const awaited = shown.current && answers.searching.value && work.view.value.panel === "code";
  shown.current = stepping.hasTree.value || awaited;
  if (!shown.current || beside !== (place === "stage")) return null;
  const folded = beside && preferences.chosen.value.treeCollapsed;
  const toggle = () => preferences.set({ treeCollapsed: !folded });
  if (folded)
    return (
      <button type="button" class="rail" onClick={toggle}>
        Show the calls
      </button>
    );
  return (
    <div class="call-tree" style={{ "--indent": `${INDENT_REMS}rem` }}>
      <Calls>{beside && <IconButton icon="close" label="Hide the calls" onClick={toggle} />}</Calls>
    </div>
  );
}

/** @param {{children: import("preact").ComponentChildren}} props */
function Calls({ children }) {
  const { stepping, playback } = useSession();
  const [nodes, step] = [stepping.tree.value, playback.step.value];
  const grown = grownBy(nodes, step);
  // One function's name is said once, to leave the room for its arguments.
  const name = useMemo(() => {
    const [first] = nodes[0]?.label.split("(") ?? [""];
    return nodes.every(({ label }) => label.startsWith(`${first}(`)) ? first : "";
  }, [nodes]);
  let current = grown - 1;
  while (current >= 0 && nodes[current].end <= step) current = nodes[current].caller;
  /** @param {number} at */
  const row = (at) => {
    const { cell, label, result, begin, end, failed, column, branches, hasChildren } = nodes[at];
    const state = end > step ? "running" : failed ? "failed" : "returned";
    const content = (
      <button
        type="button"
        style={{ "--column": column }}
        data-state={state}
        data-joins={branches ? "side" : nodes[at].caller < 0 ? "none" : "top"}
        data-grown={hasChildren && at + 1 < grown}
        aria-current={at === current}
        tabIndex={at === Math.max(0, current) ? 0 : -1}
        title={end <= step ? `${label} → ${result}` : label}
        onClick={() => playback.jumpTo(begin)}
      >
        <i />
        {label.slice(name.length)}
        {end <= step && <small> → {result}</small>}
      </button>
    );
    return { cell, content };
  };
  return (
    <>
      <div class="heading">
        <h2>
          {count(grown, "call")}
          {name && ` of ${name}`}
        </h2>
        {children}
      </div>
      <LongList
        label="Call tree"
        length={grown}
        row={row}
        follow={
          current < 0 ? undefined : { row: current, indent: nodes[current].column * INDENT_REMS }
        }
      />
    </>
  );
}
