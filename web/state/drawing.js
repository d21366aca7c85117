// Strokes and sizes become edits of the text. Python makes each edit, so they wait their turn, and
// the strokes that a gesture adds meanwhile go together in the next.
import { batch, computed, signal } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";
import { asFailure } from "./answers.js";

/** @import { Signal } from "@preact/signals" */
/** @typedef {[string, number, number]} Stroke what to do, to which cell, and with what */
/** @typedef {{add(stroke: Stroke): void, lift(): void}} Pen one gesture, and so one step of Undo */
/**
 * @typedef {object} Change
 * @property {string | symbol} gesture
 * @property {import("./work.js").Maze} maze the one that it was meant for
 * @property {Stroke[]} strokes those not yet sent
 * @property {number[]} [shape] of the picture that they were drawn on
 * @property {Promise<void>} [lifted] when there will be no more
 * @property {{axis: number, length: number}} [resize]
 * @property {string} [to] another format
 */

/** The topic of the notice that stands under the picture. */
export const REMARK = "remark";
export const UNREAD = "The text does not read as a maze now. Mend it or undo, and then draw.";

export class Drawing {
  brushCost = signal(5);
  brushHeight = signal(1);
  /** @type {Signal<import("../bridge.js").Piece | null>} */
  piece = signal(null);
  #session;
  /** The first is being made. @type {Signal<Change[]>} */
  #queue = signal([]);
  /** @type {Promise<void> | null} */
  #draining = null;
  /** The gesture that is drawing now. @type {Change | null} */
  #underHand = null;
  /** The last revision that strokes made. It has the picture's shape, even before it is read. */
  #stroked = -1;
  /** The id of the last maze that was drawn on. Its text as it came has an entry of its own. */
  #drawnOn = -1;

  /** The maze's size, as it will be if the changes that wait are made. */
  size = computed(() =>
    this.#queue.value.reduce(
      (size, { resize }) => (resize ? size.with(resize.axis, resize.length) : size),
      [...this.#session.answers.maze.value.shape],
    ),
  );

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * Open a blank maze, with the wall tool in hand.
   * @param {number[]} size
   * @param {boolean} thin
   */
  async openBlank(size, thin) {
    const { python, notices, work, pointer } = this.#session;
    const overtaken = work.watchOvertaking();
    const blank = await notices.reporting("edit", python.ask("blank", { size, thin }));
    if (!blank || overtaken()) return;
    work.open(blank, { step: null });
    pointer.take("wall");
  }

  /** Why something was not done, or not quite. @param {string} text */
  remark(text) {
    this.#session.notices.show(REMARK, { text });
  }

