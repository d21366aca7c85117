// Strokes on the picture become edits of the text. Python makes each edit; they go one at a time,
// and the strokes drawn meanwhile go together in the next.
import { signal } from "@preact/signals";
import { Refusal } from "../runtime/interpreter.js";
import { cellsIn } from "./cells.js";
import { Side } from "./events.js";

/** @import { Drag, Spot } from "../views/gestures.js" */
/** @typedef {[string, number, number]} Stroke what to do, to which cell, and with what */

export class Drawing {
  brushCost = signal(5);
  brushHeight = signal(1);
  /** @type {import("@preact/signals").Signal<import("../bridge.js").Piece>} */
  piece = signal({ kind: "", label: "" });
  #session;
  /** @type {Stroke[]} */
  #waiting = [];
  #sending = false;
  #gesture = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {{strokes?: Stroke[], size?: number[], to?: string}} change */
  async #send(change, question = this.#session.answers.question.peek()) {
    const { python, notices, work } = this.#session;
    try {
      const { fields } = await python.ask("edit", { question, ...change });
      notices.dismiss("edit");
      const { revision, case: watched, name, moves } = work.maze.peek();
      if (revision !== question.revision || watched !== question.case) this.#waiting = [];
      // In another format it is another text, perhaps without its other cases.
      else if (change.to) work.open({ ...fields, name, moves });
      else work.edit(fields, `stroke ${this.#gesture}`);
    } catch (error) {
      this.#waiting = [];
      if (!(error instanceof Refusal)) return;
      const actions = error.failure.fixes.map(({ label, value }) => ({
        label,
        run: () => this.#send({ ...change, to: value }, question),
      }));
      notices.show("edit", { text: error.message, trouble: true, actions });
    }
  }

  /** @param {Stroke} next */
  async #stroke(next) {
    if (next[1] < 0 || String(this.#waiting.at(-1)) === String(next)) return;
    this.#waiting.push(next);
    if (this.#sending) return;
    this.#sending = true;
    while (this.#waiting.length) await this.#send({ strokes: this.#waiting.splice(0) });
    this.#sending = false;
  }

  /** @param {number[]} size */
  resize(size) {
    this.#gesture++;
    return this.#send({ size });
  }

  /**
   * @param {number} cell
   * @param {number} side
   */
  toggleWall(cell, side) {
    const { walls } = this.#session.answers.maze.peek();
    this.#gesture++;
    this.#stroke([(walls?.[cell] ?? 0) & side ? "clear" : "build", cell, side]);
  }

  /**
   * @param {"start" | "goal"} end
   * @param {number} from
   * @returns {(cell: number) => void}
   */
  endMover(end, from) {
    this.#gesture++;
    let at = from;
    return (cell) => {
      const { start, goals } = this.#session.answers.maze.peek();
      if (end === "goal" && (cell === start || (cell !== from && goals.includes(cell)))) return;
      this.#stroke([end, cell, at]);
      at = cell;
    };
  }

  /**
   * @param {string} tool "wall", "erase", "cost", "height", "piece" or "stairs"
   * @param {Spot} first
   * @returns {Drag}
   */
  brush(tool, first) {
    const { walls, cells, shape, rules } = this.#session.answers.maze.peek();
    /**
     * @param {Spot} spot
     * @param {number} reach how near an edge counts as on it
     */
    const dab = ({ cell, x, y }, reach) => {
      if (tool === "cost") return this.#stroke(["cost", cell, this.brushCost.peek()]);
      if (tool === "height") return this.#stroke(["height", cell, this.brushHeight.peek()]);
      const hasPiece = rules?.pieces?.[cell % cellsIn(shape)] || rules?.starts?.[cell];
      if (tool === "erase" && hasPiece && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.35)
        return this.#stroke(["cost", cell, 1]);
      if (!walls || (tool === "erase" && !cells[cell]))
        return this.#stroke(["cost", cell, tool === "wall" ? 0 : 1]);
      const [right, down] = [(x % 1) - 0.5, (y % 1) - 0.5];
      const [across, along] = [Math.abs(right), Math.abs(down)].sort((a, b) => b - a);
      // Near a post it is unclear which wall is meant.
      if (0.5 - across > reach || along > reach) return;
      const side =
        Math.abs(right) > Math.abs(down)
          ? right > 0
            ? Side.EAST
            : Side.WEST
          : down > 0
            ? Side.SOUTH
            : Side.NORTH;
      return this.#stroke([tool === "wall" ? "build" : "clear", cell, side]);
    };
    if (tool === "stairs") {
      this.toggleWall(first.cell, Side.NEXT);
      return { move() {}, end() {} };
    }
    this.#gesture++;
    if (tool === "piece") {
      const { kind, label } = this.piece.peek();
      this.#stroke([`piece ${kind}`, first.cell, label.charCodeAt(0)]);
      return { move() {}, end() {} };
    }
    let last = first;
    if (!walls || tool === "cost" || tool === "height") dab(first, 0.5);
    return {
      move(to) {
        // A fast pointer reports few places, so fill in the line between them.
        const parts = Math.ceil(Math.hypot(to.x - last.x, to.y - last.y) * 6);
        for (let part = 0; part <= parts && parts; part++) {
          const [x, y] = [
            last.x + ((to.x - last.x) * part) / parts,
            last.y + ((to.y - last.y) * part) / parts,
          ];
          dab({ ...to, cell: to.layout.cellAt(x, y), x, y }, 0.25);
        }
        last = to;
      },
      end: () => walls && Math.hypot(first.x - last.x, first.y - last.y) < 0.2 && dab(first, 0.5),
    };
  }
}
