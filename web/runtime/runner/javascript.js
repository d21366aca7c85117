// Runs a program that was written for Node.
import { inspect } from "node-inspect-extracted";
import { EventLoop } from "./event-loop.js";
import { protectGlobals } from "./globals.js";
import { nodeGlobals } from "./node.js";
import { asFunction, FILE } from "./script.js";
import { inconclusive, isStackOverflow, STACK_GAVE_OUT, Stop } from "./streams.js";

/** @import { Ending, Runnable } from "./worker.js" */

const OUT_OF_MEMORY = /^invalid string length|out of memory|allocation|maximum size/i;
const FROM_LEETCODE = /^(_|Deque|(?:Min|Max)?(?:Priority)?Queue) is not defined/;
const PLACE = new RegExp(`[ (@]${FILE}:(\\d+):\\d+\\)?$`, "m");

/** @type {(() => boolean) | undefined} */
let restoreGlobals;

/**
 * @param {string} source
 * @returns {Runnable}
 */
export function loadJavaScript(source) {
  /** @type {Function} */
  let main;
  try {
    main = asFunction(source);
  } catch (/** @type {any} */ error) {
    if (!error.loc) throw error;
    const complaint = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
    return async () => ({ stopped: "compile-error", complaint, line: error.loc.line });
  }
  restoreGlobals ??= protectGlobals();

  return async (streams) => {
    const loop = new EventLoop();
    const globals = nodeGlobals(streams, loop);
    Object.assign(globalThis, globals);
    const { require, module, process } = globals;
    const end = await loop.run(() => main.call(module.exports, require, module, module.exports));
    const spent = !restoreGlobals?.();
    if (!end) return { status: Number(process.exitCode ?? 0), spent };
    if (end.error instanceof Stop) return { ...end.error.ending, spent };
    const ending = crashed(end.error);
    if (ending.cause) streams.complain(`${ending.error}\n`);
    return { ...ending, spent };
  };
}

/**
 * @param {unknown} error
 * @returns {Ending}
 */
function crashed(error) {
  if (isStackOverflow(error)) return STACK_GAVE_OUT;
  // Firefox throws this one as a string.
  if (error === "out of memory") return { stopped: "memory-limit" };
  if (!(error instanceof Error))
    return { cause: "throw", error: `It threw ${inspect(error)}, and nothing caught it.` };
  const { name, message, stack = "" } = error;
  const library = message.match(FROM_LEETCODE)?.[1];
  if (library) return inconclusive(`${library} comes from a library that the page has not.`);
  if (name === "EvalError") return inconclusive("The page does not allow eval.");
  // `Array(NaN)` and an array that grew too long have the same message.
  if (
    OUT_OF_MEMORY.test(message) ||
    /^Invalid array length\n.*Array\.push/.test(stack.replace(/^\w+: /, ""))
  )
    return { stopped: "memory-limit" };
  const line = Number(stack.match(PLACE)?.[1]);
  return { cause: name, error: `${name}: ${message}`, ...(line && { line }) };
}