  #clearNotices() {
    for (const topic of [REMARK, "edit"]) this.#session.notices.dismiss(topic);
  }

  /** @returns {Pen} */
  pen() {
    const { work, answers } = this.#session;
    let lift = () => {};
    /** @type {Change} */
    const change = {
      gesture: Symbol(),
      maze: work.maze.peek(),
      strokes: [],
      shape: answers.maze.peek().shape,
      lifted: new Promise((resolve) => {
        lift = resolve;
      }),
    };
    let last = "";
    this.#clearNotices();
    return {
      add: (stroke) => {
        if (String(stroke) === last) return;
        last = String(stroke);
        change.strokes.push(stroke);
        this.#underHand = change;
        this.#enqueue(change);
      },
      lift: () => {
        this.#underHand = null;
        lift();
      },
    };
  }

  /**
   * @param {number} cell
   * @param {number} side
   */
  toggleWall(cell, side) {
    const { walls } = this.#session.answers.maze.peek();
    const pen = this.pen();
    pen.add([(walls?.[cell] ?? 0) & side ? "clear" : "build", cell, side]);
    pen.lift();
  }

  /**
   * One axis at a time, so that a refused length takes no other with it.
   * @param {number} axis
   * @param {number} length
   */
  resize(axis, length) {
    const { work } = this.#session;
    const resize = { axis, length };
    const last = this.#queue.peek().slice(1).at(-1);
    this.#clearNotices();
    batch(() => {
      if (last?.resize?.axis === axis) this.#drop(last);
      this.#enqueue({ gesture: `resize ${axis}`, maze: work.maze.peek(), strokes: [], resize });
    });
  }

  /** If a gesture is not yet all in the text, when it will be. */
  get unfinished() {
    return this.#underHand?.lifted?.then(() => this.#draining) ?? this.#draining;
  }

  /** The last gesture may still be on its way, and it is the one to take back. */
  async undo() {
    if (this.#draining) await this.#draining;
    this.#session.work.undo();
  }

  /** @param {Change} change */
  #enqueue(change) {
    if (!this.#queue.peek().includes(change)) this.#queue.value = [...this.#queue.peek(), change];
    this.#draining ??= this.#drain();
  }

  /** @param {Change} change */
  #drop(change) {
    this.#queue.value = this.#queue.peek().filter((other) => other !== change);
  }

  async #drain() {
    while (this.#queue.peek().length) {
      const [change] = this.#queue.peek();
      const strokes = change.strokes.splice(0);
      try {
        await this.#make(change, strokes);
      } catch (error) {
        if (error instanceof Cancelled) this.#queue.value = [];
        else await this.#refuse(change, strokes, error);
      }
      if (!change.strokes.length) this.#drop(change);
    }
    this.#draining = null;
  }

  /** @param {Change} change */
  #isStillShown({ maze }) {
    const now = this.#session.work.maze.peek();
    return now.id === maze.id && now.case === maze.case;
  }

  /**
   * @param {Change} change
   * @param {Stroke[]} strokes
   */
  async #make(change, strokes) {
    const { python, answers, work, pointer, playback } = this.#session;
    const { gesture, resize, to } = change;
    if (work.maze.peek().revision !== this.#stroked && !answers.settled.peek())
      await answers.whenSettled();
    if (!this.#isStillShown(change)) return;
    const [question, { shape }] = [answers.question.peek(), answers.maze.peek()];
    if (change.shape && String(change.shape) !== String(shape))
      return this.remark("The maze changed its size under that stroke. Draw it again.");

    const size = resize && shape.with(resize.axis, resize.length);
    const { fields, remark } = await python.ask("edit", { question, strokes, size, to });
    if (!this.#isStillShown(change)) return;
    const maze = work.maze.peek();
    if (maze.revision !== question.revision)
      return this.remark("The text changed before that could be written. Try it again.");

    if (to) {
      // In another format it is another text, perhaps without its other cases.
      const tool = pointer.tool.peek();
      work.open({ ...fields, name: maze.name, moves: maze.moves }, { step: null });
      pointer.take(tool);
    } else if (alters(fields, maze, strokes)) {
      playback.resume.value = playback.restingStep.peek();
      batch(() => {
        if (this.#drawnOn !== maze.id) work.keepApart();
        work.edit(fields, gesture);
      });
      this.#drawnOn = maze.id;
      if (!resize) this.#stroked = work.maze.peek().revision;
    }
    if (remark) this.remark(remark);
    // The fields hold the new size until the picture has it. A failure has its own place.
    if (resize) await answers.whenSettled().catch(() => {});
  }

  /**
   * The notice waits for the end of the gesture, so that it moves nothing under the hand, and so
   * that its offers draw all of it.
   * @param {Change} change
   * @param {Stroke[]} sent
   * @param {unknown} error
   */
  async #refuse(change, sent, error) {
    const { answers, notices } = this.#session;
    await change.lifted;
    const strokes = [...sent, ...change.strokes.splice(0)];
    if (!this.#isStillShown(change)) return;
    if (answers.failure.peek()) return this.remark(UNREAD);
    const { message, fixes } = asFailure(error);
    const actions = fixes.map(({ label, value }) => ({
      label,
      run: () => this.#enqueue({ ...change, strokes: [...strokes], to: value }),
    }));
    notices.show("edit", { text: message, trouble: true, actions });
  }
}

/**
 * With the same text, only an end that is kept beside it can have moved.
 * @param {import("../bridge.js").MazeFields} fields
 * @param {import("./work.js").Maze} maze
 * @param {Stroke[]} strokes
 */
function alters(fields, maze, strokes) {
  const moved = (/** @type {"start" | "goal"} */ end) =>
    strokes.some(([action]) => action === end) &&
    end in fields &&
    String(fields[end]) !== String(maze[end]);
  return fields.text !== maze.text || moved("start") || moved("goal");
}
