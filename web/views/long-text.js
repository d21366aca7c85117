// The maze's text box, for texts too long for a textarea. Loaded on demand.
import { standardKeymap } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";

/**
 * @typedef {object} Handlers
 * @property {(text: string, replaced: boolean, before: string) => void} typed
 * @property {(text: string) => void} copied
 * @property {(event: ClipboardEvent, caret: import("../state/pasting.js").Caret) => boolean} paste
 */

export class LongText {
  /** The text as it was given or last typed; comparing with it spares joining the lines. */
  #shown = "";
  #view;
  #extensions;

  /**
   * @param {HTMLElement} parent
   * @param {Handlers} handlers
   */
  constructor(parent, { typed, copied, paste }) {
    const copy = (/** @type {Event} */ _, /** @type {EditorView} */ { state }) =>
      copied(state.sliceDoc(state.selection.main.from, state.selection.main.to));
    this.#extensions = [
      lineNumbers(),
      keymap.of(standardKeymap),
      EditorView.contentAttributes.of({ "aria-labelledby": "maze-label", tabindex: "0" }),
      EditorView.domEventHandlers({
        copy,
        cut: copy,
        paste(event, { state }) {
          const { from, to } = state.selection.main;
          return paste(event, { before: state.sliceDoc(0, from), after: state.sliceDoc(to) });
        },
        drop: (event) => Boolean(event.dataTransfer?.files.length), // the page opens it
      }),
      EditorView.updateListener.of(({ docChanged, startState, state }) => {
        if (!docChanged) return;
        const { from, to } = startState.selection.main;
        const before = this.#shown;
        this.#shown = state.doc.toString();
        typed(this.#shown, to - from === startState.doc.length, before);
      }),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Keeps the caret, as near as it can, for an undo. @param {string} text */
  show(text) {
    if (text === this.#shown) return;
    this.#shown = text;
    const { head } = this.#view.state.selection.main;
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    const anchor = Math.min(head, this.#view.state.doc.length);
    this.#view.dispatch({ selection: { anchor } });
  }

  /** @param {number} at */
  select(at) {
    const { length } = this.#view.state.doc;
    const selection = { anchor: Math.min(at, length), head: Math.min(at + 1, length) };
    this.#view.dispatch({ selection, scrollIntoView: true });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }
}
