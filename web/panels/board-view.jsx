import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellAt, cellsIn, positionOf, sizeName } from "../state/cells.js";
import { Side } from "../state/events.js";
import { inLayer, layerOf } from "../state/layers.js";
import { sceneOf } from "../state/scene.js";
import { rem } from "../views/appearance.js";
import { Board } from "../views/board.js";
import { listen } from "../views/gestures.js";
import { palette } from "../views/palette.js";
import { useSession } from "./context.js";

/** @type {Record<string, import("../state/cells.js").Triple>} */
const KEY_MOVES = {
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  ArrowLeft: [0, 0, -1],
  ArrowRight: [0, 0, 1],
  PageUp: [-1, 0, 0],
  PageDown: [1, 0, 0],
};

/** @type {Record<string, number>} */
const KEY_SIDES = { w: Side.NORTH, a: Side.WEST, s: Side.SOUTH, d: Side.EAST };

/** @param {FocusOptions} [options] */
export const focusPicture = (options) =>
  /** @type {HTMLElement | null} */ (document.querySelector(".boards canvas"))?.focus(options);

/** @param {{lane: number}} props which of the timeline's searches to show */
export function BoardView({ lane }) {
  const session = useSession();
  const { answers, playback, pointer } = session;
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const board = new Board(canvas.current);
    const release = listen(board, {
      grab: (spot, finger) => pointer.grab(spot, finger),
      tap: (spot, finger) => pointer.tap(spot, finger),
      hover(spot) {
        pointer.hovered.value = spot?.cell ?? -1;
      },
    });
    canvas.current.onkeydown = (event) => onKey(event, board, session);
    const stop = effect(() => {
      // The board reads the player, the palette and the text size itself; these say when.
      playback.step.value;
      palette.value;
      rem.value;
      board.show(sceneOf(session, lane));
    });
    return () => {
      stop();
      release();
      board.dispose();
    };
  }, [lane]);

  return (
    <canvas
      ref={canvas}
      tabIndex={0}
      role="img"
      aria-label={`Picture, ${sizeName(answers.maze.value.shape)}`}
      data-tool={pointer.draws ? pointer.tool.value : ""}
      data-showing={playback.players.value.at(lane)?.trace.name}
    />
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {Board} board
 * @param {import("../state/session.js").Session} session
 */
function onKey(event, board, { answers, pointer, drawing }) {
  const [{ maze }, { hovered, picked, tool }] = [answers, pointer];
  const { shape, start, cells, outside } = maze.peek();
  const move = KEY_MOVES[event.key];
  const cell = hovered.peek() >= 0 && hovered.peek() < cells.length ? hovered.peek() : start;
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  const side =
    plain && ["wall", "erase"].includes(tool.peek()) && maze.peek().walls && KEY_SIDES[event.key];
  if (side) {
    if (pointer.canChange()) drawing.toggleWall(cell, side);
  } else if (move?.[0] && shape[0] === 1 && board.layout.layers.length > 1) {
    const { layers } = board.layout;
    const next = layers[layers.indexOf(layerOf(maze.peek(), cell)) + move[0]];
    if (next !== undefined) [hovered.value] = inLayer(maze.peek(), [cell], next);
    board.reveal(hovered.peek());
  } else if (move && (event.shiftKey || pointer.draws || move[0])) {
    hovered.value = nextCell(shape, outside, cell, move);
    board.reveal(hovered.peek());
  } else if (event.key === "Enter") {
    if (!pointer.draws) picked.value = cell;
    pointer
      .grab({
        cell,
        x: board.layout.x(cell) + 0.5,
        y: board.layout.y(cell) + 0.5,
        layout: board.layout,
      })
      ?.end();
  } else return;
  event.preventDefault();
}

/**
 * Where the cursor goes: across any gap in a shaped maze, and never off it.
 * @param {import("../state/cells.js").Triple} shape
 * @param {Uint8Array | null} outside
 * @param {number} from
 * @param {number[]} move
 */
function nextCell(shape, outside, from, move) {
  const [origin, layer] = [positionOf(shape, from), from - (from % cellsIn(shape))];
  for (let far = 1; ; far++) {
    const to = origin.map((at, axis) => at + far * move[axis]);
    if (to.some((at, axis) => at < 0 || at >= shape[axis])) return from;
    const cell = layer + cellAt(shape, [to[0], to[1], to[2]]);
    if (!outside?.[cell]) return cell;
  }
}
