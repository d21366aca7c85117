// The functions that a compiled program calls when a check fails: those of Clang's sanitizer, of
// our patches to libc++, and of `throw`. tasks/clang.py lists them for the linker.
import { MEMORY_BYTES } from "../clang/flags.js";
import { inconclusive, Stop } from "./streams.js";

/** @import { Ending } from "./worker.js" */

/** The sanitizer's data starts with a file, a line and a column; pointers to types follow. */
const [LINE, FIRST_TYPE, SECOND_TYPE] = [4, 12, 16];

/**
 * @param {string} cause
 * @param {string} error
 * @param {Error} at whose stack shows the calls under way
 * @returns {Ending}
 */
export function crash(cause, error, at = new Error()) {
  const calls = [...(at.stack ?? "").matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)];
  return { cause, error, trace: calls.map(([, offset]) => Number(offset)) };
}

/** @param {string} type @param {Error} [at] */
export const thrown = (type, at) =>
  crash("exception", `It threw ${type}, and nothing caught it.`, at);

/** @param {number | bigint} index @param {string} what */
const badIndex = (index, what) =>
  crash("index", `The index ${index} is out of bounds for ${what}.`);

/**
 * @param {() => ArrayBuffer} memory
 * @param {import("./streams.js").Streams} streams
 * @param {() => void} sizeWraps called when a size_t goes below zero, as in `size() - 1`
 * @returns {Record<string, (...values: number[]) => unknown>}
 */
export function checks(memory, streams, sizeWraps) {
  const word = (/** @type {number} */ at) => new DataView(memory()).getUint32(at, true);
  const text = (/** @type {number} */ at) => {
    const bytes = new Uint8Array(memory(), at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  /** A type is two bytes of kind, two of width and sign, and its name. @param {number} at */
  const typeAt = (at) => {
    const info = new DataView(memory()).getUint16(word(at) + 2, true);
    const name = text(word(at) + 4).replace(/.*aka |['()]/g, "");
    return { name, bits: 2 ** (info >> 1), signed: Boolean(info & 1) };
  };
  /** @type {(ending: Ending) => never} */
  const stop = (ending) => {
    throw new Stop(ending);
  };

  /** An `int` wraps round here as at a judge, where hashes rely on it. @type {Set<number>} */
  const overflowed = new Set();
  const overflow = (/** @type {number} */ data, isSubtraction = false) => {
    if (overflowed.has(data)) return;
    overflowed.add(data);
    const [{ name, signed }, line] = [typeAt(data + FIRST_TYPE), word(data + LINE)];
    if (name === "unsigned long" && isSubtraction) sizeWraps();
    if (!signed) return;
    if (name === "long")
      stop(inconclusive(`A long overflows on line ${line}: it has only 32 bits in the browser.`));
    streams.complain(`Line ${line}: a value is too large for its type, ${name}.\n`);
  };
  const division = (/** @type {number} */ data, /** @type {number} */ _, divisor = 0) => {
    // A value wider than a pointer is passed by its address.
    const isZero = !(typeAt(data + FIRST_TYPE).bits > 32 ? word(divisor) : divisor);
    stop(crash("division", isZero ? "It divides by zero." : "A division overflows."));
  };

  return {
    __ubsan_handle_add_overflow: (data) => overflow(data),
    __ubsan_handle_sub_overflow: (data) => overflow(data, true),
    __ubsan_handle_mul_overflow: (data) => overflow(data),
    __ubsan_handle_negate_overflow: (data) => overflow(data),
    __ubsan_handle_divrem_overflow: division,
    __ubsan_handle_divrem_overflow_abort: division,
    __ubsan_handle_missing_return: () =>
      stop(crash("return", "A function reaches its end without returning a value.")),
    __ubsan_handle_type_mismatch_v1_abort: () =>
      stop(
        memory().byteLength > MEMORY_BYTES / 2 // then it is malloc's null
          ? { stopped: "memory-limit" }
          : crash("null", "It uses a null pointer."),
      ),
    __ubsan_handle_out_of_bounds_abort(data, value) {
      const { bits, signed } = typeAt(data + SECOND_TYPE);
      const index =
        bits > 32
          ? new DataView(memory()).getBigInt64(value, true)
          : BigInt[signed ? "asIntN" : "asUintN"](bits, BigInt(value));
      stop(badIndex(index, `an array of type ${typeAt(data + FIRST_TYPE).name}`));
    },
    mazewalk_bad_index(index, size, message) {
      const kind = text(message).match(/vector|string|deque|array|bitset/)?.[0];
      stop(badIndex(index, `${kind === "array" ? "an" : "a"} ${kind} of size ${size}`));
    },
    mazewalk_bad_call(message) {
      const words = text(message)
        .replace(/.* failed: /, "")
        .trim();
      const call = words.match(/(?:pop_)?(?:front|back)/)?.[0];
      if (!call || !/empty/.test(words))
        stop(crash("library", `It misuses the library: ${words}.`));
      // A queue or a stack passes the call on, under another name.
      const what = call.startsWith("pop") ? "removes an item from" : "reads an item of";
      stop(crash("empty", `It ${what} a container that is empty.`));
    },
    // The program never goes on, so the exception may lie on the far end of its stack.
    __cxa_allocate_exception: () => 16,
    __cxa_free_exception() {},
    __cxa_rethrow: () => stop(thrown("an exception")),
    __cxa_throw(_, type) {
      const standard = text(word(type + 4)).match(/^St\d+(\w+)/);
      stop(thrown(standard ? `std::${standard[1]}` : "an exception"));
    },
    // As for system("pause") on Linux: no such command.
    system: () => 127,
  };
}
