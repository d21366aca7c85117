// What typed and pasted text does: open another maze, or edit this one.
import { computed } from "@preact/signals";
import { questionOf } from "./answers.js";
import { MAZE, overlaid } from "./fields.js";
import { linkIn } from "./link.js";

/**
 * The text on either side of the selection.
 * @typedef {{before: string, after: string}} Caret
 */

/** @param {string} text */
export const withPlainLineEnds = (text) => text.replace(/\r\n?/g, "\n");

/** @param {string} text */
const looksLikeSvg = (text) => /<svg[\s>]/.test(text.slice(0, 4000));

/** @param {Caret} caret */
export const coversAll = ({ before, after }) => !/\S/.test(before) && !/\S/.test(after);

export class Pasting {
  #session;
  /** What was last copied or cut from this maze's own text. */
  #copied = { id: -1, text: "" };

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** However an SVG of ours gets into the box, the maze that it carries takes its place. */
  start() {
    const { work, python } = this.#session;
    computed(() => work.maze.value.text).subscribe(async (text) => {
      if (!looksLikeSvg(text)) return;
      // Reading the text says what is wrong with one that has lost its maze.
      const fields = await python.ask("unpack_svg", { text }).catch(() => null);
      if (fields && work.maze.peek().text === text) work.select(fields);
    });
  }

  /** @param {string} text */
  copied(text) {
    this.#copied = { id: this.#session.work.maze.peek().id, text };
  }

  /**
   * @param {string} text all that the box now holds
   * @param {boolean} replaced whether none of the old text is left
   */
  typed(text, replaced) {
    const { work } = this.#session;
    if (this.#refuses(text)) return;
    if (!replaced && /\S/.test(text)) return work.edit({ text, origin: [] }, "typing");
    this.#open(text);
    work.beginGesture("typing"); // the rest of what is being typed belongs to it
  }

  /**
   * @param {string} pasted
   * @param {Caret} [caret] where in the box; none for a paste elsewhere on the page
   * @returns {boolean} whether it was dealt with; if not, it is for the box to insert
   */
  paste(pasted, caret) {
    const { work } = this.#session;
    if (this.#refuses(pasted)) return true;
    const maze = work.maze.peek();
    const ownText = this.#copied.id === maze.id && this.#copied.text === withPlainLineEnds(pasted);
    const untouched = work.example.peek() || !/\S/.test(maze.text);
    const severalRows = /\S[^\S\r\n]*[\r\n]\s*\S/.test(pasted);
    if (linkIn(pasted) || (caret && coversAll(caret)) || (untouched && !ownText))
      this.#open(pasted);
    else if (!caret || (severalRows && !ownText)) this.#openInstead(maze, pasted, caret);
    else {
      work.endGesture();
      if (!ownText) this.#reconsider(maze, pasted, caret);
      return false;
    }
    return true;
  }

  /** Before it is in the document: the box, the history and Python would each hold a copy. */
  #refuses(/** @type {string} */ text) {
    const { catalog, notices } = this.#session;
    if (text.length <= catalog.limits.text) return false;
    const refusal = `That text is too large: the limit is ${catalog.limits.text >> 20} MB.`;
    notices.show("paste", { text: refusal, trouble: true });
    return true;
  }

  /** @param {string} text */
  #open(text) {
    const { work, navigation } = this.#session;
    const link = linkIn(text);
    if (link) navigation.openLink(link);
    else work.open({ text });
  }

  /**
   * One line goes in at once, as most are parts of a row. If Python finds it to be a whole maze,
   * it comes out again and opens.
   * @param {import("./work.js").Maze} maze
   * @param {string} line
   * @param {Caret} caret
   */
  async #reconsider(maze, line, caret) {
    const { python, work } = this.#session;
    const whole = await python.ask("is_whole_maze", { line }).catch(() => false);
    const spliced = caret.before + withPlainLineEnds(line) + caret.after;
    if (!whole || work.past.peek().at(-1) !== maze || work.maze.peek().text !== spliced) return;
    work.undo();
    this.#openInstead(maze, line, caret);
  }

  /**
   * @param {import("./work.js").Maze} old
   * @param {string} pasted
   * @param {Caret} [caret]
   */
  #openInstead(old, pasted, caret) {
    const { work, notices } = this.#session;
    work.open({ text: pasted });
    const actions = [
      { label: "Add it as another case instead", run: () => this.#addCase(old, caret) },
    ];
    if (caret) actions.push(this.#insertAction(old, caret));
    const text = "The paste opened as a new maze. The last one is under File.";
    notices.show("paste", { text, actions });
  }

  /**
   * @param {import("./work.js").Maze} old
   * @param {Caret} caret
   */
  #insertAction(old, { before, after }) {
    const { work } = this.#session;
    const run = async () => {
      const text = before + withPlainLineEnds(work.maze.peek().text) + after;
      work.open({ ...overlaid(MAZE, old), text });
    };
    return { label: "Insert it at the cursor", run };
  }

  /**
   * @param {import("./work.js").Maze} old
   * @param {Caret} [caret]
   */
  async #addCase(old, caret) {
    const { work, python, notices } = this.#session;
    const overtaken = work.watchOvertaking();
    const request = { question: questionOf(old), pasted: work.maze.peek().text };
    const joined = await notices.reporting("paste", python.ask("add_case", request));
    const refusal = notices.shown.peek().paste;
    if (overtaken()) return;
    if (joined) work.open({ ...overlaid(MAZE, old), ...joined });
    else if (refusal && caret)
      notices.show("paste", { ...refusal, actions: [this.#insertAction(old, caret)] });
  }
}
