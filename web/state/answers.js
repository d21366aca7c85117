// Keeps what Python says in step with the maze. Each reply is filed under the question that it
// answers, and counts only while that is still the question.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Refusal } from "../runtime/interpreter.js";
import { Cancelled } from "../runtime/python.js";
import { isPhoto, MAZE, MINE, NO_PROBLEM } from "./fields.js";
import { layersReached } from "./layers.js";
import { Player } from "./player.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Explanation, Failure, Maze, Opened, Question, Trace } from "../bridge.js" */

/** Larger mazes get their route at once, and their search only when it is asked for. */
const WATCHED_UNASKED = 300_000;

/** @type {Maze} */
const NO_MAZE = {
  shape: [1, 0, 0],
  cells: new Uint8Array(),
  walls: null,
  costs: null,
  start: -1,
  goals: [],
  moves: "",
  order: [],
  rules: null,
  outside: null,
};

/**
 * @param {import("./work.js").Maze} maze
 * @returns {Question}
 */
export function questionOf({ id, name, origin, originDoubt, scenarios, isolate, ...rest }) {
  const { title, task, hideRoute, starter, tests, asSet, ...posed } = rest;
  const { picture, crop, threshold, strokes, ...question } = posed;
  return question;
}

/**
 * Equal for questions with the same verdicts, and for those with the same watched case too.
 * @param {Question} question
 */
function keysOf({ text, case: watched, order, heuristic, ...rest }) {
  const verdicts = JSON.stringify(rest);
  return { verdicts, opened: JSON.stringify([verdicts, watched, order]) };
}

export class Answers {
  /** The last good reading, which stays on screen through errors. @type {Signal<Opened | null>} */
  opened = signal(null);
  /** @type {Signal<Failure | null>} */
  failure = signal(null);
  /** @type {Signal<Explanation | null>} */
  explanation = signal(null);
  /** Why there is no search to watch, if that needs saying. */
  unwatched = signal("");

  /** What `opened` or `failure` is about. */
  #answered = signal({ verdicts: "", opened: "" });
  /** The id of the maze that `opened` is a reading of; -1 once a picture has come between. */
  #openedId = signal(-1);
  /** @type {Signal<{key: string, trace?: Trace}>} The last search that ended. */
  #searched = signal({ key: "" });
  #session;
  /** Counts the searches that were begun, so that a late one knows it. */
  #turn = 0;
  /** Where Code was last paused, for coming back from Race or Check. */
  #paused = { key: "", step: /** @type {number | null} */ (null) };

