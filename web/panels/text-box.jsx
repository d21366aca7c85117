import { useRef, useState } from "preact/hooks";
import { number } from "../state/cells.js";
import { change, doc, exampleOf, future, past, redo, replace, undo } from "../state/document.js";
import { Button, IconButton } from "./controls.jsx";

/** Browsers take seconds to lay out more than this in a text box. */
const LONGEST_SHOWN = 400_000;

/**
 * Put the caret on a place of the text.
 * @param {number} line
 * @param {number} column
 */
export function goTo(line, column) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("maze-text"));
  const lines = box.value.split("\n", line);
  const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
  const at = lines.reduce((sum, text) => sum + text.length + 1, before.length);
  box.focus();
  box.setSelectionRange(at, at + 1);
  box.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(box).lineHeight);
}

export function TextBox() {
  const { text, name } = doc.value;
  const [shownAnyway, setShownAnyway] = useState(false);
  const replacing = useRef(false);
  const hidden = text.length > LONGEST_SHOWN && !shownAnyway;
  const example = exampleOf(doc.value);

  /** @param {HTMLTextAreaElement} box */
  const allSelected = (box) => box.selectionEnd - box.selectionStart >= box.value.trimEnd().length;

  /** @param {ClipboardEvent & {currentTarget: HTMLTextAreaElement}} event */
  const onPaste = (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    // Nobody means to paste a whole maze into the middle of an example.
    if (pasted && (allSelected(event.currentTarget) || (example && pasted.length > 8))) {
      event.preventDefault();
      setShownAnyway(false);
      replace(pasted);
    }
  };

  return (
    <section class="text-box">
      <div class="heading">
        <label for="maze-text">Maze</label>
        <span class="file-name">{name}</span>
        {hidden && (
          <Button look="quiet" onClick={() => setShownAnyway(true)}>
            Show the text
          </Button>
        )}
        <IconButton icon="undo" label="Undo" onClick={undo} disabled={!past.value.length} />
        <IconButton icon="redo" label="Redo" onClick={redo} disabled={!future.value.length} />
      </div>
      <textarea
        id="maze-text"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        dir="ltr"
        placeholder={
          hidden
            ? `${number(text.length)} characters, too many to show quickly.\nPaste to replace them.`
            : "Paste a maze, or drop a file."
        }
        value={hidden ? "" : text.replace(/\r\n?/g, "\n")}
        onPaste={onPaste}
        onBeforeInput={(event) => {
          replacing.current = allSelected(event.currentTarget);
        }}
        onInput={({ currentTarget: { value } }) =>
          replacing.current ? replace(value) : change({ text: value, origin: [] }, "typing")
        }
      />
      {example && <p class="lesson">{example.lesson}</p>}
    </section>
  );
}
