// A Python for users' programs. A worker alone would not do: it can reach the site's storage.
import { catalog } from "./catalog.js";
import { downloadRuntime } from "./download.js";
import { Interpreter } from "./interpreter.js";
import { scriptUrl } from "./script-url.js";

/** Python in a browser is slower than at the judge. */
const SLOWDOWN = 2;

/** @type {Promise<Interpreter> | undefined} */
let sandbox;

async function launch() {
  const runtime = downloadRuntime();
  const { script, hash } = catalog.sandbox;
  const policy = `default-src 'none'; script-src '${hash}' data: 'wasm-unsafe-eval'; worker-src data:`;
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${script}</${"script"}>`;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(scriptUrl(await runtime.worker), "*", [port2]);
  const port = Object.assign(port1, { onerror: null, terminate: () => frame.remove() });
  return new Interpreter(runtime, port);
}

/** Boot a sandbox ahead of need. No code of the user's runs. */
export function warmSandbox() {
  sandbox ??= launch();
  return sandbox;
}

/** End whatever is running, and whatever a program left behind. */
export function discardSandbox() {
  sandbox?.then(
    (python) => python.end("It was stopped."),
    () => {},
  );
  sandbox = undefined;
}

/**
 * @param {{seconds: number}} job
 * @param {string} code
 * @returns {Promise<Record<string, any>>} a report, which the program may have forged
 */
export async function runProgram(job, code) {
  if ((await warmSandbox()).dead) discardSandbox();
  const python = await warmSandbox();
  await python.ready;
  let late = false;
  const timer = setTimeout(
    () => {
      late = true;
      python.end("It ran out of time.");
    },
    job.seconds * 1000 * SLOWDOWN,
  );
  try {
    const report = Object(await python.call("run_program", { ...job, code }));
    if (report.stopped === "memory-limit") python.end("Its memory is used up.");
    return report;
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    const seconds = job.seconds * SLOWDOWN;
    if (late || /memory/i.test(message))
      return { stopped: late ? "time-limit" : "memory-limit", seconds: seconds + 0.5 };
    const stack = /call stack|recursion/i.test(message);
    return {
      stopped: "inconclusive",
      error: stack ? "The browser's stack gave out." : `Python died: ${message}`,
    };
  } finally {
    clearTimeout(timer);
  }
}
