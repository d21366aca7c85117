// What a board shows, given everything else.

/**
 * @param {import("./session.js").Session} session
 * @param {number} lane
 * @returns {import("../views/frame.js").Scene}
 */
export function sceneOf(session, lane) {
  const { work, answers, playback, pointer, replaying, stepping, walking } = session;
  const [replay, trail] = [replaying.replay.value, pointer.trail.value];
  const running = playback.players.value.at(lane);
  const player = running?.generating && running.finished ? undefined : running;
  const [lines, step] = [playback.lines.value, playback.step.value];
  const over = lines ? step === lines.length : !player || player.finished;
  const walked = walking.walk.value?.cells;
  const exploring = walked && !walking.arrived.value; // no spoilers
  const { hideRoute } = work.maze.value;
  // The best route must not pass for that of a program which has not run.
  const best = hideRoute || answers.awaitingProgram.value ? null : answers.opened.value?.answer;
  const answer = over && !exploring ? (player ? player.trace.answer : best) : null;
  const overlay = stepping.overlay.value;
  return {
    // A copy, because the walls of a maze being made change in place.
    maze: player?.generating ? { ...player.maze } : answers.maze.value,
    mazeId: work.maze.value.id,
    player,
    route: trail?.route ?? answer?.route ?? [],
    stumble: trail ? (trail.illegal ? -1 : null) : answer?.stumble,
    current: over ? -1 : currentCell(player, lines, step),
    touches: over ? [] : lines?.touches(step),
    touched: lines && !lines.recording.probed ? { first: lines.firstTouch, step } : undefined,
    entries: lines && overlay && lines.entries(overlay, step),
    breaks: stepping.active.value ? stepping.cellBreaks.value : [],
    walked,
    foggy: exploring && walking.nearOnly.value,
    hovered: pointer.hovered.value,
    overlay: work.view.value.overlay,
    explanation: over && !exploring && !replay ? answers.explanation.value : null,
  };
}

/**
 * Where the program last looked; or, by its own report, where it is.
 * @param {import("./player.js").Player | undefined} player
 * @param {import("./lines.js").Lines | null} lines
 * @param {number} step
 */
function currentCell(player, lines, step) {
  if (lines && !lines.recording.probed) return lines.lastTouched(step);
  return player?.step ? player.cell(player.step - 1) : -1;
}
