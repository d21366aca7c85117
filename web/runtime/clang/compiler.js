// The page's side of Clang. It needs no sandbox, since it runs nothing of the user's.
import { Channel } from "../channel.js";
import { scriptUrl } from "../script-url.js";
import { ClangMissing } from "./download.js";

const PATIENCE_SECONDS = 120;
/** A warm Clang compiles sooner, but holds hundreds of megabytes. */
const IDLE_MS = 300_000;

export class Compiler {
  #download;
  #script;
  /** @type {Channel | undefined} */
  #channel;
  #idle = 0;
  /** @type {WeakMap<Uint8Array, Map<string, number | undefined>>} Shrinking repeats a crash. */
  #lines = new WeakMap();

  /**
   * @param {import("./download.js").ClangDownload} download
   * @param {() => Promise<ArrayBuffer>} script the worker's
   */
  constructor(download, script) {
    this.#download = download;
    this.#script = script;
  }

  /**
   * @param {import("../programs.js").Program} program
   * @param {AbortSignal} signal
   * @returns {Promise<import("./compile.js").Build>}
   */
  async compile(program, signal) {
    try {
      return await this.#ask({ program }, signal);
    } catch (problem) {
      if (signal.aborted || problem instanceof ClangMissing) throw problem;
      const error = `Clang gave out in this browser: ${/** @type {Error} */ (problem).message}`;
      return { failure: { stopped: "inconclusive", error }, worthRetrying: true };
    }
  }

  /**
   * The innermost line of a file among the calls that were under way.
   * @param {Uint8Array} wasm
   * @param {string} file
   * @param {number[]} trace offsets into the WebAssembly
   * @param {AbortSignal} signal
   */
  async lineOf(wasm, file, trace, signal) {
    const known = this.#lines.get(wasm) ?? new Map();
    this.#lines.set(wasm, known);
    if (!known.has(trace.join())) {
      const reply = await this.#ask({ wasm, file, trace }, signal).catch(() => null);
      if (reply) known.set(trace.join(), reply.line);
    }
    return known.get(trace.join());
  }

  /**
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async #ask(request, signal) {
    const end = () => this.#channel?.end();
    clearTimeout(this.#idle);
    signal.addEventListener("abort", end);
    try {
      signal.throwIfAborted();
      if (!this.#channel || this.#channel.dead) {
        const [parts, script] = await Promise.all([this.#download.unpack(), this.#script()]);
        signal.throwIfAborted();
        this.#channel = new Channel(new Worker(scriptUrl(script), { type: "module" }));
        await this.#channel.ask({ parts }, PATIENCE_SECONDS, Object.values(parts));
      }
      return await this.#channel.ask(request, PATIENCE_SECONDS);
    } finally {
      signal.removeEventListener("abort", end);
      this.#idle = setTimeout(end, IDLE_MS);
    }
  }
}
