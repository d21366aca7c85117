// Runs a compiled C or C++ program, in a new instance each time.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { NARROW_DOUBT } from "../clang/doubts.js";
import { MEMORY_BYTES, STACK_BYTES } from "../clang/flags.js";
import { checks, crash, thrown } from "./checks.js";
import { inconclusive, isStackOverflow, STACK_GAVE_OUT, Stop } from "./streams.js";

/** @import { Ending } from "./worker.js" */

/**
 * @typedef {object} Compiled
 * @property {Uint8Array<ArrayBuffer>} wasm
 * @property {boolean} catches whether it could catch an exception, at a judge
 * @property {boolean} widens whether it has 64-bit integers, which would show a size_t's 32 bits
 */

/** A function that calls no other uses this much stack without moving the pointer. */
const RED_ZONE = 128;

/**
 * @param {Compiled} code
 * @returns {Promise<import("./worker.js").Runnable>}
 */
export async function loadWasm({ wasm, catches, widens }) {
  const module = await WebAssembly.compile(wasm);
  return async (streams) => {
    const files = [
      new OpenFile(new File(new TextEncoder().encode(streams.input))),
      writer((text) => streams.print(text)),
      writer((text) => streams.complain(text)),
    ];
    const wasi = new WASI(["solution"], [], files, { debug: false });
    /** @type {Ending} */
    const noted = {};
    const env = checks(
      () => instance.exports.memory.buffer,
      streams,
      () => {
        if (widens) noted.doubt = NARROW_DOUBT;
      },
    );
    /** @type {any} */
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasi.wasiImport,
      env,
    });
    try {
      const status = wasi.start(instance) & 255;
      return { status, ...noted };
    } catch (error) {
      const ending =
        error instanceof Stop ? error.ending : trapped(error, instance.exports, streams.complaint);
      return catches && ending.cause === "exception"
        ? inconclusive("It throws an exception, and the browser's C++ cannot catch one.")
        : { ...ending, ...noted };
    }
  };
}

/** @param {(text: string) => void} write */
function writer(write) {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => write(decoder.decode(bytes, { stream: true })));
}

/**
 * @param {any} error
 * @param {{memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global}} exports
 * @param {string} complaint
 * @returns {Ending}
 */
function trapped(error, { memory, __stack_pointer: pointer }, complaint) {
  if (isStackOverflow(error)) return STACK_GAVE_OUT;
  if (pointer.value < RED_ZONE || pointer.value > STACK_BYTES)
    return inconclusive(`Its local variables need over ${STACK_BYTES / 2 ** 20} MB of stack.`);
  // Without this script's own address, which is its whole text.
  const calls = String(error.stack).replace(/data:\S*/g, "");
  if (memory.buffer.byteLength > MEMORY_BYTES / 2 || /operator new|bad_alloc/.test(calls))
    return { stopped: "memory-limit" };
  const last = complaint.trimEnd().split("\n").at(-1) ?? "";
  const assertion = last.match(/Assertion failed: (.*) \(/);
  if (assertion) return crash("assertion", `The assertion ${assertion[1]} failed.`, error);
  // The compiled part of libc++ aborts where it would throw.
  const exception = `${last}\n${calls}`.match(/(\w+) was thrown in|__throw_(\w+)/);
  if (exception) return thrown(`std::${exception[1] ?? exception[2]}`, error);
  return /unreachable/.test(error.message)
    ? crash("abort", "It aborted, or did something that the language leaves undefined.", error)
    : crash("memory", "It used memory that is not its own: a segmentation fault.", error);
}
