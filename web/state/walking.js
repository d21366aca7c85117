// The user's own walk through the maze. Python says which moves there are from each state.
import { computed, signal } from "@preact/signals";
import { cellsIn } from "./cells.js";
import { attempt } from "./storage.js";

/** @import { Maze, Way } from "../bridge.js" */
/**
 * @typedef {object} Walk
 * @property {Maze} maze
 * @property {number[]} cells with those that a move passes through
 * @property {string[]} letters of its moves
 * @property {number} steps
 * @property {number} cost
 * @property {Way[]} ways from where it stands
 * @property {string} remark on the last move
 * @property {string} ending "out", "burnt", or empty while it goes on
 * @property {string} bumped the move that was last refused, until another is made
 */

const SWIPE = 0.5; // cells
const KEY = "mazewalk.walk";

export class Walking {
  #session;
  /** @type {import("@preact/signals").Signal<Walk | null>} */
  #last = signal(null);
  /** Keys may come faster than Python answers, so moves wait their turn. */
  #moves = Promise.resolve();
  /** A walk ends when its maze changes. */
  walk = computed(() =>
    this.#last.value?.maze === this.#session.answers.maze.value ? this.#last.value : null,
  );
  arrived = computed(() => this.walk.value?.ending === "out");
  nearOnly = signal(false);
  /** @type {{maze: string, from: number, letters: string[], nearOnly: boolean} | null} The walk that a reload cut short. */
  #unfinished;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    const { host } = session;
    this.#unfinished = attempt(() => JSON.parse(host.sessionStorage.getItem(KEY) ?? "null"));
    host.addEventListener("pagehide", () =>
      attempt(() => host.sessionStorage.setItem(KEY, JSON.stringify(this.#toKeep()))),
    );
  }

  #toKeep() {
    const walk = this.walk.peek();
    if (!walk) return this.#unfinished;
    const { maze, cells, letters } = walk;
    return { maze: likeness(maze), from: cells[0], letters, nearOnly: this.nearOnly.peek() };
  }

  /** Begin, or after a reload make the same moves again. */
  async resume() {
    const { answers } = this.#session;
    if (!answers.settled.peek()) return;
    const kept = this.#unfinished;
    if (kept?.maze !== likeness(answers.maze.peek())) return this.begin();
    this.nearOnly.value = kept.nearOnly;
    await this.begin(kept.from);
    await Promise.all(kept.letters.map((letter) => this.go(letter)));
  }

  /** @param {number} [start] one of several */
  async begin(start) {
    const { answers } = this.#session;
    if (!answers.settled.peek()) return;
    const maze = answers.maze.peek();
    const from = start ?? maze.start;
    const ways = await this.#waysFrom(from, 0);
    const ending = from === maze.start && answers.opened.peek()?.answer.steps === 0 ? "out" : "";
    if (!ways) return;
    const walk = { maze, cells: [from], letters: [], steps: 0, cost: 0, remark: "", bumped: "" };
    this.#last.value = { ...walk, ways, ending };
    this.#unfinished = null;
  }

  /**
   * @param {number} state
   * @param {number} steps
   */
  #waysFrom(state, steps) {
    const { answers, python } = this.#session;
    const question = answers.question.peek();
    return python.ask("ways", { question, state, steps }).catch(() => null);
  }

  stop() {
    this.#session.python.cancel("ways");
    this.#last.value = null;
  }

  /** @param {string} letter */
  go(letter) {
    this.#moves = this.#moves.then(() => this.#move(letter));
    return this.#moves;
  }

  /** @param {string} letter */
  async #move(letter) {
    const now = this.walk.peek();
    if (!now || now.ending) return;
    const way = now.ways.find((way) => way.letter === letter);
    if (!way) {
      this.#last.value = { ...now, bumped: letter };
      return;
    }
    const steps = now.steps + 1;
    const ways = await this.#waysFrom(way.to, steps);
    if (!ways || this.walk.peek() !== now) return;
    const { remark, ending } = way;
    const [cells, cost] = [[...now.cells, ...way.passing, way.to], now.cost + way.cost];
    const letters = [...now.letters, letter];
    this.#last.value = { ...now, cells, letters, steps, cost, ways, remark, ending, bumped: "" };
  }

  /**
   * A swipe is one move, and so is a tap on where a move leads. Before any, a tap picks a start.
   * @param {import("../views/gestures.js").Spot} from
   * @returns {import("../views/gestures.js").Drag}
   */
  swipe(from) {
    let to = from;
    return {
      move(spot) {
        to = spot;
      },
      end: () => {
        const [x, y] = [to.x - from.x, to.y - from.y];
        const walk = this.walk.peek();
        const cells = walk ? cellsIn(walk.maze.shape) : 1;
        const tapped = walk?.ways.find((way) => way.to % cells === from.cell % cells);
        if (Math.hypot(x, y) >= SWIPE)
          this.go(Math.abs(x) > Math.abs(y) ? "LR"[+(x > 0)] : "UD"[+(y > 0)]);
        else if (!walk?.steps && walk?.maze.rules?.starts?.[from.cell]) this.begin(from.cell);
        else if (tapped) this.go(tapped.letter);
      },
    };
  }
}

/** Enough to tell that a reload came back to the same maze. @param {Maze} maze */
const likeness = ({ shape, start, goals }) => JSON.stringify([shape, start, goals[0]]);
