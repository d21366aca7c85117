// What a board shows, given everything else.
import { doc } from "./document.js";
import { players } from "./playback.js";
import { hovered } from "./pointer.js";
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
    route,
    hovered: hovered.value,
    overlay: doc.value.overlay,
    explanation: !player || player.finished ? explanation.value : null,
  };
}
