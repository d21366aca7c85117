// Runs users' programs, inside the sandbox. It is given each program once, and then its inputs.
import { now, postMessage } from "./host.js";
import { loadJavaScript } from "./javascript.js";
import { Streams } from "./streams.js";
import { loadWasm } from "./wasm.js";

/** @typedef {{source: string} | import("./wasm.js").Compiled} Code */
/**
 * How a run ended. `trace` is where a crash was, in the WebAssembly; `spent` asks for a new worker.
 * @typedef {Partial<import("../programs.js").Result> & {trace?: number[], spent?: boolean}} Ending
 */
/** @typedef {(streams: Streams) => Promise<Ending>} Runnable */

/** @type {Runnable[]} */
const programs = [];

/** @param {{code?: Code, index: number, input: string, maxOutput: number}} request */
async function answer({ code, index, input, maxOutput }) {
  if (code) {
    programs.push(await ("wasm" in code ? loadWasm(code) : loadJavaScript(code.source)));
    return {};
  }
  const streams = new Streams(input, maxOutput);
  const began = now();
  const ending = await programs[index](streams);
  const { output, complaint } = streams;
  return { output, complaint, seconds: (now() - began) / 1000, ...ending };
}

// Enough to get from deep inside the library back to the user's line.
Object.assign(Error, { stackTraceLimit: 40 });
addEventListener("message", async ({ data }) =>
  postMessage(await answer(data).catch((error) => ({ fatal: String(error) }))),
);
