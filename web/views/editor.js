// The one code editor, for solvers and for checked solutions. Loaded on demand.
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { diff, unifiedMergeView } from "@codemirror/merge";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { marks, setMarks, showMarks } from "./editor-marks.js";
import { isMostOf } from "./replacing.js";

/**
 * @typedef {import("./editor-marks.js").Marks & {code: string, original?: string, language?: string, versions?: string[]}} Shown
 * with an original, the differences from it are marked; Undo takes back a step between versions
 *
 * @typedef {object} Handlers
 * @property {(code: string, replaces: boolean) => void} edited `replaces` if little of it is left
 * @property {(lines: number[]) => void} breaksChanged
 */

const cpp = async () => (await import("@codemirror/lang-cpp")).cpp();
/** @type {Record<string, () => Promise<import("@codemirror/state").Extension>>} */
const GRAMMARS = {
  c: cpp,
  cpp,
  java: async () => (await import("@codemirror/lang-java")).java(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
};
const LINES_AROUND = 2;

export class Editor {
  #view;
  #extensions;
  #handlers;
  #difference = new Compartment();
  #highlighting = new Compartment();
  #language = "python";
  /** @type {import("@codemirror/state").Extension} */
  #grammar = python();
  /** As it was given or last typed. @type {string | undefined} */
  #code;
  /** @type {string | undefined} */
  #original;

  /**
   * @param {HTMLElement} parent
   * @param {string} label
   * @param {Handlers} handlers
   */
  constructor(parent, label, handlers) {
    this.#handlers = handlers;
    /** @param {EditorView} view @param {{from: number}} place */
    const toggleBreak = ({ state }, { from }) => {
      const [{ number }, { breaks }] = [state.doc.lineAt(from), state.field(marks)];
      const others = breaks.filter((line) => line !== number);
      handlers.breaksChanged(breaks.includes(number) ? others : [...others, number]);
      return true;
    };
    this.#extensions = [
      syntaxHighlighting(classHighlighter),
      minimalSetup,
      lineNumbers({ domEventHandlers: { mousedown: toggleBreak } }),
      indentUnit.of("    "),
      keymap.of([
        indentWithTab,
        { key: "F9", run: (view) => toggleBreak(view, view.state.selection.main) },
      ]),
      showMarks,
      this.#difference.of([]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && this.#report(update)),
    ];
    this.#view = new EditorView({ parent });
  }

  /** @param {import("@codemirror/view").ViewUpdate} update */
  #report({ changes, startState, state }) {
    let removed = 0;
    changes.iterChangedRanges((from, to) => {
      removed += to - from;
    });
    const replaces = isMostOf(startState.doc.toString(), removed);
    this.#code = state.doc.toString();
    this.#handlers.edited(this.#code, replaces);
    this.#handlers.breaksChanged(state.field(marks).breaks);
  }

  /** @param {Shown} shown */
  show({ code, original, language = "python", versions = [], line, errorLine, breaks }) {
    const view = this.#view;
    if (language !== this.#language) this.#highlightAs(language);
    if (code !== this.#code && [code, this.#code].every((one) => one && versions.includes(one)))
      this.#changeTo(code);
    // Another program starts a history of its own, so that Undo cannot bring back a stranger.
    if (code !== this.#code && (code.trim() || this.#code?.trim() !== "")) {
      [this.#code, this.#original] = [code, undefined];
      const extensions = [this.#extensions, this.#highlighting.of(this.#grammar)];
      view.setState(EditorState.create({ doc: code, extensions }));
      view.scrollDOM.scrollTop = 0;
    }
    const old = view.state.field(marks);
    /** @param {number} number */
    const exists = (number) => number >= 1 && number <= view.state.doc.lines;
    /** @type {import("@codemirror/state").StateEffect<unknown>[]} */
    const effects = [setMarks.of({ line, errorLine, breaks: breaks.filter(exists) })];
    if (original !== this.#original) {
      const options = { mergeControls: false, gutter: false };
      effects.push(
        this.#difference.reconfigure(original ? unifiedMergeView({ original, ...options }) : []),
      );
      this.#original = original;
    }
    view.dispatch({ effects });
    const news = [errorLine !== old.errorLine && errorLine, line !== old.line && line];
    const target = news.find(Boolean);
    if (target && exists(target) && !view.hasFocus) this.#reveal(target);
  }

  /** @param {string} code */
  #changeTo(code) {
    const { state } = this.#view;
    const text = state.toText(code).toString();
    const changes = diff(state.doc.toString(), text).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: text.slice(fromB, toB),
    }));
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.#code = code;
  }

  /** A grammar that does not download leaves the code plain. @param {string} language */
  async #highlightAs(language) {
    this.#language = language;
    const grammar = await (GRAMMARS[language]?.().catch(() => []) ?? python());
    if (language !== this.#language) return;
    this.#grammar = grammar;
    this.#view.dispatch({ effects: this.#highlighting.reconfigure(grammar) });
  }

  /** The editor's own way would scroll the page too, and on a phone lose the maze. @param {number} number */
  #reveal(number) {
    this.#view.requestMeasure({
      key: this,
      read: (view) => {
        const { doc } = view.state;
        const { top, bottom } = view.lineBlockAt(doc.line(Math.min(number, doc.lines)).from);
        const { scrollTop, clientHeight } = view.scrollDOM;
        const margin = LINES_AROUND * view.defaultLineHeight;
        const inView = top - margin >= scrollTop && bottom + margin <= scrollTop + clientHeight;
        return inView ? scrollTop : (top + bottom - clientHeight) / 2;
      },
      write: (top, view) => view.scrollDOM.scrollTo({ top }),
    });
  }

  /**
   * @param {number} anchor
   * @param {number} head
   */
  focus(anchor, head) {
    this.#view.dispatch({ selection: { anchor, head } });
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }
}
