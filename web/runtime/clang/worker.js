// Starts Clang from the bytes that it is sent, then compiles, and finds the lines of crashes.
import { compile } from "./compile.js";
import { HEADER } from "./flags.js";
import { lineOf } from "./lines.js";
import { startToolchain } from "./toolchain.js";

/** @type {import("./toolchain.js").Toolchain} */
let toolchain;
/** @type {Uint8Array} */
let header;

/** @param {any} request */
async function answer({ parts, program, wasm, file, trace }) {
  if (program) return compile(toolchain, header, program);
  if (trace) return { line: await lineOf(toolchain, wasm, file, trace) };
  header = new Uint8Array(parts[HEADER]);
  toolchain = await startToolchain(parts);
  return {};
}

addEventListener("message", async ({ data }) =>
  postMessage(await answer(data).catch((error) => ({ fatal: String(error) }))),
);
