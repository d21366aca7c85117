// Compiles a program as a judge's GCC would, and tells its own errors from the browser's limits.
import { adapted, RENAMED } from "./dialect.js";
import { doubtAbout } from "./doubts.js";
import { C, CPP, HEADER, LINK } from "./flags.js";
import { bare, ownCode } from "./source.js";

/**
 * @typedef {object} Build
 * @property {Uint8Array<ArrayBuffer>} [wasm]
 * @property {boolean} [catches] whether it could catch an exception, at a judge
 * @property {string} [doubt]
 * @property {Partial<import("../programs.js").Result>} [failure]
 * @property {boolean} [worthRetrying] whether the failure was not the program's
 */

/** One error can hide the next. */
const MOST_REWRITES = 4;
const MAX_COMPLAINT = 8000;

/** What a judge has and the browser lacks, by Clang's first error. @type {[RegExp, string][]} */
const LIMITS = [
  [
    /'((?:\w+\/[\w/+.]+|\w*intrin\.h|windows\.h|conio\.h|io\.h))' file not found/,
    "The browser's Clang has no <$1>.",
  ],
  [
    /ssembly|asm\b|WASI|wasm lacks/,
    "It uses the processor or the system in a way that a browser cannot.",
  ],
  [
    /(?:undefined symbol: |undeclared identifier '|member named '|template named ')(_[_A-Z]\w+|\w+_s\b|[gs]etrlimit|rlimit|mmap|fork|signal|\w*(?:set|long)jmp|pthread_\w+)/,
    "The browser's library has no $1.",
  ],
  [/variable-sized object/, "Clang cannot initialize an array of variable size in this way."],
  [/memory too small|array is too large/, "Its arrays need more memory than the browser gives."],
];

/**
 * @param {import("./toolchain.js").Toolchain} toolchain
 * @param {Uint8Array} header <bits/stdc++.h>, precompiled
 * @param {import("../programs.js").Program} program
 * @returns {Promise<Build>}
 */
export async function compile(toolchain, header, program) {
  const { file } = program;
  const isC = file.endsWith(".c");
  /** @type {(flags: string[], source: string) => Promise<import("./toolchain.js").Outcome>} */
  const attempt = (flags, source) =>
    toolchain([...flags, file, ...LINK, "-o", "wasm"], { [file]: source, [HEADER]: header });

  const flags = isC ? C : [...CPP, "-include-pch", HEADER];
  let { source } = program;
  let outcome = await attempt(flags, source);
  for (let round = 0; !outcome.ok && round < MOST_REWRITES; round++) {
    const next = adapted(source, outcome.said);
    if (next === source) break;
    source = next;
    outcome = await attempt(flags, source);
  }
  // The clash may be with a header that the program never asked for.
  if (!outcome.ok && !isC && /^\/usr\//m.test(outcome.said) && !source.includes("stdc++.h")) {
    const plain = await attempt([...CPP, "-include", "judge.h"], program.source);
    if (plain.ok) outcome = plain;
  }

  const code = ownCode(program);
  const doubt = doubtAbout(code);
  if (!outcome.ok) return { failure: failure(outcome.said.replaceAll(RENAMED, ""), file) };
  const wasm = /** @type {Uint8Array<ArrayBuffer>} */ (outcome.files.wasm);
  return { wasm, doubt, catches: /\bcatch\b/.test(bare(code)) };
}

/**
 * @param {string} said
 * @param {string} file
 * @returns {Build["failure"]}
 */
function failure(said, file) {
  const complaint = said.slice(0, MAX_COMPLAINT);
  const first = said.match(/error: .*/)?.[0] ?? "";
  // An error inside the library is followed by notes that lead to the user's line.
  const places = [...said.matchAll(/^([^:\n]+):(\d+):\d+: (?:fatal error|error|note)/gm)];
  const line = Number(places.find(([, name]) => name === file)?.[2]);
  const where = line ? { complaint, line } : { complaint };
  for (const [pattern, words] of LIMITS) {
    const found = first.match(pattern);
    if (found) return { ...where, stopped: "inconclusive", error: words.replace("$1", found[1]) };
  }
  return { ...where, stopped: "compile-error" };
}
