// Short messages that belong to no panel.
import { signal } from "@preact/signals";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {boolean} [trouble]
 * @property {{label: string, run(): void}[]} [actions]
 */

const FADE_MS = 5000;

/** @type {import("@preact/signals").Signal<Record<string, Notice>>} */
export const notices = signal({});

/**
 * Show a notice in place of the last one on its topic. Plain good news goes by itself.
 * @param {string} topic
 * @param {Notice} notice
 */
export function notify(topic, notice) {
  notices.value = { ...notices.peek(), [topic]: notice };
  if (notice.trouble || notice.actions?.length) return;
  setTimeout(() => notices.peek()[topic] === notice && dismiss(topic), FADE_MS);
}

/** @param {string} topic */
export function dismiss(topic) {
  const { [topic]: gone, ...rest } = notices.peek();
  if (gone) notices.value = rest;
}
