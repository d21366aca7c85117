// Mouse and touch on a board: press, drag, pinch and wheel.

/**
 * @typedef {{cell: number, x: number, y: number, layout: import("./layout.js").Layout}} Spot its cell may be -1
 * @typedef {{move(spot: Spot): void, end(): void}} Drag
 * @typedef {object} Handlers
 * @property {(spot: Spot) => Drag | null} grab
 * @property {(cell: number) => void} hover
 * @property {(cell: number) => void} [tap]
 */

const TAP_PIXELS = 5;

/**
 * @param {import("./board.js").Board} board
 * @param {Handlers} handlers
 */
export function listen(board, handlers) {
  const { canvas } = board;
  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  /** @type {Drag | null} */
  let drag = null;
  let travelled = 0;

  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const box = canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };
  const release = () => {
    drag?.end();
    drag = null;
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    release();
    travelled = pointers.size > 1 ? TAP_PIXELS : 0;
    if (pointers.size === 1 && event.button === 0)
      drag = handlers.grab(board.spotAt(pointOf(event)));
  };

  canvas.onpointermove = (event) => {
    const [now, before] = [pointOf(event), pointers.get(event.pointerId)];
    handlers.hover(board.spotAt(now).cell);
    if (!before) return;
    pointers.set(event.pointerId, now);
    travelled += Math.hypot(now.x - before.x, now.y - before.y);
    if (drag) return drag.move(board.spotAt(now));
    if (travelled < TAP_PIXELS) return;
    const other = [...pointers.values()].find((point) => point !== now);
    const share = other ? 0.5 : 1;
    board.pan((now.x - before.x) * share, (now.y - before.y) * share);
    if (!other) return;
    const apart = (/** @type {typeof now} */ point) =>
      Math.hypot(point.x - other.x, point.y - other.y) || 1;
    board.zoom(apart(now) / apart(before), (now.x + other.x) / 2, (now.y + other.y) / 2);
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const { cell } = board.spotAt(pointOf(event));
    if (event.type === "pointerup" && travelled < TAP_PIXELS) handlers.tap?.(cell);
    release();
  };

  canvas.onpointerleave = (event) => event.pointerType === "mouse" && handlers.hover(-1);

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const { x, y } = pointOf(event);
      const speed = event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002; // lines; a pinch; pixels
      board.zoom(Math.exp(-event.deltaY * speed), x, y);
    },
    { passive: false },
  );
}
