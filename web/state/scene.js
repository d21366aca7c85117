// What a board shows, given everything else.
import { Kind } from "./events.js";
import { layerOf, onlyLayer } from "./layers.js";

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
  const maze = answers.maze.value;
  const scene = {
    // A copy, because the walls of a maze being made change in place.
    maze: player?.generating ? { ...player.maze } : maze,
    layers: player?.generating ? [0] : answers.layers.value,
    time: walking.walk.value?.steps ?? (answer ? timeAtEnd(answer, player) : timeOf(player)),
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
  // Whoever walks sees the layer that they are in, and whoever draws sees the maze as it begins.
  if (walked) return onlyLayer(scene, layerOf(maze, walked[walked.length - 1]));
  if (showsFirstLayer(session)) return onlyLayer(scene, layerOf(maze, maze.start));
  if (work.view.value.layers !== "one") return scene;
  const followed = scene.current >= 0 ? scene.current : scene.route[scene.route.length - 1];
  return onlyLayer(scene, layerOf(maze, followed ?? maze.start));
}

/** @param {import("./session.js").Session} session */
export const showsFirstLayer = ({ work, pointer }) =>
  work.view.value.panel === "make" || pointer.draws;

/**
 * How long the fire has spread: the steps to the state that the search last had in hand.
 * @param {import("./player.js").Player | undefined} player
 */
function timeOf(player) {
  const times = player?.trace.arrivals?.times;
  let at = (player?.step ?? 0) - 1;
  if (!player || !times?.length) return 0;
  // A discovery is a step ahead of its search, and would make the fire flicker.
  while (at >= 0 && (times[at] < 0 || player.kind(at) === Kind.DISCOVER)) at--;
  return times[at] ?? 0;
}

/**
 * @param {import("../bridge.js").Answer} answer
 * @param {import("./player.js").Player | undefined} player
 */
const timeAtEnd = ({ steps }, player) => steps ?? (player ? timeOf(player) + 1 : 0);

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
