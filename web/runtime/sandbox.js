// A Python for users' programs.
import { Interpreter, Refusal } from "./interpreter.js";
import { sandboxWorker } from "./sandbox-worker.js";

/** Python in a browser is slower than at the judge. */
const SLOWDOWN = 2;
/** The alarm does not reach a loop in C, or a program that catches everything. */
const DEAF_SECONDS = 1;
/** An outdated run that ends within this costs less than starting Python again. */
const RESTART_SECONDS = 3;

export class Sandbox {
  /** @type {Promise<Interpreter> | undefined} */
  #python;
  #download;
  #frame;
  /** @type {Promise<unknown>} Settles when the solvers so far have ended. */
  #solving = Promise.resolve();

  /**
   * @param {import("./download.js").Download} download
   * @param {{script: string, hash: string}} frame
   */
  constructor(download, frame) {
    this.#download = download;
    this.#frame = frame;
  }

  /** @param {boolean} forSolvers */
  async #launch(forSolvers) {
    const runtime = await this.#download.wholeRuntime();
    const port = await sandboxWorker(this.#frame, await runtime.worker, "module");
    const python = new Interpreter(runtime, port);
    if (forSolvers) python.ready = python.ready.then(() => python.call("warm_up", {}));
    python.ready.catch(() => {}); // it may be discarded before anyone waits for it
    return python;
  }

  /** Boot ahead of need. No code of the user's runs. */
  warm({ forSolvers = false } = {}) {
    this.#python ??= this.#launch(forSolvers);
    return this.#python;
  }

  /** End whatever is running, and whatever a program left behind. */
  discard() {
    this.#python?.then(
      (python) => python.end("It was stopped."),
      () => {},
    );
    this.#python = undefined;
  }

  /**
   * @param {Record<string, any>} job with its code
   * @returns {Promise<Record<string, any>>} a report, which the program may have forged
   */
  async run(job) {
    const python = await this.#alive();
    const seconds = job.seconds * (job.search ? 1 : SLOWDOWN); // a search has allowed for it
    const due = performance.now() + seconds * 1000;
    const timer = setTimeout(() => python.end("It ran late."), (seconds + DEAF_SECONDS) * 1000);
    try {
      const report = Object(await python.call("run_program", { job }, { alarm: seconds }));
      if (report.stopped === "memory-limit") python.end("Its memory is used up.");
      return report;
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      const late = performance.now() > due;
      if (late || /memory/i.test(message))
        return { stopped: late ? "time-limit" : "memory-limit", seconds };
      return { stopped: "inconclusive", error: causeOfDeath(message) };
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Run a solver, after those before it. Python stays up between them, so that an edit plays soon.
   * @param {import("../bridge.js").Operations["run_solver"]["request"]} request
   * @param {number} seconds
   * @param {() => boolean} wanted
   * @returns {Promise<unknown>} an attempt, which the program may have forged
   */
  solve(request, seconds, wanted) {
    const solving = this.#solving.then(async () => {
      const python = wanted() && (await this.#alive());
      if (!python || !wanted()) throw new Error("It was replaced.");
      const began = performance.now();
      let late = false;
      const watchdog = setInterval(() => {
        const spent = (performance.now() - began) / 1000;
        late = spent > (wanted() ? seconds : RESTART_SECONDS);
        if (late) python.end(`It was still running after ${Math.floor(spent)} s, and was stopped.`);
      }, 200);
      try {
        return await python.call("run_solver", request);
      } catch (error) {
        const { message } = /** @type {Error} */ (error);
        throw late || error instanceof Refusal ? error : new Error(causeOfDeath(message));
      } finally {
        clearInterval(watchdog);
      }
    });
    this.#solving = solving.catch(() => {});
    return solving;
  }

  async #alive() {
    if ((await this.warm()).dead) this.discard();
    const python = await this.warm();
    await python.ready;
    return python;
  }
}

/** @param {string} message */
const causeOfDeath = (message) =>
  /call stack|recursion/i.test(message)
    ? "The browser's stack gave out."
    : `Python died: ${message}`;
