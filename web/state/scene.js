// What a board shows, given everything else.
import { doc } from "./document.js";
import { players, step } from "./playback.js";
import { hovered, trail } from "./pointer.js";
import { replay } from "./replay.js";
import { explanation, opened } from "./session.js";

/**
 * @param {number} lane
 * @returns {import("../views/frame.js").Scene}
 */
export function sceneOf(lane) {
  const { maze, answer } = opened.value;
  const player = players.value.at(lane);
  const route = !player ? answer.route : player.finished ? player.trace.answer.route : [];
  return {
    maze,
    player,
    route: trail.value?.route ?? route,
    stumbled: trail.value?.illegal,
    touches: replay.value?.lines[step.value - 1]?.touches,
    hovered: hovered.value,
    overlay: doc.value.overlay,
    explanation: !replay.value && (!player || player.finished) ? explanation.value : null,
  };
}
