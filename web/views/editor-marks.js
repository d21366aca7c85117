// What a debugger adds to the editor: the current line, an error's line and breakpoints.
import { syntaxTree } from "@codemirror/language";
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** @import { EditorState, StateEffectType } from "@codemirror/state" */
/** @typedef {{line: number, errorLine: number, breaks: number[]}} Marks lines count from 1, and 0 is none */

/** A wrapped line hangs this far past its own indent, or else it would read as another block. */
const HANG = 2;
const MOST_INDENT = 24;

/** @type {StateEffectType<Marks>} */
export const setMarks = StateEffect.define();

export const marks = StateField.define({
  create: () => /** @type {Marks} */ ({ line: 0, errorLine: 0, breaks: [] }),
  update(old, { effects, changes, docChanged, startState, newDoc }) {
    for (const effect of effects) if (effect.is(setMarks)) return effect.value;
    if (!docChanged) return old;
    // A breakpoint follows its line's first word, and goes when the whole line does.
    const breaks = old.breaks.flatMap((number) => {
      const { from, to, text } = startState.doc.line(number);
      const [first, last] = [from + indentOf(text), to].map((at) => changes.mapPos(at, 1));
      const deleted = first === last && text.trim();
      return deleted ? [] : newDoc.lineAt(first).number;
    });
    return { line: 0, errorLine: 0, breaks: [...new Set(breaks)] };
  },
});

/** @param {string} text */
const indentOf = (text) => text.length - text.trimStart().length;

class Breakpoint extends GutterMarker {
  elementClass = "breakpoint";
}
const breakpoint = new Breakpoint();

/**
 * The lines of statements that only report to the probe, which stepping skips.
 * @param {EditorState} state
 * @param {{from: number, to: number}} range
 */
function probeLines(state, range) {
  const lines = new Set();
  syntaxTree(state).iterate({
    ...range,
    enter({ name, from, to }) {
      if (name !== "ExpressionStatement") return;
      const [first, last] = [state.doc.lineAt(from), state.doc.lineAt(to)];
      if (!first.text.trimStart().startsWith("probe.")) return;
      for (let number = first.number; number <= last.number; number++) lines.add(number);
    },
  });
  return lines;
}

/** @param {EditorView} view */
function decorate({ state, viewport }) {
  const [{ line, errorLine }, probes] = [state.field(marks), probeLines(state, viewport)];
  const decorations = [];
  const last = state.doc.lineAt(viewport.to).number;
  for (let number = state.doc.lineAt(viewport.from).number; number <= last; number++) {
    const { from, text } = state.doc.line(number);
    /** @type {Record<string, string>} */
    const attributes = {
      "data-line": String(number),
      style: `--hang: ${Math.min(indentOf(text), MOST_INDENT) + HANG}ch`,
    };
    if (number === line) attributes["aria-current"] = "step";
    if (number === errorLine) attributes.class = "error-line";
    else if (probes.has(number)) attributes.class = "probe-line";
    decorations.push(Decoration.line({ attributes }).range(from));
  }
  return Decoration.set(decorations);
}

export const showMarks = [
  marks,
  EditorView.decorations.of(decorate),
  gutterLineClass.compute([marks], (state) => {
    const markers = state
      .field(marks)
      .breaks.map((at) => breakpoint.range(state.doc.line(at).from));
    return RangeSet.of(markers, true);
  }),
];
