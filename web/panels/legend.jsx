import { cellsIn, layerLabel, number, positionOf } from "../state/cells.js";
import { LOOK_NAMES } from "../state/events.js";
import { showsFirstLayer } from "../state/scene.js";
import { heightName, SHAPES } from "../views/paint-pieces.js";
import { useSession } from "./context.js";

/** @param {{in3d: boolean}} props the 3D view has no overlays, and draws walls as rock */
export function Legend({ in3d }) {
  const { answers, playback, work } = useSession();
  const [{ explanation, maze }, { players, step }] = [answers, playback];
  step.value; // the counts change with it
  const [runs, lines] = [players.value, playback.lines.value];
  const { costs, shape, walls, rules, goals } = maze.value;
  const overlay = runs.length > 0 && !in3d ? work.view.value.overlay : "";
  const heat = overlay === "heat";
  const explained = runs.every((run) => run.finished) ? explanation.value : null;
  return (
    <ul class="legend" aria-label="Legend">
      <Key name="start" />
      {goals.length > 0 && <Key name="goal" />}
      <Key name={in3d ? "rock" : "wall"} label="wall" />
      {costs && !in3d && <Key name="terrain" label="costly" />}
      {walls && shape[0] > 1 && !in3d && <li>+ − stairs</li>}
      {rules && <RuleKeys rules={rules} in3d={in3d} />}
      {LOOK_NAMES.map(
        (name, look) =>
          look > 0 &&
          !heat &&
          !explained &&
          runs.some((run) => run.used[look]) && (
            <Key
              key={name}
              name={name}
              amount={runs.length === 1 ? runs[0].counts[look] : undefined}
            />
          ),
      )}
      {heat && (
        <li>
          distance 0 <i class="swatch scale" />
          {runs.length === 1 ? number(Math.round(runs[0].farthest)) : "farthest"}
        </li>
      )}
      {lines && !lines.recording.probed && !in3d && <Key name="cell-accent" label="touched" />}
      {typeof answers.run.value?.answer?.stumble === "number" && (
        <li>
          <i class="cross">✖</i> illegal move
        </li>
      )}
      {overlay === "arrows" && <li>→ reached from</li>}
      {explained ? (
        <>
          <Key name="region" label="reachable" />
          {explained.closest !== null && <li>◯ closest</li>}
          {Boolean(explained.walls?.length) && <Key name="breach" label="wall to remove" />}
        </>
      ) : (
        <Key
          name="route"
          label={shape[0] > 1 && !in3d ? "route (+ next level, − previous)" : "route"}
        />
      )}
    </ul>
  );
}

/** @param {{rules: import("../bridge.js").Rules, in3d: boolean}} props */
function RuleKeys({ rules, in3d }) {
  const session = useSession();
  const { answers, work } = session;
  const kinds = [...new Set(rules.kinds.map(({ kind }) => kind))];
  const [shown, all] = [answers.layers.value.length, rules.layers.length];
  const sideBySide = all > 1 && !in3d && !showsFirstLayer(session) && !work.view.value.layers;
  return (
    <>
      {[...kinds, ...(rules.breaks && !in3d ? ["broken"] : [])].map((kind) => (
        <li key={kind}>
          <svg class="swatch piece" viewBox="0 0 24 24" aria-hidden="true" data-kind={kind}>
            <path d={SHAPES[kind]} fill={`var(--${kind === "broken" ? "wall" : kind})`} />
          </svg>
          {kind === "broken" ? "broken wall" : kind}
        </li>
      ))}
      {rules.heights && !in3d && <Key name="terrain" label="high" />}
      {rules.icy && !in3d && <li>⫽ ice</li>}
      {sideBySide && (
        <li>
          ⇢ to another layer
          {shown < all && ` (${number(shown)} of ${number(all)} are reached)`}
        </li>
      )}
    </>
  );
}

/** @param {{name: string, label?: string, amount?: number, colour?: string}} props */
export function Key({ name, label = name, amount, colour = `var(--${name})` }) {
  return (
    <li>
      <i class={`swatch ${name}`} style={{ background: colour }} />
      {label} {amount !== undefined && <b>{number(amount)}</b>}
    </li>
  );
}

export function ReadOut() {
  const { answers, pointer } = useSession();
  const { shape, cells, costs, start, goals } = answers.maze.value;
  const cell = pointer.hovered.value;
  const [level, row, column] = positionOf(shape, cell);
  const onEnd = cell >= 0 && (cell === start || goals.includes(cell));
  const tappable = onEnd && !pointer.draws && matchMedia("(pointer: coarse)").matches;
  const hint = pointer.carried.value
    ? `Pick a cell for the ${pointer.carried.value}. `
    : tappable && "Tap it to move it: ";
  const what = !cells[cell] ? ": wall" : costs ? `: costs ${number(costs[cell])}` : "";
  const where = `${shape[0] > 1 ? `level ${level}, ` : ""}row ${row}, column ${column}${what}`;
  const more = cell >= 0 && cell < cells.length ? ruleFacts(answers.maze.value, cell) : [];
  return (
    <p class="read-out" aria-live="polite">
      {hint}
      {cell >= 0 && cell < cells.length && [where, ...more].join("; ")}
    </p>
  );
}

/**
 * @param {import("../bridge.js").Maze} maze
 * @param {number} state
 */
function ruleFacts(maze, state) {
  const { rules, shape, cells } = maze;
  if (!rules) return [];
  const cell = state % cellsIn(shape);
  const piece = rules.kinds[(rules.pieces?.[cell] ?? 0) - 1];
  const burns = rules.burns?.[cell] ?? 0;
  return [
    piece && `${piece.kind} ${piece.label}`,
    rules.heights && cells[cell] && `height ${heightName(rules, cell)}`,
    burns > 0 && burns < cellsIn(shape) && `burns at step ${number(burns)}`,
    layerLabel(maze, state),
  ].filter(Boolean);
}
