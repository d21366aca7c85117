// The code editor. Loaded on demand.
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";

/**
 * @param {HTMLElement} parent
 * @param {string} code
 * @param {(code: string) => void} onChange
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
      EditorView.updateListener.of(
        (update) => update.docChanged && !mirroring && onChange(update.state.doc.toString()),
      ),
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
