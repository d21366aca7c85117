// What the user has: a maze, a program, a solver and a view. Every change goes through here.
import { batch, computed, signal } from "@preact/signals";
import { MAZE, overlaid, PROGRAM, SOLVER, VIEW } from "./fields.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Catalog } from "../bridge.js" */
/** @import { Doc } from "./fields.js" */

/**
 * The `id` lasts from opening a maze until another is opened. The `revision` names its text.
 * @typedef {typeof MAZE & {id: number, revision: number}} Maze
 *
 * A piece of work begins with each opening, and gets an entry of its own in the history.
 * @typedef {object} Opening
 * @property {boolean} [keep] whether there is something to keep before it is changed at all
 * @property {string | null} [draft] the entry that holds it already
 * @property {boolean} [fromLink] whether it is still as somebody sent it
 * @property {string} [ownSolver] the user's solver at that time
 * @property {number | null} [step] where its timeline opens, paused; null is the end
 */

const MOST_UNDOS = 200;
const MOST_UNDO_TEXT = 40_000_000; // characters
const PAUSE_MS = 1000;

export class Work {
  /** @type {Signal<Maze>} */
  maze = signal({ ...MAZE, id: 0, revision: 0 });
  program = signal(PROGRAM);
  solver = signal(SOLVER);
  view = signal(VIEW);
  /** @type {Signal<Opening>} */
  opening = signal({ step: null });
  /** @type {Signal<Maze[]>} */
  past = signal([]);
  /** @type {Signal<Maze[]>} */
  future = signal([]);
  /** The user's last choice. A solver that comes with a maze only stands in for it there. */
  ownSolver = "";

