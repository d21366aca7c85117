// Makes mazes, and puts their making on the timeline.
import { signal } from "@preact/signals";
import { ask, Cancelled } from "../runtime/python.js";
import { replace } from "./document.js";
import { dismiss, notify } from "./notices.js";
import { load } from "./playback.js";
import { Player } from "./player.js";
import { maze, whenSettled } from "./session.js";

export const recipe = signal({
  generator: "backtracker",
  size: [1, 12, 18],
  seed: 1,
  loops: 0,
  costs: false,
});

/**
 * Ask Python, and show a refusal as a notice.
 * @param {string} op
 * @param {Record<string, unknown>} args
 */
export async function tryAsking(op, args) {
  try {
    dismiss(op);
    return await ask(op, args);
  } catch (error) {
    if (!(error instanceof Cancelled))
      notify(op, { text: /** @type {Error} */ (error).message, trouble: true });
    return null;
  }
}

/** @param {boolean} watch */
export async function generate(watch) {
  const made = await tryAsking("generate", { ...recipe.peek(), watch });
  if (!made) return;
  replace(made.text, { moves: "" });
  if (watch && !made.trace) notify("generate", { text: "This one has too many steps to watch." });
  if (!made.trace) return;
  await whenSettled();
  if (String(maze.peek().shape) === String(made.bare.shape))
    load([new Player(made.trace, made.bare)]);
}
