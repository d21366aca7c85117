// A walker: which way it faces, the hand that it keeps on the wall, and where it has been.
import { Kind, MOVES } from "../state/events.js";

/** @import { Player } from "../state/player.js" */

const ARROW = [
  [1, 0],
  [-0.8, 0.8],
  [-0.35, 0],
  [-0.8, -0.8],
];

/**
 * Its last cells, newest first.
 * @param {Player} player
 * @param {number} most
 */
export function trailOf(player, most) {
  const cells = [];
  for (let at = player.step - 1; at >= 0 && cells.length < most; at--)
    if (player.kind(at) === Kind.WALK) cells.push(player.cell(at));
  return cells;
}

/**
 * @param {import("./frame.js").Frame} frame
 * @param {Player} player
 */
export function paintRobot(frame, player) {
  const { context, colours } = frame;
  const at = player.step - (player.kind(player.step - 1) === Kind.FOUND ? 2 : 1);
  const [cell, heading] = [player.cell(at), MOVES[player.other(at)]];
  if (!heading) return;
  const size = Math.max(8, frame.scale * 0.32);
  const isLevel = Boolean(heading.x || heading.y);
  const hand = isLevel ? Math.sign(player.h(at)) * Math.max(size, frame.scale * 0.46) : 0;
  const finish = () => {
    context.fillStyle = colours["cell-ink"];
    context.fill();
    frame.stroke(colours["on-mark"], 1.5);
    context.beginPath();
  };
  context.save();
  context.translate(frame.x(cell), frame.y(cell));
  context.rotate(Math.atan2(heading.y, heading.x));
  context.beginPath();
  if (hand) {
    context.moveTo(0, 0);
    context.lineTo(0, hand);
    frame.stroke(colours["cell-ink"], size / 5);
    context.beginPath();
    context.arc(0, hand, size / 3, 0, 2 * Math.PI);
    finish();
  }
  if (isLevel) for (const [x, y] of ARROW) context.lineTo(x * size, y * size);
  else context.arc(0, 0, size * 0.7, 0, 2 * Math.PI);
  context.closePath();
  finish();
  context.restore();
}
