// Short messages that belong to no panel.
import { signal } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {boolean} [trouble]
 * @property {boolean} [lasting] whether it stays when another maze is opened
 * @property {{label: string, run(): void}[]} [actions]
 */

const FADE_MS = 6000;

export class Notices {
  /** @type {import("@preact/signals").Signal<Record<string, Notice>>} */
  shown = signal({});

  /**
   * Show a notice in place of the last one on its topic. Plain good news goes by itself.
   * @param {string} topic
   * @param {Notice} notice
   */
  show(topic, notice) {
    this.shown.value = { ...this.shown.peek(), [topic]: notice };
    if (notice.trouble || notice.actions?.length) return;
    setTimeout(() => this.shown.peek()[topic] === notice && this.dismiss(topic), FADE_MS);
  }

  /** @param {string} topic */
  dismiss(topic) {
    const { [topic]: gone, ...rest } = this.shown.peek();
    if (gone) this.shown.value = rest;
  }

  /** Drop those about the maze that was open. */
  sweep() {
    for (const [topic, notice] of Object.entries(this.shown.peek()))
      if (!notice.lasting) this.dismiss(topic);
  }

  /**
   * The result of some work; or null, and a notice of what went wrong.
   * @template T
   * @param {string} topic
   * @param {Promise<T>} work
   * @param {string} [prefix]
   */
  async reporting(topic, work, prefix = "") {
    try {
      this.dismiss(topic);
      return await work;
    } catch (error) {
      if (error instanceof Cancelled) return null;
      const text = prefix + /** @type {Error} */ (error).message;
      this.show(topic, { text, trouble: true });
      return null;
    }
  }
}
