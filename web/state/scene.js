// What a board shows, given everything else.

/**
 * @param {import("./session.js").Session} session
 * @param {number} lane
 * @returns {import("../views/frame.js").Scene}
 */
export function sceneOf({ work, answers, playback, pointer, replaying, walking }, lane) {
  const [replay, trail] = [replaying.replay.value, pointer.trail.value];
  const running = playback.players.value.at(lane);
  const player = running?.generating && running.finished ? undefined : running;
  const over = !player || player.finished;
  const walked = walking.walk.value?.cells;
  const hidden = walked && !walking.arrived.value; // no spoilers
  const answer = player ? player.trace.answer : answers.opened.value?.answer;
  return {
    // A copy, because the walls of a maze being made change in place.
    maze: player?.generating ? { ...player.maze } : answers.maze.value,
    mazeId: work.maze.value.id,
    player,
    route: trail?.route ?? (over && !hidden && answer ? answer.route : []),
    stumbled: trail?.illegal,
    touches: replay?.lines[playback.step.value - 1]?.touches,
    walked,
    foggy: hidden && walking.nearOnly.value,
    hovered: pointer.hovered.value,
    overlay: work.view.value.overlay,
    explanation: over && !hidden && !replay ? answers.explanation.value : null,
  };
}
