// The page's Python: queues requests, lets newer ones replace older, and replaces a dead worker.
import { signal } from "@preact/signals";
import { MissingPackage, Refusal } from "./interpreter.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Operations } from "../bridge.js" */
/** @import { Interpreter } from "./interpreter.js" */
/** @import { Packages } from "./respond.js" */

// An outdated job usually ends sooner than a new worker could warm up.
const GRACE_MS = 400;
const GRACE_WITHOUT_SPARE_MS = 1500;
// A spare costs as much memory as Python itself, and small mazes never need one.
const SPARE_AFTER_MS = 2000;
const LOOK_MS = 250;

/** A request that a newer one replaced, or that the user stopped. */
export class Cancelled extends Error {}

/**
 * @typedef {object} Job
 * @property {string} lane a new request cancels the earlier one in its lane
 * @property {(python: Interpreter, packages?: Packages) => Promise<any>} run
 * @property {Packages} [packages] those that Python asked for
 * @property {(value: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {boolean} [cancelled]
 */

export class Python {
  /** @type {Signal<{phase: string, share?: number, why?: string}>} */
  status = signal({ phase: "downloading", share: 0 });
  working = signal(false);

  /** @type {Interpreter | undefined} */
  #current;
  /** @type {Interpreter | undefined} */
  #spare;
  /** @type {Job[]} */
  #queue = [];
  /** @type {Job | undefined} */
  #running;
  /** @type {Set<Job>} Out of the queue while a package downloads, so that others go on. */
  #parked = new Set();
  #pumping = false;
  #connect;
  #packages;

  /**
   * @param {(onProgress: (share: number) => void) => Promise<Interpreter>} connect
   * @param {Pick<import("./download.js").Download, "has" | "file">} packages
   */
  constructor(connect, packages) {
    this.#connect = connect;
    this.#packages = packages;
  }

  /**
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} request
   * @param {string} lane
   * @returns {Promise<Operations[Op]["reply"]>}
   */
  ask(op, request, lane = op) {
    this.cancel(lane);
    return new Promise((resolve, reject) => {
      /** @type {Job["run"]} */
      const run = (python, packages) => python.call(op, request, { packages });
      this.#enqueue({ lane, run, resolve, reject });
    });
  }

  /** @param {Job} job */
  #enqueue(job) {
    this.#queue.push(job);
    if (this.status.peek().phase !== "failed") this.start();
  }

  /** @param {string} lane */
  cancel(lane) {
    for (const job of [...this.#queue, ...this.#parked]) {
      if (job.lane !== lane) continue;
      job.reject(new Cancelled());
      this.#parked.delete(job);
    }
    this.#queue = this.#queue.filter((job) => job.lane !== lane);
    const job = this.#running;
    if (job?.lane !== lane || job.cancelled) return;
    job.cancelled = true;
    job.reject(new Cancelled());
    const grace = this.#spare?.booted ? GRACE_MS : GRACE_WITHOUT_SPARE_MS;
    setTimeout(() => this.#running === job && this.#current?.end("It was replaced."), grace);
  }

  /** Settles once Python has started and has nothing to answer: for work that must not compete. */
  async idle() {
    do await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    while (this.status.peek().phase !== "ready" || this.#pumping || this.#parked.size);
  }

  /** Drop every request, at once. */
  stop() {
    for (const job of [...this.#queue, ...this.#parked, this.#running])
      if (job) this.cancel(job.lane);
    if (this.#running) this.#current?.end("It was stopped.");
  }

  /** Boot if need be, and work through the queue. This is also the retry after a failed boot. */
  async start() {
    if (this.#pumping) return;
    this.#pumping = true;
    try {
      do {
        const python = await this.#alive();
        this.#running = this.#queue.shift();
        this.working.value = Boolean(this.#running);
        if (this.#running) await this.#perform(this.#running, python);
        this.#running = undefined;
      } while (this.#queue.length || this.#current?.dead);
    } catch (error) {
      this.status.value = { phase: "failed", why: /** @type {Error} */ (error).message };
    } finally {
      this.#pumping = this.working.value = false;
    }
  }

  /**
   * @param {Job} job
   * @param {Interpreter} python
   */
  async #perform(job, python) {
    const slow = setTimeout(async () => {
      this.#spare ??= await this.#connect(() => {}).catch(() => undefined);
    }, SPARE_AFTER_MS);
    try {
      job.resolve(await job.run(python, job.packages));
    } catch (error) {
      const innocent = !(error instanceof Refusal) && !python.started && !job.cancelled;
      if (innocent) this.#queue.unshift(job);
      else if (error instanceof MissingPackage && !job.cancelled) this.#supply(job, error);
      else job.reject(error);
    } finally {
      clearTimeout(slow);
    }
  }

  /**
   * Get the package that a job lacked, and queue the job again with it.
   * @param {Job} job
   * @param {MissingPackage} missing
   */
  async #supply(job, missing) {
    const name = missing.module;
    if (!this.#packages.has(name) || job.packages?.[name]) return job.reject(missing);
    this.#parked.add(job);
    job.packages = { ...job.packages, [name]: await this.#packages.file(name) };
    if (this.#parked.delete(job)) this.#enqueue(job);
  }

  async #alive() {
    if (this.#current?.booted && !this.#current.dead) return this.#current;
    this.working.value = false;
    if (this.status.peek().phase !== "downloading") this.status.value = { phase: "starting" };
    this.#current = this.#spare && !this.#spare.dead ? this.#spare : await this.#launch();
    this.#spare = undefined;
    await this.#current.ready;
    this.status.value = { phase: "ready" };
    return this.#current;
  }

  #launch() {
    return this.#connect((share) => {
      const shown = this.status.peek();
      if (shown.phase === "failed") return;
      if (share === 1) this.status.value = { phase: "starting" };
      else if (share - (shown.share ?? -1) > 0.04)
        this.status.value = { phase: "downloading", share };
    });
  }
}