  question = computed(() => questionOf(this.#session.work.maze.value));
  #keys = computed(() => keysOf(this.question.value));
  /** The solvers on the timeline; "" is the automatic one. */
  #solvers = computed(() => {
    const { work, solvers } = this.#session;
    const { panel } = work.view.value;
    if (panel === "race") return solvers.racing.value;
    return panel === "check" || panel === "make" ? [] : [solvers.chosen.value];
  });
  /** Whether the user's solver would be on the timeline, but has not been allowed to run. */
  held = computed(() => this.#solvers.value.includes(MINE) && !this.#session.mine.mayRun.value);
  #searchKey = computed(() => {
    const { work, mine } = this.#session;
    const [solvers, { heuristic, hideRoute }] = [this.#solvers.value, work.maze.value];
    const code = solvers.includes(MINE) && !this.held.value && mine.code.value;
    return JSON.stringify([this.#keys.value.opened, heuristic, solvers, code, hideRoute]);
  });

  /** Whether the verdicts belong to what the user now has. */
  upToDate = computed(() => this.#keys.value.verdicts === this.#answered.value.verdicts);
  #finished = computed(() => this.#keys.value.opened === this.#answered.value.opened);
  /** Whether `opened` is about the very case and options that the user now has. */
  settled = computed(() => this.#finished.value && !this.failure.value);
  /** `opened`, unless it is left over from another maze. */
  current = computed(() =>
    this.#openedId.value === this.#session.work.maze.value.id ? this.opened.value : null,
  );
  hasAnythingToDraw = computed(() => this.#openedId.value >= 0);
  /** Whether the picture shows something that the text no longer says. */
  outdated = computed(() => !this.current.value || Boolean(this.failure.value));
  /** The grid that could not be read for its unknown symbols. */
  unread = computed(() => this.failure.value?.unread);
  maze = computed(() => this.opened.value?.maze ?? NO_MAZE);
  /** The layers in the picture, for the whole of the search. */
  layers = computed(() => {
    const { playback, work } = this.#session;
    const best = work.maze.value.hideRoute ? null : this.opened.value?.answer.route;
    const players = playback.players.value.filter(({ maze }) => maze === this.maze.value);
    const route = players[0]?.trace.answer?.route ?? best ?? [];
    return layersReached(this.maze.value, players, route, this.explanation.value?.region);
  });
  /** The one Problem: the user's choice, or else the one that the format implies. */
  problem = computed(() => {
    const { problems } = this.#session.catalog;
    const chosen = this.question.value.problem;
    const implied = chosen !== NO_PROBLEM && this.current.value?.problem;
    return (
      problems.find(({ name }) => name === chosen) ??
      problems.find(({ name, detected }) => detected && name === implied)
    );
  });
  /** The one solver's run that the picture shows, once it has ended. */
  run = computed(() => {
    const { key, trace } = this.#searched.value;
    return key === this.#searchKey.value ? trace : undefined;
  });
  /** Whether the timeline is yet to get the searches of what the user now has. */
  searching = computed(
    () => this.#searched.value.key !== this.#searchKey.value && !this.failure.value,
  );
  /** Whether a solver is still at work whose result may not be the best. */
  awaitingSolver = computed(() => {
    const [solver, ...rivals] = this.#solvers.value;
    const mayFallShort = Boolean(solver) || !this.opened.value?.automaticIsBest;
    const ended = this.#searched.value.key === this.#searchKey.value;
    return solver !== undefined && !rivals.length && mayFallShort && !ended;
  });
  /** The one solver on the timeline, if it is a program. */
  program = computed(() => {
    const [name, ...rivals] = this.#solvers.value;
    const solver = rivals.length ? undefined : this.#session.solvers.named(name);
    return solver?.isProgram ? solver : undefined;
  });
  awaitingProgram = computed(() => Boolean(this.program.value) && !this.run.value);

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  start() {
    const { work, playback, stepping } = this.#session;
    let id = work.maze.peek().id;
    playback.resume.value = work.opening.peek().step;
    let searchKey = this.#showFirstExample() ? this.#searchKey.peek() : "";
    effect(() => {
      const [maze, key] = [work.maze.value, this.#searchKey.value];
      untracked(() => {
        if (maze.id !== id) {
          playback.load([]);
          playback.resume.value = work.opening.peek().step;
          this.explanation.value = null;
        } else if (key !== searchKey && key + stepping.byLine.peek() === this.#paused.key)
          playback.resume.value = this.#paused.step;
        if (key !== searchKey) this.refresh();
        [id, searchKey] = [maze.id, key];
      });
    });
    effect(() => {
      if (work.view.value.panel !== "code" || !this.run.value) return;
      const step = playback.restingStep.value;
      const key = this.#searchKey.value + Boolean(playback.lines.value);
      this.#paused = { key: step === null ? "" : key, step };
    });
  }

  /** The build has solved it, so that it is drawn before Python starts. */
  #showFirstExample() {
    const { catalog, work, playback, stepping } = this.#session;
    const { id, revision, text } = work.maze.peek();
    const untouched = questionOf({ ...MAZE, id, revision });
    if (text !== catalog.examples[0].text || keysOf(untouched).opened !== this.#keys.peek().opened)
      return false;
    this.#file(catalog.firstOpened);
    if (JSON.stringify(this.#solvers.peek()) !== '[""]' || stepping.byLine.peek()) return false;
    playback.load([new Player(catalog.firstTrace, catalog.firstOpened.maze)]);
    return true;
  }

  /** Ask whatever is not yet answered. Any earlier request is cancelled, so none comes in late. */
  async refresh() {
    const { python, playback, work, drawing } = this.#session;
    python.cancel("solve");
    const turn = ++this.#turn;
    if (isPhoto(work.maze.peek())) return this.#standAside();
    playback.pause();
    this.unwatched.value = "";
    try {
      if (!this.settled.peek())
        this.#file(await python.ask("open", { question: this.question.peek() }, "solve"));
    } catch (error) {
      if (!(error instanceof Cancelled)) this.#fail(asFailure(error));
      return;
    }
    const { unfinished } = drawing;
    if (unfinished) {
      await unfinished; // or the next stroke would wait for a search that it outdates
      if (turn !== this.#turn) return;
    }
    const solvers = this.#solvers.peek();
    const asked = solvers.length === 1 ? solvers[0] !== "" : !solvers.length;
    if (asked || this.maze.peek().cells.length <= WATCHED_UNASKED) await this.#watch();
    else
      this.#forget(
        "This maze is large, so only its route is drawn. Press Play to watch the search.",
      );
  }

  /** The timeline is the picture's, and whatever needs cells is told that there are none. */
  #standAside() {
    batch(() => {
      this.failure.value = { ...plainFailure("A picture has no cells to work on."), fixes: [] };
      this.explanation.value = null;
      this.#openedId.value = -1;
      this.#answered.value = this.#keys.peek();
    });
  }

  /** @param {Opened} opened */
  #file(opened) {
    const { work, playback } = this.#session;
    batch(() => {
      this.opened.value = opened;
      this.#openedId.value = work.maze.peek().id;
      this.failure.value = this.explanation.value = null;
      this.#answered.value = this.#keys.peek();
      playback.load([]);
    });
  }

  async #watch() {
    const { python, playback, work } = this.#session;
    const [opened, question, turn] = [this.opened.peek(), this.question.peek(), ++this.#turn];
    const names = this.#solvers.peek().filter((name) => name !== MINE || !this.held.peek());
    const { hideRoute } = work.maze.peek();
    if (!opened) return;
    batch(() => {
      this.unwatched.value = "";
      this.#searched.value = { key: "" };
      if (hideRoute) this.explanation.value = null;
      playback.load([]);
    });
    try {
      if (opened.answer.outcome === "unreachable" && !this.explanation.peek() && !hideRoute)
        this.explanation.value = await python.ask("explain", { question }, "solve");
      const fitting = names.filter((name) => !opened.unfitSolvers.includes(name));
      /** @type {Player[]} */
      const runs = [];
      // With none that applies, Python says so, and runs the automatic one.
      for (const algorithm of fitting.length ? fitting : names.slice(0, 1))
        runs.push(await this.#search(algorithm, turn));
      batch(() => {
        const trace =
          runs.length === 1 && this.#solvers.peek().length === 1 ? runs[0].trace : undefined;
        this.#searched.value = { key: this.#searchKey.peek(), trace };
        if (runs.length) playback.load(runs);
      });
    } catch (error) {
      if (!(error instanceof Cancelled)) this.#forget(asFailure(error).message);
    }
  }

  /**
   * @param {string} algorithm
   * @param {number} turn
   */
  async #search(algorithm, turn) {
    const { python, solvers, running, stepping } = this.#session;
    const [solver, maze, byLine] = [
      solvers.named(algorithm),
      this.maze.peek(),
      stepping.byLine.peek(),
    ];
    const request = { question: this.question.peek(), algorithm, byLine };
    const { trace, printed } = solver?.isProgram
      ? await running.onScreen(solver, byLine)
      : { trace: await python.ask("watch", request, "solve"), printed: "" };
    if (turn !== this.#turn) throw new Cancelled();
    return Object.assign(new Player(trace, maze), { triedByLine: byLine, printed });
  }

  /** Run the solver in the picture again, line by line. It plays on until that is done. */
  async recordLines() {
    const { playback, notices } = this.#session;
    const [[algorithm], [shown]] = [this.#solvers.peek(), playback.players.peek()];
    if (algorithm === undefined || shown.triedByLine || this.awaitingSolver.peek()) return;
    const player = await notices.reporting("lines", this.#search(algorithm, ++this.#turn));
    if (player && playback.players.peek()[0] === shown) playback.swap(player);
  }

  /** @param {string} why */
  #forget(why) {
    batch(() => {
      this.unwatched.value = why;
      this.#searched.value = { key: this.#searchKey.peek() };
      this.#session.playback.load([]);
    });
  }

  /** @param {Failure} failure */
  #fail(failure) {
    batch(() => {
      this.failure.value = failure;
      this.explanation.value = null;
      this.#answered.value = this.#keys.peek();
      this.#session.playback.load([]);
    });
  }

  /** Wait until the maze has been read. @returns {Promise<void>} */
  whenSettled() {
    return new Promise((resolve, reject) => {
      const stop = effect(() => {
        if (!this.#finished.value) return;
        queueMicrotask(() => stop());
        if (this.failure.value) reject(new Error(this.failure.value.message));
        else resolve();
      });
    });
  }

  stop() {
    const { python, playback } = this.#session;
    python.stop();
    this.#session.running.stop();
    if (!this.#finished.peek()) this.#fail(plainFailure("Stopped."));
    else if (
      this.#solvers.peek().length &&
      !playback.players.peek().length &&
      !this.unwatched.peek()
    )
      this.#forget("Stopped. Press Play to run the search again.");
  }

  togglePlay() {
    const { playback } = this.#session;
    if (playback.playing.peek()) playback.pause();
    else if (playback.players.peek().length || playback.length.peek()) playback.play();
    else if (this.settled.peek()) {
      playback.resume.value = undefined;
      this.#watch();
    }
  }
}

/**
 * @param {unknown} error
 * @returns {Failure}
 */
export function asFailure(error) {
  if (error instanceof Refusal) return error.failure;
  const why = /** @type {Error} */ (error).message;
  return plainFailure(`Python stopped and was started again; your text is intact. (${why})`);
}

/** @param {string} message */
function plainFailure(message) {
  const fixes = [{ label: "Try again", option: "", value: null }];
  return { message, line: null, column: null, fixes, unread: null };
}
