// Keys, pastes and drops that work anywhere on the page.
import { choose, doc, redo, replace, undo } from "../state/document.js";
import { openFiles } from "../state/files.js";
import { jumpTo, length, SPEEDS, step } from "../state/playback.js";
import { tool } from "../state/pointer.js";
import { togglePlay } from "../state/session.js";
import { fit, zoom } from "../views/on-screen.js";
import { showHelp } from "./help.jsx";

const TYPING = "textarea, input:not([type=range], [type=checkbox]), [contenteditable]";

/** @param {number} by */
function changeSpeed(by) {
  const at = SPEEDS.indexOf(doc.peek().speed || SPEEDS[4]) + by;
  choose({ speed: SPEEDS[Math.max(1, Math.min(SPEEDS.length - 1, at))] });
}

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": togglePlay,
  ArrowLeft: () => jumpTo(step.peek() - 1),
  ArrowRight: () => jumpTo(step.peek() + 1),
  Home: () => jumpTo(0),
  End: () => jumpTo(length.peek()),
  "[": () => changeSpeed(-1),
  "]": () => changeSpeed(1),
  "+": () => zoom(1.5),
  "=": () => zoom(1.5),
  "-": () => zoom(1 / 1.5),
  0: fit,
  "?": showHelp,
  Escape: () => {
    tool.value = "";
  },
};

/**
 * @param {Event} event
 * @param {string} selector
 */
const within = (event, selector) =>
  event.target instanceof Element && event.target.closest(selector);

/** @param {KeyboardEvent} event */
function actionFor(event) {
  if (event.ctrlKey || event.metaKey) {
    if (within(event, TYPING) && !within(event, "#maze-text")) return undefined;
    return { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  }
  if (event.altKey || within(event, `${TYPING}, select, dialog`)) return undefined;
  if (event.key === " " && within(event, "button, summary, [type=checkbox]")) return undefined;
  if (event.key.length > 1 && within(event, "[type=range], .scrolls")) return undefined;
  return KEYS[event.key];
}

export function listenEverywhere() {
  addEventListener("keydown", (event) => {
    const action = !event.defaultPrevented && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  addEventListener("paste", (event) => {
    if (event.defaultPrevented || !event.clipboardData) return;
    // A spreadsheet puts both its cells and a picture of them on the clipboard.
    const text = event.clipboardData.getData("text");
    const { files } = event.clipboardData;
    if (files.length && !/[\t\n]/.test(text)) openFiles([...files]);
    else if (text && !within(event, TYPING)) replace(text);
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
    openFiles([...event.dataTransfer.files]);
  });
}