  /** All of it, as it is stored. @type {import("@preact/signals").ReadonlySignal<Doc>} */
  doc = computed(() => ({
    ...overlaid(MAZE, this.maze.value),
    ...this.program.value,
    ...this.solver.value,
    ...this.view.value,
  }));
  example = computed(() => this.#exampleOf(this.maze.value.text));

  #catalog;
  #lessons;
  #skeletons;
  #serial = 0;
  /** @type {Map<number, string>} By a maze's id, the solver that came with it. */
  #solvers = new Map();
  #gesture = { name: /** @type {string | symbol} */ (""), at: 0 };

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.#catalog = catalog;
    this.#lessons = catalog.examples.flatMap(({ programs }) => programs);
    this.#skeletons = new Set(
      catalog.problems.flatMap(({ skeletons }) => Object.values(skeletons)),
    );
    this.maze.value = { ...this.maze.peek(), text: catalog.examples[0].text };
  }

  /**
   * The only way to another maze. Nothing of the old one's stays; the program, the solver and the
   * view do, unless these fields bring their own.
   * @param {Partial<Doc> & {text: string}} fields
   * @param {Opening} opening
   */
  open(fields, opening = {}) {
    const serial = ++this.#serial;
    batch(() => {
      this.#remember();
      this.ownSolver = opening.ownSolver ?? this.ownSolver;
      if (fields.algorithm !== undefined) this.#solvers.set(serial, fields.algorithm);
      this.#arrive({ ...overlaid(MAZE, fields), id: serial, revision: serial }, opening);
      if (this.hasProgram(fields) || !this.hasProgram(this.program.peek()))
        this.program.value = overlaid(this.program.peek(), fields);
      if (fields.solver) this.solver.value = overlaid(SOLVER, fields);
      this.view.value = overlaid(this.view.peek(), fields);
    });
    this.endGesture();
  }

  /**
   * For slow work, whose result must not replace a maze that the user has opened since.
   * @returns {() => boolean} whether another has been opened after this call
   */
  watchOvertaking() {
    const { id } = this.maze.peek();
    return () => this.maze.peek().id !== id;
  }

  /** @param {string} title */
  openExample(title) {
    const example = this.#catalog.examples.find((example) => example.title === title);
    if (!example) return;
    const [{ options, text, rules }, [program]] = [example, example.programs];
    const lesson = program && { algorithm: program.name, panel: "code", unit: "lines" };
    this.open({ ...options, text, rules, ...lesson }, program ? { step: 0 } : {});
  }

  /**
   * Change the maze. Changes of one gesture are undone together.
   * @param {Partial<typeof MAZE>} patch
   * @param {string | symbol} gesture a pause ends one that is named; a symbol is one drag, however slow
   */
  edit(patch, gesture = "") {
    const last = this.#gesture;
    const paused = typeof gesture === "string" && performance.now() - last.at > PAUSE_MS;
    batch(() => {
      if (!gesture || gesture !== last.name || paused) this.#remember();
      this.select(patch);
    });
    this.beginGesture(gesture);
  }

  /**
   * Look at another part of the maze. That is nothing to undo.
   * @param {Partial<typeof MAZE>} patch
   */
  select(patch) {
    const maze = this.maze.peek();
    const rewritten = patch.text !== undefined && patch.text !== maze.text;
    // A text that has changed is no longer what its picture shows.
    const picture = rewritten ? "" : maze.picture;
    const revision = rewritten ? ++this.#serial : maze.revision;
    this.maze.value = { ...maze, picture, ...patch, revision };
  }

  /** Edits of this gesture that follow soon belong to the last change. @param {string | symbol} name */
  beginGesture(name) {
    this.#gesture = { name, at: performance.now() };
  }

  /** What follows gets a new entry in the history, and the present one stays as it is. */
  keepApart() {
    this.opening.value = { keep: true };
  }

  endGesture() {
    this.beginGesture("");
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {Partial<typeof VIEW>} patch */
  setView(patch) {
    const { algorithm } = patch;
    // A lesson's program is for its maze alone.
    if (algorithm && this.#lessons.some(({ name }) => name === algorithm))
      this.#solvers.set(this.maze.peek().id, algorithm);
    else if (algorithm !== undefined) {
      this.ownSolver = algorithm;
      this.#solvers.clear(); // or Undo would take the choice back
    }
    this.view.value = { ...this.view.peek(), ...patch };
  }

  /**
   * @param {Partial<typeof PROGRAM>} patch
   * @param {boolean} replaces whether this is another program, so that the old one must be kept
   */
  setProgram(patch, replaces = false) {
    batch(() => {
      const program = { ...this.program.peek(), ...patch };
      if (replaces && this.hasProgram(this.program.peek()))
        this.opening.value = { keep: this.hasProgram(program) || !this.example.peek() };
      this.program.value = program;
    });
  }

  /**
   * @param {Partial<typeof SOLVER>} patch
   * @param {boolean} replaces likewise
   */
  setSolver(patch, replaces = false) {
    batch(() => {
      if (replaces && this.isOwnSolver(this.solver.peek().solver))
        this.opening.value = { keep: this.isOwnSolver(patch.solver) || !this.example.peek() };
      this.solver.value = { ...this.solver.peek(), ...patch };
    });
  }

  /** Whether it is more than one of ours, unchanged. @param {string | undefined} code */
  isOwnSolver(code) {
    const { solvers, starter } = this.#catalog;
    const isOurs =
      code === starter || [...solvers, ...this.#lessons].some((one) => one.source === code);
    return Boolean(code?.trim()) && !isOurs;
  }

  /** @param {string | undefined} code */
  isOwnCode(code) {
    return Boolean(code?.trim()) && !this.#skeletons.has(code ?? "");
  }

  /** Whether anything in Check is the user's. @param {Partial<typeof PROGRAM>} fields */
  hasProgram({ code, accepted = "", sample = "" }) {
    return this.isOwnCode(code) || /\S/.test(accepted + sample);
  }

  /** @param {string} text */
  #exampleOf(text) {
    return this.#catalog.examples.find((example) => example.text === text);
  }

  /**
   * @param {Maze} maze
   * @param {Opening} opening
   */
  #arrive(maze, opening) {
    const isOwn = /\S/.test(maze.text) ? !this.#exampleOf(maze.text) : Boolean(maze.picture);
    const worthKeeping = opening.fromLink || isOwn;
    this.maze.value = maze;
    this.opening.value = { keep: !opening.draft && worthKeeping, ...opening };
    const algorithm = this.#solvers.get(maze.id) ?? this.ownSolver;
    this.view.value = { ...this.view.peek(), algorithm };
  }

  #remember() {
    this.past.value = bounded([...this.past.peek(), this.maze.peek()]);
    this.future.value = [];
  }

  /**
   * @param {Signal<Maze[]>} from
   * @param {Signal<Maze[]>} to
   */
  #travel(from, to) {
    const [now, target] = [this.maze.peek(), from.peek().at(-1)];
    if (!target) return;
    this.endGesture();
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), now];
      // Going back to another maze opens it, so that it does not overwrite this one's entry.
      if (target.id === now.id) this.maze.value = target;
      else this.#arrive(target, {});
    });
  }
}

/** @param {Maze[]} history */
function bounded(history) {
  let size = 0;
  const tooOld = history.findLastIndex((maze, at) => {
    if (maze.revision !== history[at + 1]?.revision) size += maze.text.length + maze.picture.length;
    return size > MOST_UNDO_TEXT && at < history.length - 1;
  });
  return history.slice(tooOld + 1).slice(-MOST_UNDOS);
}
