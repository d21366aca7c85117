// Mouse and touch on a board: press, drag, pinch and wheel. One finger scrolls the page, unless it
// holds a tool or the picture is zoomed in.

/**
 * @typedef {{cell: number, x: number, y: number, layout: import("./layout.js").Layout}} Spot its cell may be -1
 */

/**
 * One that has `cancel` is undone when a second finger makes the press a pinch.
 * @template [At=Spot]
 * @typedef {{move(spot: At): void, end(): void, cancel?(): void}} Drag
 */

/**
 * @template At
 * @typedef {object} Handlers
 * @property {(spot: At, finger: boolean) => Drag<At> | null} grab
 * @property {(spot: At | null) => void} hover
 * @property {(spot: At, finger: boolean) => void} tap
 */

const TAP_PIXELS = 5;
const FINGER_TAP_PIXELS = 10;

/**
 * @template At
 * @param {import("./viewport.js").Viewport & {spotAt(point: {x: number, y: number}): At}} board
 * @param {Handlers<At>} handlers
 * @returns {() => void} ends any drag, for when the board goes
 */
export function listen(board, handlers) {
  const { canvas } = board;
  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  /** @type {Drag<At> | null} */
  let drag = null;
  let travelled = 0;
  let finger = false;
  const isTap = () => travelled < (finger ? FINGER_TAP_PIXELS : TAP_PIXELS);
  const scrollsPage = () => finger && !drag && pointers.size < 2 && !board.camera.magnified;

  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const box = canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };
  const release = () => {
    drag?.end();
    drag = null;
    board.hold(false);
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    drag?.cancel?.();
    release();
    finger = event.pointerType === "touch";
    travelled = pointers.size > 1 ? Number.POSITIVE_INFINITY : 0;
    if (pointers.size === 1 && event.button === 0)
      drag = handlers.grab(board.spotAt(pointOf(event)), finger);
    board.hold(Boolean(drag));
  };

  canvas.onpointermove = (event) => {
    const [now, before] = [pointOf(event), pointers.get(event.pointerId)];
    handlers.hover(board.spotAt(now));
    if (!before) return;
    pointers.set(event.pointerId, now);
    travelled += Math.hypot(now.x - before.x, now.y - before.y);
    if (drag) return drag.move(board.spotAt(now));
    if (isTap() || scrollsPage()) return;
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
    if (event.type === "pointerup" && isTap())
      handlers.tap(board.spotAt(pointOf(event)), finger && !drag);
    release();
  };

  // The styles let the browser scroll; this takes the gesture back when it is ours.
  canvas.addEventListener(
    "touchmove",
    (event) => pointers.size && !scrollsPage() && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  canvas.onpointerleave = (event) => event.pointerType === "mouse" && handlers.hover(null);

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
  return release;
}
