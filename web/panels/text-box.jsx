import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isPhoto } from "../state/fields.js";
import { coversAll, withPlainLineEnds } from "../state/pasting.js";
import { useSession } from "./context.js";
import { IconButton } from "./controls.jsx";
import { Notices } from "./notices.jsx";

// A textarea lays out all of its text on each keystroke, which past this takes too long.
const MOST_CHARACTERS = 100_000;
const MOST_LINES = 2000;
const GO_TO = "go-to";

/** @param {string} text */
const isLong = (text) =>
  text.length > MOST_CHARACTERS || text.split("\n", MOST_LINES + 1).length > MOST_LINES;

/**
 * Put the caret on a place of the text.
 * @param {number} line
 * @param {number} column
 */
export function goTo(line, column) {
  const box = document.getElementById("maze-text");
  box?.dispatchEvent(new CustomEvent(GO_TO, { detail: [line, column] }));
}

/**
 * @param {string} text
 * @param {Event} event from `goTo`
 */
function offsetIn(text, event) {
  const [line, column] = /** @type {CustomEvent<number[]>} */ (event).detail;
  const lines = text.split("\n", line);
  const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
  return { line, at: lines.reduce((sum, text) => sum + text.length + 1, before.length) };
}

export function TextBox() {
  const { work, homework, drawing } = useSession();
  const [{ id, text, name }, example] = [work.maze.value, work.example.value];
  // Once long, a maze's text keeps its box, so that deleting does not take the caret away.
  const longId = useRef(-1);
  if (isLong(text)) longId.current = id;
  const focused = useRef(false);
  focused.current = Boolean(document.activeElement?.closest("#maze-text"));
  const Box = longId.current === id ? LongText : ShortText;
  return (
    <section class="text-box">
      <div class="heading">
        <label id="maze-label" for="maze-text">
          Maze
        </label>
        <span class="file-name">{name}</span>
        <IconButton
          icon="undo"
          label="Undo"
          onClick={() => drawing.undo()}
          disabled={!work.past.value.length}
        />
        <IconButton
          icon="redo"
          label="Redo"
          onClick={() => work.redo()}
          disabled={!work.future.value.length}
        />
      </div>
      <Box text={text} takesFocus={focused.current} />
      <Notices underText />
      {example && !example.programs.length && !homework.isSet.value && (
        <p class="lesson">{example.about}</p>
      )}
    </section>
  );
}

/** @param {{text: string, takesFocus: boolean}} props */
function ShortText({ text, takesFocus }) {
  const { pasting, work } = useSession();
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const replacing = useRef(false);
  useLayoutEffect(() => {
    const area = /** @type {HTMLTextAreaElement} */ (box.current);
    if (takesFocus) area.focus();
    area.addEventListener(GO_TO, (event) => {
      const { line, at } = offsetIn(area.value, event);
      area.focus();
      area.setSelectionRange(at, at + 1);
      area.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(area).lineHeight);
    });
  }, []);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, 0);
  }, [work.maze.value.id]);

  /** @param {HTMLTextAreaElement} area */
  const caretIn = ({ value, selectionStart, selectionEnd }) => ({
    before: value.slice(0, selectionStart),
    after: value.slice(selectionEnd),
  });
  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  const onCopy = ({ currentTarget: { value, selectionStart, selectionEnd } }) =>
    pasting.copied(value.slice(selectionStart, selectionEnd));
  return (
    <textarea
      ref={box}
      id="maze-text"
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      dir="ltr"
      placeholder={
        isPhoto(work.maze.value) ? "Paste another maze." : "Paste a maze, or drop a file."
      }
      value={withPlainLineEnds(text)}
      onCopy={onCopy}
      onCut={onCopy}
      onPaste={(event) => {
        const pasted = pastedText(event);
        if (pasted && pasting.paste(pasted, caretIn(event.currentTarget))) event.preventDefault();
      }}
      onBeforeInput={(event) => {
        const caret = caretIn(event.currentTarget);
        replacing.current = coversAll(caret);
        // A phone's keyboard and a drop bring whole texts with no paste event.
        const pasted = /^insert(Text|FromDrop)$/.test(event.inputType) ? (event.data ?? "") : "";
        const whole = /\S/.test(pasted) && pasted.includes("\n");
        if (whole && pasting.paste(pasted, caret)) event.preventDefault();
      }}
      onInput={({ currentTarget: area }) => {
        pasting.typed(area.value, replacing.current);
        replacing.current = false;
        // A link, or a text past the limit, does not become the maze's text.
        const kept = withPlainLineEnds(work.maze.peek().text);
        if (area.value !== kept && !isLong(kept)) area.value = kept;
      }}
    />
  );
}

/** An editor that lays out only the lines in view. @param {{text: string, takesFocus: boolean}} props */
function LongText({ text, takesFocus }) {
  const { download, pasting, work } = useSession();
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const editor = useRef(/** @type {import("../views/long-text.js").LongText | null} */ (null));
  useEffect(() => {
    download
      .eventually(() => download.module("long-text", () => import("../views/long-text.js")))
      .then(({ LongText }) => {
        if (!box.current) return;
        const view = new LongText(box.current, {
          typed(text, replaced, before) {
            // Not while the editor still shows the last maze.
            if (before === work.maze.peek().text) pasting.typed(text, replaced);
            queueMicrotask(() => view.show(work.maze.peek().text));
          },
          copied: (text) => pasting.copied(text),
          paste(event, caret) {
            const pasted = pastedText(event);
            return Boolean(pasted) && pasting.paste(pasted, caret);
          },
        });
        editor.current = view;
        view.show(work.maze.peek().text);
        if (takesFocus) view.focus();
        box.current.addEventListener(GO_TO, (event) => view.select(offsetIn(view.text, event).at));
      });
    return () => editor.current?.destroy();
  }, []);
  // After the frame, so that the rest of the page answers a large paste first.
  useEffect(() => editor.current?.show(work.maze.peek().text), [text]);
  return <div id="maze-text" class="editor" ref={box} />;
}

/**
 * The clipboard's text, unless it is only the name of a file that is there too. A spreadsheet puts
 * both its cells and a picture of them on the clipboard.
 * @param {ClipboardEvent} event
 */
export function pastedText({ clipboardData }) {
  const text = clipboardData?.getData("text") ?? "";
  return clipboardData?.files.length && !/[\t\n]/.test(text) ? "" : text;
}
