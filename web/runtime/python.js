// The page's Python: queues requests, lets newer ones replace older, and replaces a dead worker.
import { signal } from "@preact/signals";
import { downloadRuntime } from "./download.js";
import { Interpreter, Refusal } from "./interpreter.js";
import { scriptUrl } from "./script-url.js";

// An outdated job usually ends sooner than a new worker could warm up.
const GRACE_MS = 400;
const GRACE_WITHOUT_SPARE_MS = 1500;
const SPARE_AFTER_MS = 2500;

/** A request that a newer one replaced, or that the user stopped. */
export class Cancelled extends Error {}

/**
 * @typedef {object} Job
 * @property {string} lane a new request cancels the earlier one in its lane
 * @property {(python: Interpreter) => Promise<any>} run
 * @property {(value: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {boolean} [cancelled]
 */

/** @type {import("@preact/signals").Signal<{phase: string, share?: number, why?: string}>} */
export const status = signal({ phase: "downloading", share: 0 });
export const working = signal(false);

/** @type {Interpreter | undefined} */
let current;
/** @type {Interpreter | undefined} */
let spare;
/** @type {Job[]} */
let queue = [];
/** @type {Job | undefined} */
let running;
let pumping = false;
let spareTimer = 0;

/**
 * @param {string} op
 * @param {Record<string, unknown>} args
 * @param {{lane?: string, data?: Uint8Array}} options
 * @returns {Promise<any>}
 */
export function ask(op, args, { lane = op, data } = {}) {
  cancel(lane);
  return new Promise((resolve, reject) => {
    queue.push({ lane, run: (python) => python.call(op, args, data), resolve, reject });
    if (status.peek().phase !== "failed") start();
  });
}

/** @param {string} lane */
export function cancel(lane) {
  for (const job of queue.filter((job) => job.lane === lane)) job.reject(new Cancelled());
  queue = queue.filter((job) => job.lane !== lane);
  const job = running;
  if (job?.lane !== lane || job.cancelled) return;
  job.cancelled = true;
  job.reject(new Cancelled());
  const grace = spare?.booted ? GRACE_MS : GRACE_WITHOUT_SPARE_MS;
  setTimeout(() => running === job && current?.end("It was replaced."), grace);
}

/** Drop every request, at once. */
export function stop() {
  for (const job of [...queue, running]) if (job) cancel(job.lane);
  if (running) current?.end("It was stopped.");
}

/** Boot if need be, and work through the queue. This is also the retry after a failed boot. */
export async function start() {
  if (pumping) return;
  pumping = true;
  clearTimeout(spareTimer);
  try {
    do {
      const python = await alive();
      running = queue.shift();
      working.value = Boolean(running);
      if (running) await perform(running, python);
      running = undefined;
    } while (queue.length || current?.dead);
    spareTimer = setTimeout(warmSpare, SPARE_AFTER_MS);
  } catch (error) {
    status.value = { phase: "failed", why: /** @type {Error} */ (error).message };
  } finally {
    pumping = working.value = false;
  }
}

/**
 * @param {Job} job
 * @param {Interpreter} python
 */
async function perform(job, python) {
  try {
    job.resolve(await job.run(python));
  } catch (error) {
    const innocent = !(error instanceof Refusal) && !python.started && !job.cancelled;
    if (innocent) queue.unshift(job);
    else job.reject(error);
  }
}

async function alive() {
  if (current?.booted && !current.dead) return current;
  working.value = false;
  if (status.peek().phase !== "downloading") status.value = { phase: "starting" };
  current = spare && !spare.dead ? spare : await launch();
  spare = undefined;
  await current.ready;
  status.value = { phase: "ready" };
  return current;
}

async function launch() {
  const runtime = downloadRuntime((share) => {
    const shown = status.peek();
    if (shown.phase === "failed") return;
    if (share === 1) status.value = { phase: "starting" };
    else if (share - (shown.share ?? -1) > 0.04) status.value = { phase: "downloading", share };
  });
  return new Interpreter(runtime, new Worker(scriptUrl(await runtime.worker), { type: "module" }));
}

async function warmSpare() {
  spare ??= await launch();
}
