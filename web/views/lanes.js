// Arranges a race's boards in the rows and columns that give the largest pictures.
import { margins } from "./camera.js";
import { Layout } from "./layout.js";

// In rem. A caption takes two lines where its lane is too narrow for one.
const CAPTION_LINE = 1.125;
const ONE_LINE_FROM = 28;

/**
 * A board is no taller than its picture, which keeps the caption right above that.
 * @param {import("../state/cells.js").Triple} shape
 * @param {number} lanes
 * @param {{width: number, height: number}} room in pixels
 * @param {number} rem
 */
export function arrangeLanes(shape, lanes, room, rem) {
  const margin = margins(rem);
  const choices = Array.from({ length: lanes }, (_, at) => {
    const columns = at + 1;
    const laneWidth = room.width / columns;
    const captionLines = laneWidth >= ONE_LINE_FROM * rem ? 1 : 2;
    const captionHeight = captionLines * CAPTION_LINE * rem;
    const tallest = room.height / Math.ceil(lanes / columns) - captionHeight;
    const layout = new Layout(shape, laneWidth, tallest, rem);
    const scale = Math.min(
      (laneWidth - margin.left - margin.right) / layout.width,
      (tallest - margin.top - margin.bottom) / layout.height,
    );
    const boardHeight = Math.max(0, layout.height * scale + margin.top + margin.bottom);
    return { columns, scale, captionLines, captionHeight, boardHeight };
  });
  return choices.reduce((best, choice) => (choice.scale > best.scale ? choice : best));
}
