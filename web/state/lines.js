// A run, a line a step. Step s of the timeline shows the state after its s-th line has run.
// py_src/mazewalk/stepping/packed.py describes the arrays.

/** @import { Overlay, Recording } from "../bridge.js" */
/**
 * @typedef {object} Call
 * @property {number} parent
 * @property {number} begin the step at which it is called
 * @property {number} end the step at which it has returned; infinite if it never does
 * @property {string} label empty for the program's top level
 * @property {string} result
 * @property {number} cell or -1
 * @property {boolean} failed
 * @property {boolean} recursive whether its function calls itself
 */

const CALLED = -2;
export const CALL_SIZE = 8;

/**
 * Where the records of step index `at` begin, in records that are sorted by their first number.
 * @param {Int32Array} records
 * @param {number} size of a record
 * @param {number} at
 */
function firstFrom(records, size, at) {
  let [low, high] = [0, records.length / size];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (records[middle * size] < at) low = middle + 1;
    else high = middle;
  }
  return low * size;
}

export class Lines {
  /**
   * @param {Recording} recording
   * @param {number} cells
   */
  constructor(recording, cells) {
    this.recording = recording;
    this.length = recording.lines.length;
    const { calls, changes, touches } = recording;
    /** By call: how many calls it is within. */
    this.depths = new Int32Array(calls.length / CALL_SIZE);
    for (let call = 0; call < this.depths.length; call++)
      this.depths[call] = (this.depths[calls[call * CALL_SIZE]] ?? -1) + 1;
    /** By a variable's name: its one value, or -1 if it has several. @type {Map<number, number>} */
    this.constants = new Map();
    for (let at = 0; at < changes.length; at += 3) {
      const [name, value] = [changes[at + 1], changes[at + 2]];
      this.constants.set(name, (this.constants.get(name) ?? value) === value ? value : -1);
    }
    /** By cell: the first step that touches it, or 0. */
    this.firstTouch = new Int32Array(cells);
    for (let at = 0; at < touches.length; at += 3)
      this.firstTouch[touches[at + 1]] ||= touches[at] + 1;
  }

  /** Or 0, before the first. @param {number} step */
  line(step) {
    return this.recording.lines[step - 1] ?? 0;
  }

  /** The call that is running, or -1. @param {number} step */
  frame(step) {
    return this.recording.frames[step - 1] ?? -1;
  }

  /** @param {number} step */
  depth(step) {
    return this.depths[this.frame(step)] ?? 0;
  }

  /** How many of the trace's events have happened. @param {number} step */
  eventsBy(step) {
    return this.recording.events[step - 1] ?? 0;
  }

  /** The first step by which this many have. @param {number} events */
  stepOf(events) {
    return events && Math.min(this.length, firstFrom(this.recording.events, 1, events) + 1);
  }

  /**
   * @param {number} index
   * @returns {Call}
   */
  call(index) {
    const { calls, texts } = this.recording;
    const [parent, begin, end, label, result, cell, failed, recursive] = calls.subarray(
      index * CALL_SIZE,
    );
    return {
      parent,
      begin: begin + 1,
      end: end < 0 ? Number.POSITIVE_INFINITY : Math.min(end + 1, this.length),
      label: texts[label],
      result: texts[result],
      cell,
      failed: failed === 1,
      recursive: recursive === 1,
    };
  }

  /** The call that this step begins, if it does. @param {number} step */
  called(step) {
    return this.recording.returns[step - 1] === CALLED ? this.call(this.frame(step)) : undefined;
  }

  /** The call that it comes back from, or that ends the run. @param {number} step */
  returned(step) {
    const back = this.recording.returns[step - 1];
    if (back >= 0) return this.call(back);
    const last = step && step === this.length ? this.call(this.frame(step)) : undefined;
    return last?.label && last.end === step ? last : undefined;
  }

  /** Those of the running call, in the order of their first values. @param {number} step */
  variables(step) {
    if (!step) return [];
    const { changes, frames, texts } = this.recording;
    const frame = this.frame(step);
    const { begin } = this.call(frame);
    /** @type {Map<number, number>} By name, its last change. */
    const latest = new Map();
    const end = firstFrom(changes, 3, step);
    for (let at = firstFrom(changes, 3, begin - 1); at < end; at += 3)
      if (frames[changes[at]] === frame) latest.set(changes[at + 1], at);
    return [...latest].map(([name, at]) => ({
      name: texts[name],
      value: texts[changes[at + 2]],
      changed: changes[at] === step - 1 && step !== begin,
      constant: this.constants.get(name) !== -1,
    }));
  }

  /** The cells that the step's line read (0) or wrote (1). @param {number} step */
  touches(step) {
    const { touches } = this.recording;
    /** @type {Map<number, number>} */
    const found = new Map();
    for (let at = firstFrom(touches, 3, step - 1); touches[at] === step - 1; at += 3)
      found.set(touches[at + 1], found.get(touches[at + 1]) || touches[at + 2]);
    return [...found];
  }

  /** Where the program last looked, or -1. @param {number} step */
  lastTouched(step) {
    const { touches } = this.recording;
    return touches[firstFrom(touches, 3, step) - 2] ?? -1;
  }

  /** The end of all that has been printed. @param {number} step @param {number} most pieces */
  printed(step, most) {
    const { prints, texts } = this.recording;
    const end = firstFrom(prints, 2, step);
    const first = Math.max(0, end - 2 * most);
    let text = first ? "…\n" : "";
    for (let at = first; at < end; at += 2) text += texts[prints[at + 1]];
    return text;
  }

  /**
   * What a table, a set or a path holds.
   * @param {Overlay} overlay
   * @param {number} step
   * @returns {import("../views/frame.js").Entries}
   */
  entries({ initial, writes }, step) {
    const first = new Int32Array(this.firstTouch.length).fill(-1);
    for (let at = 0; at < initial.length; at += 2) first[initial[at]] = initial[at + 1];
    const now = first.slice();
    for (let at = 0; writes[at] < step; at += 3) now[writes[at + 1]] = writes[at + 2];
    return { first, now, texts: this.recording.texts };
  }
}
