// The drawing tools at the picture's edge, and the line under it for the one in hand.
import { REMARK } from "../state/drawing.js";
import { hasManyGoals } from "../state/ends.js";
import { useSession } from "./context.js";
import { IconButton, NumberField, Select, SizeFields } from "./controls.jsx";
import { sourcePlace } from "./source-column.jsx";

/** Each icon is a path in a square of 24. @type {Record<string, {label: string, icon: string, hint: string}>} */
const TOOLS = {
  "": {
    label: "Move",
    icon: "M6 3l13 9-6 1.5L10 20z",
    hint: "Move the view, or drag S or E to ask “what if?”.",
  },
  wall: {
    label: "Wall",
    icon: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
    hint: "Click or drag to build walls.",
  },
  erase: {
    label: "Erase",
    icon: "M8 20l-5-5L14 4l7 7-9 9zM8.5 9.5l7 7M12 20h9",
    hint: "Click or drag to erase.",
  },
  cost: {
    label: "Terrain",
    icon: "M2 19L9 6l5 9 3-4 5 8z",
    hint: "Paint what a step onto a cell costs.",
  },
  height: { label: "Height", icon: "M2 19L9 6l5 9 3-4 5 8z", hint: "Paint each cell’s height." },
  stairs: {
    label: "Stairs",
    icon: "M3 5h5v5h5v5h5v5h3",
    hint: "Click a cell to add or remove stairs to the next level.",
  },
  start: {
    label: "Start",
    icon: "M12 2a10 10 0 100 20 10 10 0 000-20zM15 8.5c-2-2.5-6-1.5-6 .8 0 3.2 6 2.2 6 5.4 0 2.3-4 3.3-6 .8",
    hint: "Click a cell to move the start there.",
  },
  goal: {
    label: "Goal",
    icon: "M3 3h18v18H3zM15 7.5H9.5v9H15M9.5 12H14",
    hint: "Click a cell to move the goal there.",
  },
  piece: {
    label: "Piece",
    icon: "M7 8a4 4 0 100 8 4 4 0 000-8zM11 12h10v4M17 12v3",
    hint: "Click a cell to put it there.",
  },
  size: { label: "Size", icon: "M3 3h18v18H3zM8 8l8 8M16 11v5h-5", hint: "" },
};

export function Tools() {
  const { answers, pointer, rules } = useSession();
  const { shape, walls } = answers.maze.value;
  const hasHeights = rules.entries.value.some(({ meanings }) => meanings.includes("height"));
  const unfit = [hasHeights ? "cost" : "height", !(walls && shape[0] > 1) && "stairs"];
  const held = pointer.tool.value;
  return (
    <fieldset class="tools" aria-label="Drawing tools">
      {Object.entries(TOOLS)
        .filter(([name]) => name === held || !unfit.includes(name))
        .map(([name, { label, icon, hint }]) => (
          <button
            key={name}
            type="button"
            title={hint ? `${label}. ${hint}` : label}
            aria-pressed={name === held}
            onClick={() => pointer.take(name === held ? "" : name)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
            <span>{label}</span>
          </button>
        ))}
    </fieldset>
  );
}

/**
 * The tool's setting and its hint, or why something was not done.
 * @param {{children: import("preact").ComponentChildren}} props what stands there otherwise
 */
export function ToolLine({ children }) {
  const session = useSession();
  const { answers, drawing, notices, pointer, work } = session;
  const [tool, remark] = [pointer.tool.value, notices.shown.value[REMARK]?.text];
  const flattened = pointer.draws && work.view.value.view && answers.maze.value.shape[0] > 1;
  const hint =
    tool && hintOf(tool, answers.maze.value) + (flattened ? " Drawing lays the levels flat." : "");
  return (
    <>
      <div class="tool-line">
        {!tool && !remark && children}
        <Setting />
        <p class={remark && "remark"} aria-live="polite">
          {remark ?? hint}
        </p>
      </div>
      {tool && sourcePlace(session) !== "beside" && (
        <IconButton
          icon="undo"
          label="Undo the last change"
          onClick={() => drawing.undo()}
          disabled={work.past.value.at(-1)?.id !== work.maze.value.id}
        />
      )}
    </>
  );
}

/**
 * @param {string} tool
 * @param {import("../bridge.js").Maze} maze
 */
function hintOf(tool, maze) {
  if (tool !== "goal" || !hasManyGoals(maze)) return TOOLS[tool].hint;
  return "Drag a goal to move it, or click a cell to add one. Erase removes one.";
}

function Setting() {
  const { answers, drawing, pointer } = useSession();
  const tool = pointer.tool.value;
  if (tool === "piece") return <Pieces />;
  if (tool === "size") return <Size />;
  if (tool !== "cost" && tool !== "height") return null;
  const heightLabel = answers.maze.value.rules?.lettered ? "Height (a is 0)" : "Height";
  const setting = tool === "cost" ? drawing.brushCost : drawing.brushHeight;
  return (
    <NumberField
      label={tool === "cost" ? "Cost" : heightLabel}
      value={setting.value}
      min={tool === "cost" ? 1 : 0}
      onChange={(value) => {
        setting.value = value;
      }}
    />
  );
}

function Size() {
  const { answers, drawing } = useSession();
  if (answers.outdated.value) return <p>There is no size until the text reads as a maze.</p>;
  return (
    <SizeFields
      size={drawing.size.value}
      least={0} // which is refused with a reason, where 1 would cut the maze down
      onChange={(size, axis) => drawing.resize(axis, size[axis])}
    />
  );
}

/** Taking up a piece turns its rule on. */
function Pieces() {
  const { catalog, drawing, rules } = useSession();
  const pieces = catalog.rules.flatMap((rule) =>
    rule.palette.map((piece) => ({
      name: `${piece.kind} ${piece.label}`,
      title: `${piece.kind} ${piece.label}`,
      group: rule.title,
      disabled: Boolean(rules.clash(rule.name)),
      rule,
      piece,
    })),
  );
  return (
    <Select
      bare
      label="Piece"
      value={pieces.find(({ piece }) => piece === drawing.piece.value)?.name ?? ""}
      options={[{ name: "", title: "Key, door, portal, fire…", disabled: true }, ...pieces]}
      onChange={(name) => {
        const chosen = pieces.find((one) => one.name === name);
        if (!chosen) return;
        drawing.piece.value = chosen.piece;
        const allowed =
          chosen.rule.manyStarts && rules.entries.peek().some((one) => one.manyStarts);
        if (!allowed && !rules.entries.peek().includes(chosen.rule)) rules.set(chosen.rule.name);
      }}
    />
  );
}
