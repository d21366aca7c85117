// Makes mazes, and puts their making on the timeline.
import { signal } from "@preact/signals";
import { Player } from "./player.js";

export class Generating {
  /** @type {import("@preact/signals").Signal<import("../bridge.js").Recipe>} */
  recipe = signal({ generator: "backtracker", size: [1, 12, 18], seed: 1, loops: 0, costs: false });
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Partial<import("../bridge.js").Recipe>} patch */
  amend(patch) {
    this.recipe.value = { ...this.recipe.peek(), ...patch };
  }

  /** @param {boolean} watch */
  async generate(watch) {
    const { python, notices, work, answers, playback } = this.#session;
    const overtaken = work.watchOvertaking();
    const making = python.ask("generate", { recipe: this.recipe.peek(), watch });
    const made = await notices.reporting("generate", making);
    if (!made || overtaken()) return;
    work.open({ text: made.text, name: made.name });
    if (watch && !made.trace)
      notices.show("generate", { text: "This one has too many steps to watch." });
    if (!made.trace) return;
    const { revision } = work.maze.peek();
    await answers.whenSettled().catch(() => {});
    const stillShown = work.maze.peek().revision === revision && work.view.peek().panel === "make";
    if (stillShown && String(answers.maze.peek().shape) === String(made.bare.shape))
      playback.load([new Player(made.trace, made.bare)]);
  }
}
