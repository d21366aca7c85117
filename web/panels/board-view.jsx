import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellAt, positionOf, sizeName } from "../state/cells.js";
import { toggleWall } from "../state/drawing.js";
import { Side } from "../state/events.js";
import { players, step } from "../state/playback.js";
import { grab, hovered, picked, tool } from "../state/pointer.js";
import { sceneOf } from "../state/scene.js";
import { maze } from "../state/session.js";
import { go, walk } from "../state/walking.js";
import { Board } from "../views/board.js";
import { listen } from "../views/gestures.js";
import { palette } from "../views/palette.js";

/** @type {Record<string, import("../types.js").Triple>} */
const KEY_MOVES = {
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  ArrowLeft: [0, 0, -1],
  ArrowRight: [0, 0, 1],
  PageUp: [-1, 0, 0],
  PageDown: [1, 0, 0],
};

/** @type {Record<string, string>} */
const KEY_LETTERS = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  PageUp: "-",
  PageDown: "+",
  q: "(UL)",
  e: "(UR)",
  z: "(DL)",
  c: "(DR)",
};
/** @type {Record<string, number>} */
const KEY_SIDES = { w: Side.NORTH, a: Side.WEST, s: Side.SOUTH, d: Side.EAST };

/** @param {{lane: number}} props which of the timeline's searches to show */
export function BoardView({ lane }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const board = new Board(canvas.current);
    const hover = (/** @type {number} */ cell) => {
      hovered.value = cell;
    };
    const tap = (/** @type {number} */ cell) => {
      picked.value = cell;
    };
    listen(board, { grab, hover, tap });
    canvas.current.onkeydown = (event) => onKey(event, board);
    const stop = effect(() => {
      // Players and the palette change in place; these two say when.
      step.value;
      palette.value;
      board.show(sceneOf(lane));
    });
    return () => {
      stop();
      board.dispose();
    };
  }, [lane]);

  return (
    <canvas
      ref={canvas}
      tabIndex={0}
      role="img"
      aria-label={`Picture, ${sizeName(maze.value.shape)}`}
      data-tool={tool.value}
      data-showing={players.value.at(lane)?.trace.name}
    />
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {Board} board
 */
function onKey(event, board) {
  const { shape, start, cells } = maze.peek();
  const move = KEY_MOVES[event.key];
  const cell = hovered.peek() >= 0 && hovered.peek() < cells.length ? hovered.peek() : start;
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  const side =
    plain && ["wall", "erase"].includes(tool.peek()) && maze.peek().walls && KEY_SIDES[event.key];
  if (walk.peek() && plain && KEY_LETTERS[event.key]) go(KEY_LETTERS[event.key]);
  else if (side) toggleWall(cell, side);
  else if (move && (event.shiftKey || tool.peek() || move[0])) {
    const [level, row, column] = positionOf(shape, cell).map((at, axis) =>
      Math.max(0, Math.min(shape[axis] - 1, at + move[axis])),
    );
    hovered.value = cellAt(shape, [level, row, column]);
    board.reveal(hovered.peek());
  } else if (event.key === "Enter") {
    picked.value = cell;
    grab({
      cell,
      x: board.layout.x(cell) + 0.5,
      y: board.layout.y(cell) + 0.5,
      layout: board.layout,
    })?.end();
  } else return;
  event.preventDefault();
}
