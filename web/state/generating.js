// Makes mazes, and puts their making on the timeline. The recipe is kept on this device.
import { batch, computed, signal } from "@preact/signals";
import { drawPicture, drawWords } from "../runtime/stencils.js";
import { Player } from "./player.js";
import { like, load, store } from "./storage.js";

const KEY = "mazewalk.recipe";

export class Generating {
  /** @type {import("@preact/signals").Signal<import("../bridge.js").Recipe>} */
  recipe = signal({
    generator: "backtracker",
    size: [1, 12, 18],
    seed: 1,
    loops: 0,
    costs: false,
    shape: "",
    word: "",
  });
  /** Only thin walls can fill a shape. */
  methods = computed(() =>
    this.#session.catalog.generators.filter(({ thin }) => thin || !this.recipe.value.shape),
  );
  #session;
  /** @type {File | undefined} */
  #chosen;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    const stored = load(session.host, KEY) ?? load(session.host, "mazewalk.booklet")?.recipe;
    this.amend({ ...stored, ...like(this.recipe.peek(), stored) });
  }

  start() {
    const { host } = this.#session;
    const loaded = this.recipe.peek();
    // It used to be kept with the booklet, which leaves it out when it is next stored.
    if (!load(host, KEY) && load(host, "mazewalk.booklet")?.recipe) store(host, KEY, loaded);
    this.recipe.subscribe((recipe) => recipe !== loaded && store(host, KEY, recipe));
  }

  /** @param {Partial<import("../bridge.js").Recipe>} patch */
  amend(patch) {
    this.recipe.value = { ...this.recipe.peek(), ...patch };
  }

  /** A shape has one level, and a method that can fill it. @param {string} shape */
  chooseShape(shape) {
    batch(() => {
      this.amend({ shape });
      const [{ generator, size }, methods] = [this.recipe.peek(), this.methods.peek()];
      if (!methods.some(({ name }) => name === generator))
        this.amend({ generator: methods[0].name });
      if (shape) this.amend({ size: size.with(0, 1) });
    });
  }

  /** @param {string} word */
  chooseWord(word) {
    this.amend({ word, letters: drawWords(word, this.#session.catalog.shapes.fontSize) });
  }

  /** @param {File} file */
  async choosePicture(file) {
    const { catalog, notices } = this.#session;
    this.#chosen = file;
    const drawing = drawPicture(file, catalog.shapes.pictureSide, catalog.limits.pixels);
    const picture = await notices.reporting("generate", drawing, `${file.name}: `);
    if (picture && this.#chosen === file) this.amend({ picture, file: file.name });
  }

  /**
   * @param {boolean} watch
   * @returns {Promise<boolean>} whether there is a new maze to see
   */
  async generate(watch) {
    const { python, notices, work, answers, playback } = this.#session;
    const overtaken = work.watchOvertaking();
    const making = python.ask("generate", { recipe: this.recipe.peek(), watch });
    const made = await notices.reporting("generate", making);
    if (!made || overtaken()) return false;
    work.open({ text: made.text, name: made.name });
    const notes = [...made.notes];
    if (watch && !made.trace) notes.push("This one has too many steps to watch.");
    if (notes.length) notices.show("generate", { text: notes.join(" ") });
    const { revision } = work.maze.peek();
    await answers.whenSettled().catch(() => {});
    const stillShown = work.maze.peek().revision === revision && work.view.peek().panel === "make";
    if (!made.trace || !stillShown) return stillShown;
    if (String(answers.maze.peek().shape) !== String(made.bare.shape)) return true;
    playback.load([new Player(made.trace, made.bare)]);
    // It was asked for, so it plays: whatever step a draft had left, and with reduced motion too.
    playback.seek(0);
    playback.play();
    return true;
  }
}
