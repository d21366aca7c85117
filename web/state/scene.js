// What a board shows, given everything else.
import { doc } from "./document.js";
import { players, step } from "./playback.js";
import { hovered, trail } from "./pointer.js";
import { replay } from "./replay.js";
import { explanation, opened } from "./session.js";
import { arrived, nearOnly, walk } from "./walking.js";

/**
 * @param {number} lane
 * @returns {import("../views/frame.js").Scene}
 */
export function sceneOf(lane) {
  const { maze, answer } = opened.value;
  const running = players.value.at(lane);
  const player = running?.generating && running.finished ? undefined : running;
  const over = !player || player.finished;
  const walked = walk.value?.cells;
  const hidden = walked && !arrived.value; // no spoilers
  const route = over && !hidden ? ((player ? player.trace.answer : answer)?.route ?? []) : [];
  return {
    // A copy, because the walls of a maze being made change in place.
    maze: player?.generating ? { ...player.maze } : maze,
    player,
    route: trail.value?.route ?? route,
    stumbled: trail.value?.illegal,
    touches: replay.value?.lines[step.value - 1]?.touches,
    walked,
    foggy: hidden && nearOnly.value,
    hovered: hovered.value,
    overlay: doc.value.overlay,
    explanation: over && !hidden && !replay.value ? explanation.value : null,
  };
}
