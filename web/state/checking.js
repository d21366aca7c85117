// Checks the user's program: the page's Python makes jobs, and a sandbox runs them.
import { batch, computed, signal } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";

/** @import { Signal } from "@preact/signals" */
/** @typedef {(job: Record<string, any>) => Promise<Record<string, any>>} Run */

/**
 * With what was checked, and how far the search for a fix has come.
 * @typedef {import("../bridge.js").Checked & Asked & {search: "" | "unfinished" | "done"}} Finding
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
  /** The maze's moves, if they are another way in which that problem is set; else "". */
  moves = computed(() => {
    const { moves } = this.#session.work.maze.value;
    return this.exercise.value.otherMoves.includes(moves) ? moves : "";
  });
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
  /** Whether the program failed a problem that was only our guess. */
  failedGuess = computed(() => {
    const [{ answers, judging }, finding] = [this.#session, this.finding.value];
    if (!finding?.failing || this.outdated.value || answers.problem.value) return false;
    return !judging.recognised.value.problems.includes(finding.exercise);
  });
  /** With many failures and no fix, it may as well be for another problem as wrong. */
  doubtsGuess = computed(() => {
    const finding = this.finding.value;
    if (!this.failedGuess.value || !finding?.failsOften || finding.mending) return false;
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
      let finding = await this.#check(run, wanted);
      // With no Problem chosen, the first check was only our guess, so its verdict is not shown.
      if (finding?.meant && !answers.problem.peek() && finding.code === this.asked.peek().code) {
        work.setProgram({ exercise: finding.meant });
        finding = await this.#check(run, wanted);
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
   * @param {Run} run
   * @param {() => boolean} wanted
   * @returns {Promise<Finding | null>}
   */
  async #check(run, wanted) {
    const [{ python }, asked] = [this.#session, this.asked.peek()];
    let { task, finding } = await this.#begin(asked);
    /** @type {Finding["search"]} */
    let search = "";
    while (task && wanted()) {
      this.progress.value = task;
      if (finding) {
        this.finding.value = { ...finding, ...asked, search: "unfinished" };
        search = "done";
      }
      ({ task, finding } = await python.ask("advance_check", { report: await run(task.job) }));
    }
    return finding && wanted() ? { ...finding, ...asked, search } : null;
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
