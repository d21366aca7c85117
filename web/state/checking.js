// Checks the user's program: the page's Python makes jobs, and the sandbox runs them.
import { signal } from "@preact/signals";
import { ask, Cancelled } from "../runtime/python.js";
import { discardSandbox, runProgram, warmSandbox } from "../runtime/sandbox.js";
import { doc } from "./document.js";
import { notify } from "./notices.js";

/** @import { Signal } from "@preact/signals" */
/**
 * @typedef {object} Finding
 * @property {string} verdict
 * @property {string} summary
 * @property {string | null} input
 * @property {string | null} expected
 * @property {string | null} got
 * @property {string | null} diagnosis
 * @property {Partial<import("./fields.js").Doc> & {text: string, case: number} | null} cases
 * @property {string} code what was checked
 * @property {string} exercise
 */

/** @type {Signal<{stage: string, done: number, total: number} | null>} */
export const progress = signal(null);
/** @type {Signal<Finding | null>} */
export const finding = signal(null);

let latest = 0;

export function stopProgram() {
  latest++;
  if (progress.peek()) discardSandbox();
  progress.value = null;
}

/**
 * Do some work with a sandbox of its own. Only a button may call this: links carry code too.
 * @param {string} stage
 * @param {(run: (job: any) => Promise<Record<string, any>>) => Promise<void>} work
 */
export async function withSandbox(stage, work) {
  stopProgram();
  const mine = latest;
  const { code } = doc.peek();
  progress.value = { stage, done: 0, total: 0 };
  try {
    await work(async (job) => {
      const report = mine === latest && (await runProgram(job, code));
      if (!report || mine !== latest) throw new Cancelled();
      return report;
    });
  } catch (error) {
    if (mine === latest && !(error instanceof Cancelled)) {
      notify("check", { text: /** @type {Error} */ (error).message, trouble: true });
    }
  } finally {
    if (mine === latest) {
      stopProgram();
      warmSandbox();
    }
  }
}

export function runCheck() {
  const { code, exercise } = doc.peek();
  finding.value = null;
  return withSandbox("Starting", async (run) => {
    let step = await ask("advance_check", { exercise });
    while (!step.finding) {
      progress.value &&= step;
      step = await ask("advance_check", { exercise, report: await run(step.job) });
    }
    finding.value = { ...step.finding, code, exercise };
  });
}
