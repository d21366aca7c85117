// Checks the user's program: the page's Python makes jobs, and a sandbox runs them.
import { batch, computed, signal } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";

/** @import { Signal } from "@preact/signals" */
/** @typedef {(job: Record<string, any>) => Promise<Record<string, any>>} Run */

/**
 * With what was checked, and how far the search for a fix has come.
 * @typedef {import("../bridge.js").Checked & Asked & {isGuess: boolean, search: "" | "unfinished" | "done"}} Finding
 * @typedef {{code: string, language: string, exercise: string, moves: string, accepted: string, sample: string}} Asked
 */

export class Checking {
  /** @type {Signal<{stage: string, done: number, total: number} | null>} */
  progress = signal(null);
  /** @type {Signal<Finding | null>} */
  finding = signal(null);
  /** How much of a fix the user has asked to see. @type {Signal<"" | "line" | "change">} */
  revealed = signal("");
  /** Whether the last run was ended early: by its button, or by leaving the panel. */
  stopped = signal(false);
  #session;
  #latest = 0;

  /** The problem that the program was written for. Its function's name is the best evidence. */
  writtenFor = computed(() => {
    const { catalog, work, judging } = this.#session;
    const [{ exercise }, called] = [work.program.value, judging.recognised.value.problems];
    const meant = called.length && !called.includes(exercise) ? called[0] : exercise;
    return catalog.problems.find(({ name }) => name === meant) ?? catalog.problems[0];
  });
  /** The Problem; on a maze with none, the program's own. */
  exercise = computed(() => this.#session.answers.problem.value ?? this.writtenFor.value);
  moves = computed(() => this.#movesFor(this.exercise.value.name));
  /** What Run would check now. @type {import("@preact/signals").ReadonlySignal<Asked>} */
  asked = computed(() => {
    const { code, unlisted, accepted, sample } = this.#session.work.program.value;
    const own = { code, language: this.#session.languages.own.value.name };
    return unlisted
      ? { ...own, exercise: "", moves: "", accepted, sample }
      : {
          ...own,
          exercise: this.exercise.value.name,
          moves: this.moves.value,
          accepted: "",
          sample: "",
        };
  });
  /** Whether the finding is about something else than that. */
  outdated = computed(() => {
    const finding = /** @type {Record<string, unknown> | null} */ (this.finding.value);
    return Object.entries(this.asked.value).some(([key, value]) => finding?.[key] !== value);
  });
  /** Whether the finding is for a problem that was only our guess, and none has been chosen since. */
  guessed = computed(() => {
    const { answers, work } = this.#session;
    const isSettled = answers.problem.value || work.program.value.unlisted;
    return Boolean(this.finding.value?.isGuess) && !isSettled;
  });
  /** The problems that the text fits better than it does that guess. */
  likelier = computed(() => {
    const fitting = this.guessed.value ? this.#session.judging.suggestions.value : [];
    const rank = fitting.findIndex(({ name }) => name === this.finding.value?.exercise);
    return rank < 0 ? fitting : fitting.slice(0, rank);
  });
  /** With many failures and no fix, it may as well be for another problem as wrong. */
  doubtsGuess = computed(() => {
    const finding = this.finding.value;
    if (!this.guessed.value || !finding?.failsOften || finding.mending) return false;
    return finding.exercise !== this.#session.judging.continued.value;
  });
  /** The line to mark in the editor, or 0. */
  markedLine = computed(() => {
    const finding = this.outdated.value || this.doubtsGuess.value ? null : this.finding.value;
    return (this.revealed.value ? finding?.mending?.line : finding?.line) ?? 0;
  });

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The maze's moves, if they are another way to set a problem; else "". @param {string} name */
  #movesFor(name) {
    const { judging, work } = this.#session;
    const { moves } = work.maze.value;
    const [problem] = judging.named([name]);
    return problem?.otherMoves.includes(moves) ? moves : "";
  }

  /** Until the user writes a program, the editor holds the Problem's skeleton. */
  offerSkeleton() {
    const { work, languages } = this.#session;
    const [{ name, skeletons }, { code, unlisted }] = [this.exercise.peek(), work.program.peek()];
    const skeleton = unlisted ? "" : skeletons[languages.own.peek().name];
    if (code !== skeleton && !work.isOwnCode(code))
      work.setProgram({ exercise: name, code: skeleton });
  }

  /**
   * @param {string} code
   * @param {boolean} replaces whether little of the old code is left
   */
  write(code, replaces) {
    const { work, languages, replaying } = this.#session;
    const exercise = replaces ? this.exercise.peek() : this.writtenFor.peek();
    const old = work.program.peek();
    // Another program may be in another language. An empty editor keeps the one that it had.
    const chosen = replaces || !old.code.trim() ? "" : old.language;
    const language = code.trim() ? chosen : languages.own.peek().name;
    work.setProgram({ code, exercise: exercise.name, language }, replaces);
    replaying.close();
  }

  /** The program as it was is kept as earlier work. */
  applyFix() {
    const mended = this.finding.peek()?.mending?.code;
    if (mended) this.#session.work.setProgram({ code: mended }, true);
  }

  undoFix() {
    const code = this.finding.peek()?.code;
    if (code) this.#session.work.setProgram({ code });
  }

  stop() {
    if (this.progress.peek()) this.stopped.value = true;
    this.#end();
  }

  #end() {
    const { sandbox, programs } = this.#session;
    this.#latest++;
    if (this.progress.peek()) {
      sandbox.discard();
      programs.discard();
      programs.clang.cancel();
    }
    this.progress.value = null;
  }

  /**
   * Do some work with a sandbox of its own. Only a button may call this: links carry code too.
   * @param {string} stage
   * @param {(run: Run, wanted: () => boolean) => Promise<void>} task
   */
  async withSandbox(stage, task) {
    const { sandbox, programs, notices } = this.#session;
    this.#end();
    this.stopped.value = false;
    this.#session.running.stop();
    const mine = this.#latest;
    const wanted = () => mine === this.#latest;
    this.progress.value = { stage, done: 0, total: 0 };
    /** @type {Run} */
    const run = async (job) => {
      const runner = job.program ? programs : sandbox;
      const report = wanted() && (await runner.run(/** @type {any} */ (job)));
      if (!report || !wanted()) throw new Cancelled();
      return report;
    };
    const running = task(run, wanted).catch((error) => {
      if (wanted()) throw error;
    });
    await notices.reporting("check", running);
    if (!wanted()) return;
    this.#end();
    sandbox.warm();
  }

  run() {
    const { answers, judging, languages, work } = this.#session;
    batch(() => {
      this.finding.value = null;
      this.revealed.value = "";
    });
    return this.withSandbox("Starting", async (run, wanted) => {
      await judging.recognising;
      if (!(await languages.prepare()) || !wanted()) return;
      const asked = this.asked.peek(); // whatever is typed while it runs
      let finding = await this.#check(asked, run, wanted);
      // With no Problem chosen, the first check was only our guess, so its verdict is not shown.
      if (finding?.meant && !answers.problem.peek()) {
        const [exercise, moves] = [finding.meant, this.#movesFor(finding.meant)];
        work.setProgram({ exercise });
        finding = await this.#check({ ...asked, exercise, moves }, run, wanted);
      }
      if (finding) this.finding.value = finding;
    });
  }

  /** Choose a problem, and check the program as that. @param {string} name */
  async runAs(name) {
    const { answers, judging } = this.#session;
    judging.choose(name);
    await answers.whenSettled();
    return this.run();
  }

  /**
   * @param {Asked} asked
   * @param {Run} run
   * @param {() => boolean} wanted
   * @returns {Promise<Finding | null>}
   */
  async #check(asked, run, wanted) {
    const { answers, judging, python } = this.#session;
    const isNamed =
      answers.problem.peek() || judging.recognised.peek().problems.includes(asked.exercise);
    const about = { ...asked, isGuess: Boolean(asked.exercise) && !isNamed };
    let { task, finding } = await this.#begin(asked);
    /** @type {Finding["search"]} */
    let search = "";
    while (task && wanted()) {
      this.progress.value = task;
      if (finding) {
        this.finding.value = { ...finding, ...about, search: "unfinished" };
        search = "done";
      }
      ({ task, finding } = await python.ask("advance_check", { report: await run(task.job) }));
    }
    return finding && wanted() ? { ...finding, ...about, search } : null;
  }

  /** @param {Asked} asked */
  async #begin({ code, language, exercise, moves, accepted, sample }) {
    const { python, answers } = this.#session;
    const lane = "advance_check";
    if (!exercise)
      return python.ask("begin_comparison", { code, language, accepted, sample }, lane);
    const question = answers.question.peek();
    return python.ask("begin_check", { question, exercise, moves, code, language }, lane);
  }
}
