// The running solver's source and its working memory.

import { useMemo } from "preact/hooks";
import { cellName, count, moveBetween, number } from "../state/cells.js";
import { Kind, Look, MOVES } from "../state/events.js";
import { frontier, nextStep, pathSoFar, tried } from "../state/narration.js";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";
import { Listing } from "./listing.jsx";
import { LongList } from "./long-list.jsx";
import { watchedSolver } from "./options.jsx";

/** @import { Player } from "../state/player.js" */

const PATH_SHOWN = 40; // cells

export function Inspector() {
  const session = useSession();
  const { players, step } = session.playback;
  const solver = watchedSolver(session);
  const player = players.value.at(0);
  return (
    <>
      <p class="aside">
        <strong>{solver?.title}.</strong> {solver?.guarantee} {solver?.cost}
      </p>
      {player ? (
        <Running player={player} at={step.value - 1} />
      ) : (
        <p class="aside">{session.answers.unwatched.value}</p>
      )}
    </>
  );
}

/** @param {{player: Player, at: number}} props */
function Running({ player, at }) {
  const { playback } = useSession();
  const { source, firstLine, memory } = player.trace;
  const goal = useMemo(() => nextStep(player, [Kind.FOUND], 0), [player]);
  const backtrack = memory === "stack" ? nextStep(player, [Kind.BACKTRACK, Kind.UNMARK]) : -1;
  const Memory = memory === "stack" ? Stack : memory === "walker" ? Walker : Frontier;
  return (
    <>
      <Listing source={source} firstLine={firstLine} line={at < 0 ? 0 : player.line(at)} />
      <div class="row">
        {memory === "stack" && (
          <Button disabled={backtrack < 0} onClick={() => playback.jumpTo(backtrack)}>
            Next backtrack
          </Button>
        )}
        <Button disabled={goal < 0} onClick={() => playback.jumpTo(goal)}>
          Jump to the goal
        </Button>
      </div>
      <Memory player={player} at={at} />
      <Path player={player} at={at} />
    </>
  );
}

/** @param {{player: Player, at: number}} props */
function Stack({ player }) {
  const depth = player.counts[Look.STACK];
  /** @type {number[]} */
  let stack = [];
  /** @param {number} index */
  const row = (index) => {
    if (index >= stack.length) stack = player.stack(index + 64); // only as deep as is looked at
    const cell = player.cell(stack[index]);
    const letters = tried(player, stack, index).join(" ");
    return { cell, columns: [cellName(player.maze.shape, cell), letters && `tried ${letters}`] };
  };
  return (
    <>
      <h3>Stack: {count(depth, "frame")}, newest first</h3>
      <LongList label="Stack" length={depth} row={row} />
    </>
  );
}

/** @param {{player: Player, at: number}} props */
function Frontier({ player }) {
  const waiting = frontier(player, player.counts[Look.FRONTIER]);
  const queue = player.trace.memory === "queue";
  /** @param {number} index */
  const row = (index) => {
    const at = waiting[index];
    const [cell, g, h] = [player.cell(at), player.distances[at], player.h(at)];
    const values = queue
      ? [`${g} from the ${h < 0 ? "goal" : "start"}`]
      : [`g ${number(g)}`, `h ${number(h)}`, `f ${number(g + h)}`];
    return { cell, columns: [cellName(player.maze.shape, cell), ...values] };
  };
  const label = queue ? "Queue" : "Heap";
  return (
    <>
      <h3>
        {label}: {count(waiting.length, "cell")}, next first
      </h3>
      <LongList label={label} length={waiting.length} row={row} />
    </>
  );
}

/** @param {{player: Player, at: number}} props */
function Walker({ player, at }) {
  const last = player.kind(at) === Kind.FOUND ? at - 1 : at;
  if (last < 0) return <h3>Walker</h3>;
  return (
    <h3>
      Walker: at {cellName(player.maze.shape, player.cell(last))}, heading{" "}
      {MOVES[player.other(last)].name}
    </h3>
  );
}

/** @param {{player: Player, at: number}} props */
function Path({ player }) {
  const cells = pathSoFar(player, PATH_SHOWN);
  const letters = cells
    .slice(1)
    .map((cell, at) => moveBetween(player.maze.shape, cells[at], cell)?.letter);
  return (
    <p class="path">
      {player.trace.trail} so far:{" "}
      <code>
        {cells.length === PATH_SHOWN && "…"}
        {letters.join("")}
      </code>
    </p>
  );
}
