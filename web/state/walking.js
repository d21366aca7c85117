// The user's own walk through the maze. Python says which moves each cell allows.
import { computed, signal } from "@preact/signals";

/**
 * @typedef {import("../bridge.js").Exits & {maze: import("../bridge.js").Maze, cells: number[], bumped: boolean}} Walk
 */

const SWIPE = 0.5; // cells

export class Walking {
  #session;
  /** @type {import("@preact/signals").Signal<Walk | null>} */
  #last = signal(null);
  /** A walk ends when its maze changes. */
  walk = computed(() =>
    this.#last.value?.maze === this.#session.answers.maze.value ? this.#last.value : null,
  );
  arrived = computed(() => {
    const walk = this.walk.value;
    return Boolean(walk?.maze.goals.includes(walk.cells.at(-1) ?? -1));
  });
  nearOnly = signal(false);

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  async begin() {
    const { answers, python } = this.#session;
    if (!answers.settled.peek()) return;
    const maze = answers.maze.peek();
    const rules = await python
      .ask("exits", { question: answers.question.peek() })
      .catch(() => null);
    this.#last.value = rules && { ...rules, maze, cells: [maze.start], bumped: false };
  }

  stop() {
    this.#session.python.cancel("exits");
    this.#last.value = null;
  }

  /** @param {string} letter */
  go(letter) {
    const now = this.walk.peek();
    if (!now || this.arrived.peek()) return;
    const [bit, offset] = now.moves[letter] ?? [0, 0];
    const cell = now.cells[now.cells.length - 1];
    const bumped = !(now.exits[cell] & bit);
    this.#last.value = {
      ...now,
      bumped,
      cells: bumped ? now.cells : [...now.cells, cell + offset],
    };
  }

  /**
   * A swipe is one move.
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
        if (Math.hypot(x, y) >= SWIPE)
          this.go(Math.abs(x) > Math.abs(y) ? "LR"[+(x > 0)] : "UD"[+(y > 0)]);
      },
    };
  }
}
