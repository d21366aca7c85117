// Plays a trace in either direction. Each event knows its cell's previous event, so undoing one
// is a single write, and a seek across a million of them takes a few milliseconds.
import { Kind, LOOK_AFTER, LOOK_NAMES, Look, Side } from "./events.js";
import { Lines } from "./lines.js";

export class Player {
  /** How many events have been applied. */
  step = 0;
  /** Whether its lines were asked for: a program that kills Python has none even then. */
  triedByLine = false;
  /** By a program, in the whole of its run. */
  printed = "";

  /**
   * @param {import("../bridge.js").Trace} trace
   * @param {import("../bridge.js").Maze} maze
   */
  constructor(trace, maze) {
    this.trace = trace;
    this.maze = maze;
    this.generating = trace.memory === "generator";
    this.length = trace.events.length / 4;
    this.lines = trace.recording && new Lines(trace.recording, maze.cells.length);
    this.looks = new Uint8Array(maze.cells.length);
    /** How many cells have each look now. */
    this.counts = new Int32Array(LOOK_NAMES.length);
    /** Whether each look ever appears. */
    this.used = new Uint8Array(LOOK_NAMES.length);
    /** By cell: the last event applied to it, or -1. */
    this.latest = new Int32Array(maze.cells.length).fill(-1);
    /** By event: the event before it on the same cell, or -1. */
    this.previous = new Int32Array(this.length);
    /** By event: the event that entered the frame then on top of the stack, or -1. */
    this.frames = new Int32Array(this.length);
    /** By event: how far from the start the search then took its cell to be. */
    this.distances = new Float32Array(this.length);
    this.farthest = 0;
    this.#index();
    // A generator comes with its finished maze, which is unmade here and made again in play.
    for (let at = 0; at < this.length && this.generating; at++) this.#reshape(at);
  }

  #index() {
    const { latest, previous, frames, used, distances } = this;
    let frame = -1;
    let walked = 0;
    for (let at = 0; at < this.length; at++) {
      const kind = this.kind(at);
      const cell = this.cell(at);
      previous[at] = latest[cell];
      if (LOOK_AFTER[kind] >= 0) {
        latest[cell] = at;
        used[LOOK_AFTER[kind]] = 1;
      }
      if (kind === Kind.DISCOVER) distances[at] = this.trace.values[at * 2];
      else if (kind === Kind.ENTER) distances[at] = frame < 0 ? 0 : distances[frame] + 1;
      else if (kind === Kind.WALK) distances[at] = walked++;
      else distances[at] = previous[at] < 0 ? -1 : distances[previous[at]];
      this.farthest = Math.max(this.farthest, distances[at]);
      if (kind === Kind.ENTER) frame = at;
      else if (kind === Kind.BACKTRACK || kind === Kind.UNMARK) frame = this.frameBelow(frame);
      frames[at] = frame;
    }
    latest.fill(-1);
  }

  /** @param {number} at */
  kind(at) {
    return this.trace.events[at * 4];
  }

  /** @param {number} at */
  cell(at) {
    return this.trace.events[at * 4 + 1];
  }

  /** A discovery's parent, or a walker's heading. @param {number} at */
  other(at) {
    return this.trace.events[at * 4 + 2];
  }

  /** @param {number} at */
  line(at) {
    return this.trace.events[at * 4 + 3];
  }

  /** The same, counted from the first line of the trace's source. @param {number} at */
  shownLine(at) {
    return this.line(at) - this.trace.firstLine + 1;
  }

  /**
   * A discovery's estimate, which is negative when searching back from the goal; or the side of a
   * walker's hand, which is negative on the left.
   * @param {number} at
   */
  h(at) {
    return this.trace.values[at * 2 + 1];
  }

  /** A cell's distance now, or -1. @param {number} cell */
  distanceOf(cell) {
    return this.looks[cell] ? this.distances[this.latest[cell]] : -1;
  }

  /** The cell that a cell was last reached from, or -1. @param {number} cell */
  parentOf(cell) {
    if (!this.looks[cell]) return -1;
    for (let at = this.latest[cell]; at >= 0; at = this.previous[at]) {
      const kind = this.kind(at);
      if (kind === Kind.DISCOVER) return this.other(at);
      if (kind === Kind.WALK) break; // a walker remembers nothing
      if (kind !== Kind.ENTER) continue;
      const caller = this.frameBelow(at);
      return caller < 0 ? -1 : this.cell(caller);
    }
    return -1;
  }

  /** @param {number} frame */
  frameBelow(frame) {
    return frame > 0 ? this.frames[frame - 1] : -1;
  }

  get finished() {
    return this.step === this.length;
  }

  /** The events that entered the frames now on the stack, from the top down. */
  stack(most = Number.POSITIVE_INFINITY) {
    const frames = [];
    let frame = this.step ? this.frames[this.step - 1] : -1;
    for (; frame >= 0 && frames.length < most; frame = this.frameBelow(frame)) frames.push(frame);
    return frames;
  }

  /** @param {number} step */
  seek(step) {
    const target = Math.max(0, Math.min(this.length, step));
    for (let at = this.step; at < target; at++) this.#show(at, at);
    for (let at = this.step - 1; at >= target; at--) this.#show(at, this.previous[at]);
    this.step = target;
  }

  /** Switch a wall. Doing it twice undoes it. @param {number} at */
  #reshape(at) {
    const { cells, walls, shape } = this.maze;
    const [kind, cell, other] = [this.kind(at), this.cell(at), this.other(at)];
    if (kind === Kind.FLIP) cells[cell] ^= 1;
    if (!walls || (kind !== Kind.CARVE && kind !== Kind.BUILD)) return;
    const apart = Math.abs(cell - other);
    const [onward, back] =
      apart === shape[1] * shape[2]
        ? [Side.NEXT, Side.PREVIOUS]
        : apart === shape[2]
          ? [Side.SOUTH, Side.NORTH]
          : [Side.EAST, Side.WEST];
    walls[Math.min(cell, other)] ^= onward;
    walls[Math.max(cell, other)] ^= back;
  }

  /**
   * Give the cell of event `at` the look that it has after event `shown`.
   * @param {number} at
   * @param {number} shown
   */
  #show(at, shown) {
    if (this.generating) this.#reshape(at);
    if (LOOK_AFTER[this.kind(at)] < 0) return;
    const cell = this.cell(at);
    const look = shown < 0 ? Look.UNTOUCHED : LOOK_AFTER[this.kind(shown)];
    this.counts[this.looks[cell]]--;
    this.counts[look]++;
    this.looks[cell] = look;
    this.latest[cell] = shown;
  }
}
