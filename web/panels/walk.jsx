import { useEffect, useLayoutEffect } from "preact/hooks";
import { cellAt, cellName, count, number, placeName, positionOf } from "../state/cells.js";
import { MOVES } from "../state/events.js";
import { layerOf } from "../state/layers.js";
import { useSession } from "./context.js";
import { Button, Checkbox } from "./controls.jsx";

/** @import { Walk as Walked } from "../state/walking.js" */

const MOST_JUMPS = 12; // buttons; the rest can be tapped on the picture

/** On a phone the controls open below the screen. @param {Element | null} element */
const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

export function Walk() {
  const { answers, playback, pointer, walking } = useSession();
  const { walk, nearOnly } = walking;
  useLayoutEffect(() => pointer.take(""), []);
  useEffect(() => {
    playback.load([]);
    walking.resume();
    return () => walking.stop();
  }, [answers.maze.value, answers.settled.value]);
  const now = walk.value;
  if (!now) return null;
  const directions = MOVES.filter(({ letter }) => now.maze.order.includes(letter));
  const jumps = now.ways.filter(({ letter }) => !now.maze.order.includes(letter));
  return (
    <>
      <div class="row">
        {directions.map(({ letter, name }) => (
          <Button
            key={letter}
            onClick={() => walking.go(letter)}
            look={now.ways.some((way) => way.letter === letter) ? undefined : "quiet"}
          >
            {name}
          </Button>
        ))}
        {!now.ending &&
          jumps.slice(0, MOST_JUMPS).map(({ letter, to }) => (
            <Button key={letter} onClick={() => walking.go(letter)}>
              jump to {placeName(now.maze.shape, to)}
            </Button>
          ))}
      </div>
      <p ref={reveal} aria-live="polite">
        {now.ending ? <strong>{ending(now, answers.opened.value?.answer)}</strong> : progress(now)}
      </p>
      <Checkbox
        label="See only what is near"
        checked={nearOnly.value}
        onChange={(near) => {
          nearOnly.value = near;
        }}
      />
      <div class="row">
        <Button onClick={() => walking.begin()}>Start again</Button>
        {otherStarts(now).map((start) => (
          <Button key={start} onClick={() => walking.begin(start)}>
            Start at {placeName(now.maze.shape, start)}
          </Button>
        ))}
      </div>
      <p class="aside">
        Use the arrow keys, swipe on the picture, or tap where to go.
        {directions.some(({ z }) => z) && " Page Down and Page Up change level."}
        {directions.some(({ x, y }) => x && y) && " Q, E, Z and C go diagonally."}
      </p>
    </>
  );
}

/** @param {Walked} walk */
function progress({ maze, cells, steps, cost, bumped, remark }) {
  const news = bumped
    ? whyShut(maze, cells[cells.length - 1], bumped)
    : remark && `The walker ${remark}. `;
  const spent = cost === steps ? "" : `, at a cost of ${number(cost)}`;
  return `${news}At ${cellName(maze, cells[cells.length - 1])}, after ${count(steps, "step")}${spent}.`;
}

/**
 * @param {Walked} walk
 * @param {import("../bridge.js").Answer} [best]
 */
function ending({ steps, cost, ending }, best) {
  const taken = count(steps, "step");
  if (ending === "burnt") return `The fire caught you after ${taken}.`;
  const least = best?.cost ?? 0;
  if (cost === steps && least === best?.steps)
    return `You are out in ${taken}, ${steps === least ? "as few as the best route" : `and the best route takes ${number(least)}`}.`;
  const against =
    cost <= least + 1e-9
      ? "as little as the best route"
      : `and the best route costs ${number(least)}`;
  return `You are out in ${taken}, at a cost of ${number(cost)}, ${against}.`;
}

/** @param {Walked} walk */
function otherStarts({ maze, cells }) {
  const starts = maze.rules?.starts;
  const found = [];
  for (
    let at = starts?.indexOf(1) ?? -1;
    at >= 0 && found.length < MOST_JUMPS;
    at = starts?.indexOf(1, at + 1) ?? -1
  )
    if (at !== cells[0]) found.push(at);
  return found;
}

/**
 * @param {import("../bridge.js").Maze} maze
 * @param {number} state
 * @param {string} letter
 */
function whyShut({ shape, rules }, state, letter) {
  const [move, [level, row, column]] = [
    MOVES.find((one) => one.letter === letter),
    positionOf(shape, state),
  ];
  const inside =
    move &&
    column + move.x >= 0 &&
    column + move.x < shape[2] &&
    row + move.y >= 0 &&
    row + move.y < shape[1];
  const ahead = inside ? cellAt(shape, [level + move.z, row + move.y, column + move.x]) : -1;
  const found = rules?.pieces?.[ahead] ?? 0;
  const piece = rules?.kinds[found - 1];
  const locked =
    piece?.kind === "door" && !rules?.layers[layerOf({ shape }, state)].spent.includes(found);
  return locked
    ? `Door ${piece.label} needs key ${piece.label.toLowerCase()}. `
    : "That way is shut. ";
}
