// The code editor. Loaded on demand.
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";

const MOST_OF_IT = 0.5;

/**
 * @param {HTMLElement} parent
 * @param {string} code
 * @param {(code: string, replaces: boolean) => void} onChange `replaces` if little of it is left
 */
export function createEditor(parent, code, onChange) {
  let mirroring = false;
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      syntaxHighlighting(classHighlighter),
      minimalSetup,
      lineNumbers(),
      python(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": "Your solution", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, changes, startState, state }) => {
        if (!docChanged || mirroring) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        const length = startState.doc.toString().trim().length;
        onChange(state.doc.toString(), removed > length * MOST_OF_IT);
      }),
    ],
  });
  return {
    destroy: () => view.destroy(),
    /** @param {string} text */
    show(text) {
      if (text === view.state.doc.toString()) return;
      mirroring = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      mirroring = false;
    },
  };
}
