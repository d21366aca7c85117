// Keys, pastes and drops that work anywhere on the page.
import { SPEEDS } from "../state/playback.js";
import { fit, zoom } from "../views/on-screen.js";
import { showHelp } from "./help.jsx";
import { pastedText } from "./text-box.jsx";

/** @import { Session } from "../state/session.js" */

const TYPING = "textarea, input:not([type=range], [type=checkbox]), [contenteditable]";

/** The move that a key makes in a walk. @type {Record<string, string>} */
const WALKING = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  PageUp: "-",
  PageDown: "+",
  q: "(UL)",
  e: "(UR)",
  z: "(DL)",
  c: "(DR)",
};

/**
 * @param {Session} session
 * @returns {Record<string, () => void>}
 */
function keysFor({ work, answers, playback, pointer, preferences, retouching }) {
  /** @param {number} by */
  const changeSpeed = (by) => {
    const at = SPEEDS.indexOf(work.view.peek().speed || SPEEDS[4]) + by;
    work.setView({ speed: SPEEDS[Math.max(1, Math.min(SPEEDS.length - 1, at))] });
  };
  return {
    " ": () => answers.togglePlay(),
    ArrowLeft: () => playback.jumpTo(playback.step.peek() - 1),
    ArrowRight: () => playback.jumpTo(playback.step.peek() + 1),
    Home: () => playback.jumpTo(0),
    End: () => playback.jumpTo(playback.length.peek()),
    "[": () => changeSpeed(-1),
    "]": () => changeSpeed(1),
    "+": () => zoom(1.5),
    "=": () => zoom(1.5),
    "-": () => zoom(1 / 1.5),
    0: fit,
    "?": showHelp,
    Escape: () => {
      const inHand = pointer.tool.peek() || pointer.carried.peek() || retouching.tool.peek();
      const busy = inHand || document.querySelector(".menu[open]");
      if (!busy && preferences.chosen.peek().presenting) preferences.set({ presenting: false });
      pointer.take("");
      retouching.tool.value = "";
    },
  };
}

/**
 * @param {Event} event
 * @param {string} selector
 */
const within = (event, selector) =>
  event.target instanceof Element && event.target.closest(selector);

/**
 * @param {KeyboardEvent} event
 * @param {Session} session
 */
function actionFor(event, session) {
  if (event.ctrlKey || event.metaKey) {
    if (within(event, TYPING) && !within(event, "#maze-text, .tool-line")) return undefined;
    const key = event.key.toLowerCase();
    // Just after Reset, the last change is that one, and not the maze's.
    if (within(event, ".own-solver") && key === "z") return () => session.mine.bringBack();
    const [undo, redo] = [() => session.drawing.undo(), () => session.work.redo()];
    return { z: event.shiftKey ? redo : undo, y: redo }[key];
  }
  if (event.altKey || within(event, `${TYPING}, dialog`)) return undefined;
  if (event.key !== "Escape" && within(event, "select")) return undefined;
  if (event.key === " " && within(event, "button, summary, [type=checkbox]")) return undefined;
  if (event.key.length > 1 && within(event, "[type=range], .scrolls")) return undefined;
  return keysFor(session)[event.key];
}

/**
 * A walk takes its keys before whatever has the focus can.
 * @param {KeyboardEvent} event
 * @param {Session} session
 */
function walkBy(event, { walking }) {
  const letter = walking.walk.peek() && WALKING[event.key];
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (!letter || !plain || within(event, `${TYPING}, dialog`)) return;
  event.preventDefault();
  event.stopPropagation();
  walking.go(letter);
}

/** @param {Session} session */
export function listenEverywhere(session) {
  addEventListener("keydown", (event) => walkBy(event, session), { capture: true });
  addEventListener("keydown", (event) => {
    const action = !event.defaultPrevented && actionFor(event, session);
    if (!action) return;
    event.preventDefault();
    action();
  });
  addEventListener("paste", (event) => {
    if (event.defaultPrevented || !event.clipboardData) return;
    const { files } = event.clipboardData;
    if (within(event, TYPING) && !files.length) return;
    const text = pastedText(event);
    if (!text && files.length) session.files.open([...files]);
    else if (text && !within(event, TYPING)) session.pasting.paste(text);
    else return;
    event.preventDefault();
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    session.files.open([...event.dataTransfer.files]);
  });
}
