// What the user is pointing at, and with which tool.
import { signal } from "@preact/signals";
import { positionOf } from "./cells.js";

/** @import { Drag, Spot } from "../views/gestures.js" */

export class Pointer {
  /** The cell under the pointer or the keyboard's cursor, or -1. */
  hovered = signal(-1);
  /** The cell whose history is being told, or -1. */
  picked = signal(-1);
  /**
   * A route of the user's own, drawn in place of any other.
   * @type {import("@preact/signals").Signal<import("../bridge.js").Walked | null>}
   */
  trail = signal(null);
  /** "" moves the view; "start" and "goal" place that end; the rest are brushes. */
  tool = signal("");
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * The end that the next click places, if any.
   * @returns {"start" | "goal" | null}
   */
  get placing() {
    const tool = this.tool.value;
    return tool === "start" || tool === "goal" ? tool : null;
  }

  /** Let go of the last maze's cells. */
  release() {
    this.hovered.value = this.picked.value = -1;
    if (this.placing) this.tool.value = "";
  }

  /** Moved ends and an isolated level are those of one case. @param {number} index */
  watchCase(index) {
    const { work, notices } = this.#session;
    const { start, goal, case: watched } = work.maze.peek();
    if (index === watched) return;
    const patch = { case: index, start: null, goal: null, isolate: 0 };
    if (!start && !goal) return work.select(patch);
    work.edit(patch);
    const run = () => work.edit({ case: watched, start, goal, isolate: 0 });
    const text = `Case ${watched + 1} has its own ends again.`;
    notices.show("ends", { text, actions: [{ label: "Back to the ends I moved", run }] });
  }

  /**
   * What a press takes hold of; with nothing, the press pans the view or scrolls the page.
   * @param {Spot} spot
   * @param {boolean} finger which may be about to scroll, and so moves an end only by tapping
   * @returns {Drag | null}
   */
  grab(spot, finger = false) {
    const { answers, walking, drawing } = this.#session;
    if (answers.outdated.peek()) return null;
    if (walking.walk.peek()) return walking.swipe(spot);
    const { placing } = this;
    const end = placing ?? this.#endAt(spot.cell);
    const tool = this.tool.peek();
    if (!end) return tool ? drawing.brush(tool, spot) : null;
    if (spot.cell < 0 || (finger && (placing || !tool))) return null;
    const move = this.#mover(end, placing ? -1 : spot.cell);
    let at = spot.cell;
    if (placing) {
      move(at);
      this.tool.value = "";
    }
    return {
      move({ cell }) {
        if (cell === at || !answers.maze.peek().cells[cell]) return;
        at = cell;
        move(cell);
      },
      end() {},
    };
  }

  /**
   * A finger picks an end up with one tap, and puts it down with the next.
   * @param {Spot} spot
   * @param {boolean} finger
   */
  tap(spot, finger) {
    const { answers, walking } = this.#session;
    const end = this.#endAt(spot.cell);
    if (!finger || answers.outdated.peek() || walking.walk.peek()) this.picked.value = spot.cell;
    else if (this.placing && (end === this.placing || spot.cell < 0)) this.tool.value = "";
    else if (this.placing) this.grab(spot);
    else if (end && !this.tool.peek()) this.tool.value = end;
    else this.picked.value = spot.cell;
  }

  /**
   * @param {number} cell
   * @returns {"start" | "goal" | null}
   */
  #endAt(cell) {
    const { start, goals } = this.#session.answers.maze.peek();
    return cell === start ? "start" : goals.includes(cell) ? "goal" : null;
  }

  /**
   * While making a maze, moving an end changes the text. Otherwise it only asks "what if?".
   * @param {"start" | "goal"} end
   * @param {number} from
   * @returns {(cell: number) => void}
   */
  #mover(end, from) {
    const { work, drawing, playback, answers } = this.#session;
    if (work.view.peek().panel === "make") return drawing.endMover(end, from);
    return (cell) => {
      const position = positionOf(answers.maze.peek().shape, cell);
      playback.resume.value = null;
      // The case in view is another than the one asked for, when that one is bad.
      work.edit({ [end]: position, case: answers.opened.peek()?.watched ?? 0 }, `drag ${end}`);
    };
  }
}
