// Runs users' programs in C, C++ and JavaScript, in a sandbox of their own.
import { signal } from "@preact/signals";
import { Channel, Late } from "./channel.js";
import { Compiler } from "./clang/compiler.js";
import { ClangDownload } from "./clang/download.js";
import { Cancelled } from "./python.js";
import { sandboxWorker } from "./sandbox-worker.js";

/**
 * @typedef {{runtime: "clang" | "javascript", file: string, source: string}} Program
 * @typedef {{program: Program, input: string, seconds: number, maxOutput: number}} Job
 *
 * @typedef {object} Result which the program may have forged
 * @property {string} output
 * @property {string} complaint its standard error, or what the compiler said
 * @property {number} status
 * @property {number} seconds of the run alone
 * @property {"compile-error" | "time-limit" | "memory-limit" | "output-limit" | "inconclusive"} [stopped]
 * @property {string} [error] a sentence about the crash, or the browser's limit
 * @property {string} [cause] the kind of crash
 * @property {number} [line]
 * @property {string} [doubt] why a failure here may not be one at the judge
 */

/** A browser is slower than the judge. */
const SLOWDOWN = 2;
const START_SECONDS = 60;
/** How many programs are kept ready to run. */
const KEPT = 4;
const NO_RUN = { output: "", complaint: "", status: 1, seconds: 0 };

export class Programs {
  /** Whether Clang is at work. */
  compiling = signal(false);
  #frame;
  #scripts;
  #compiler;
  /** @type {Map<string, import("./clang/compile.js").Build>} The last used comes last. */
  #builds = new Map();
  /** @type {{channel: Channel, loaded: string[]} | undefined} */
  #runner;
  /** @type {Promise<unknown>} Settles when the runs so far have ended. */
  #queue = Promise.resolve();
  #era = new AbortController();

  /**
   * @param {import("./download.js").Download} download
   * @param {import("./embedded-data.js").Site} site
   */
  constructor(download, site) {
    this.#scripts = download;
    this.#frame = site.sandbox;
    this.clang = new ClangDownload(site.clang);
    this.#compiler = new Compiler(this.clang, () => this.#scripts.file("compiler"));
  }

  /**
   * Run a program once, from a fresh state, after the runs before it.
   * @param {Job} job
   * @returns {Promise<Result>} rejects with `Cancelled` if discarded, and if Clang is not there
   */
  run(job) {
    const { signal } = this.#era;
    const running = this.#queue.then(() => this.#run(job, signal));
    this.#queue = running.catch(() => {});
    return new Promise((resolve, reject) => {
      const cancel = () => reject(signal.reason);
      signal.addEventListener("abort", cancel);
      running.then(resolve, reject).finally(() => signal.removeEventListener("abort", cancel));
    });
  }

  /** End whatever runs or compiles. What was compiled is kept. */
  discard() {
    this.#era.abort(new Cancelled("It was stopped."));
    this.#era = new AbortController();
    this.#runner?.channel.end();
    this.compiling.value = false;
  }

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   * @returns {Promise<Result>}
   */
  async #run(job, signal) {
    signal.throwIfAborted();
    const { runtime, file, source } = job.program;
    if (runtime === "javascript") return this.#execute(job, { source }, signal);
    const { code, doubt, failure } = await this.#build(job.program, signal);
    if (!code) return { ...NO_RUN, ...failure };
    const { trace, ...result } = await this.#execute(job, code, signal);
    if (Array.isArray(trace)) {
      const line = await this.#compiler.lineOf(code.wasm, file, trace.map(Number), signal);
      if (line) result.line = line;
    }
    return doubt ? { ...result, doubt } : result;
  }

  /**
   * @param {Program} program
   * @param {AbortSignal} signal
   */
  async #build(program, signal) {
    const key = keyOf(program);
    let build = this.#builds.get(key);
    if (!build) {
      this.compiling.value = true;
      build = await this.#compiler.compile(program, signal).finally(() => {
        this.compiling.value = false;
      });
    }
    this.#builds.delete(key);
    if (!build.worthRetrying) this.#builds.set(key, build);
    if (this.#builds.size > KEPT) this.#builds.delete([...this.#builds.keys()][0]);
    return build;
  }

  /**
   * @param {Job} job
   * @param {import("./runner/worker.js").Code} code
   * @param {AbortSignal} signal
   * @returns {Promise<Result & {trace?: unknown}>}
   */
  async #execute({ program, input, seconds, maxOutput }, code, signal) {
    const allowed = seconds * SLOWDOWN;
    let started = false;
    try {
      const { channel, index } = await this.#load(program, code, signal);
      started = true;
      const { spent, ...result } = await channel.ask({ index, input, maxOutput }, allowed);
      if (spent || result.stopped === "memory-limit") channel.end();
      return { ...NO_RUN, ...result };
    } catch (error) {
      if (signal.aborted) throw error;
      if (started && error instanceof Late)
        return { ...NO_RUN, stopped: "time-limit", seconds: allowed + 0.5 };
      const why = `The browser could not run it: ${/** @type {Error} */ (error).message}`;
      return { ...NO_RUN, stopped: "inconclusive", error: why };
    }
  }

  /**
   * A runner that holds the program, and the program's place in it.
   * @param {Program} program
   * @param {import("./runner/worker.js").Code} code
   * @param {AbortSignal} signal
   */
  async #load(program, code, signal) {
    const key = keyOf(program);
    if (this.#runner?.loaded.length === KEPT && !this.#runner.loaded.includes(key))
      this.#runner.channel.end();
    if (!this.#runner || this.#runner.channel.dead) {
      // Classic, because only there can a script load that is not in strict mode.
      const port = await sandboxWorker(this.#frame, await this.#scripts.file("runner"), "classic");
      this.#runner = { channel: new Channel(port), loaded: [] };
    }
    signal.throwIfAborted();
    const { channel, loaded } = this.#runner;
    if (!loaded.includes(key)) {
      await channel.ask({ code }, START_SECONDS);
      loaded.push(key);
    }
    return { channel, index: loaded.indexOf(key) };
  }
}

/** @param {Program} program */
const keyOf = ({ file, source }) => `${file}\n${source}`;
