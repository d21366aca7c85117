// What the user is pointing at, and with which tool.
import { batch, signal } from "@preact/signals";
import { brush, isInMiddle } from "./brushes.js";
import { REMARK, UNREAD } from "./drawing.js";
import { dragEnd, hasManyGoals } from "./ends.js";

/** @import { Drag, Spot } from "../views/gestures.js" */
/** @import { End } from "./ends.js" */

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
  /** "" moves the view, as does "size"; "start" and "goal" place that end; the rest are brushes. */
  tool = signal("");
  /** The end that a finger has picked up. @type {import("@preact/signals").Signal<End | null>} */
  carried = signal(null);
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether a press on the picture changes the text. */
  get draws() {
    return this.tool.value !== "" && this.tool.value !== "size";
  }

  /** @param {string} tool */
  take(tool) {
    batch(() => {
      this.tool.value = tool;
      this.carried.value = null;
      this.#session.notices.dismiss(REMARK);
    });
  }

  /** Let go of the last maze's cells, and put the tool down: the next maze is not yet a drawing. */
  release() {
    this.hovered.value = this.picked.value = -1;
    this.#session.drawing.piece.value = null;
    this.take("");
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
   * @param {boolean} finger which may be about to scroll, unless it holds a tool
   * @returns {Drag | null}
   */
  grab(spot, finger = false) {
    const session = this.#session;
    const [tool, end] = [this.tool.peek(), this.#endAt(spot.cell)];
    if (!this.draws) {
      if (session.walking.walk.peek()) return session.walking.swipe(spot);
      return end && !finger && this.canChange() ? dragEnd(session, end, spot.cell, false) : null;
    }
    if (!this.canChange()) return null;
    if (tool === "start" || tool === "goal") return this.#place(tool, spot, finger);
    const maze = session.answers.maze.peek();
    // Where goals are many, as Pac-Man's pellets are, a brush paints over them.
    const isOneOfMany = end === "goal" && hasManyGoals(maze);
    const isOnEnd = end && !isOneOfMany && (!maze.walls || isInMiddle(spot));
    return isOnEnd ? this.#dragOrPaint(end, spot) : brush(session, spot, finger);
  }

  /** Whether the picture is the text's. If it is not, this says so. */
  canChange() {
    const { answers, drawing } = this.#session;
    if (!answers.outdated.peek()) return true;
    drawing.remark(answers.failure.peek() ? UNREAD : "The maze is still being read.");
    return false;
  }

  /**
   * With no tool, a finger picks an end up with one tap, and puts it down with the next.
   * @param {Spot} spot
   * @param {boolean} finger
   */
  tap(spot, finger) {
    if (this.draws) return;
    const [end, carried] = [this.#endAt(spot.cell), this.carried.peek()];
    this.carried.value = null;
    if (!finger || this.#session.walking.walk.peek() || !(end || carried))
      this.picked.value = spot.cell;
    else if (!this.canChange()) return;
    else if (!carried) this.carried.value = end;
    else if (end !== carried && spot.cell >= 0) {
      const drag = dragEnd(this.#session, carried, -1, false);
      drag.move(spot);
      drag.end();
    }
  }

  /**
   * @param {number} cell
   * @returns {End | null}
   */
  #endAt(cell) {
    const { start, goals } = this.#session.answers.maze.peek();
    return cell < 0 ? null : cell === start ? "start" : goals.includes(cell) ? "goal" : null;
  }

  /**
   * @param {End} end
   * @param {Spot} spot
   * @param {boolean} finger which may be the first of a pinch
   * @returns {Drag}
   */
  #place(end, spot, finger) {
    const drag = dragEnd(this.#session, end, this.#endAt(spot.cell) === end ? spot.cell : -1, true);
    let isDue = finger;
    if (!finger) drag.move(spot);
    return {
      move(to) {
        isDue &&= to.cell === spot.cell;
        if (!isDue) drag.move(to);
      },
      cancel() {
        isDue = false;
      },
      end() {
        if (isDue) drag.move(spot);
        drag.end();
      },
    };
  }

  /**
   * With a brush, an end can still be dragged; a click on it is the brush's.
   * @param {End} end
   * @param {Spot} spot
   * @returns {Drag}
   */
  #dragOrPaint(end, spot) {
    const drag = dragEnd(this.#session, end, spot.cell, true);
    let isClick = true;
    return {
      move(to) {
        isClick &&= to.cell === spot.cell;
        drag.move(to);
      },
      cancel() {
        isClick = false;
      },
      end: () => (isClick ? brush(this.#session, spot, true) : drag).end(),
    };
  }
}
