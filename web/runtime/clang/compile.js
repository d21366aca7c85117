// Compiles a program as a judge's GCC would, and tells its own errors from the browser's limits.
import { adapted, RENAMED } from "./dialect.js";
import { doubtAbout, hasWideIntegers } from "./doubts.js";
import { C, CPP, HEADER, LINK } from "./flags.js";
import { bare, ownCode } from "./source.js";

/**
 * @typedef {object} Build
 * @property {import("../runner/wasm.js").Compiled} [code]
 * @property {string} [doubt]
 * @property {Partial<import("../programs.js").Result>} [failure]
 * @property {boolean} [worthRetrying] whether the failure was not the program's
 */

/** One error can hide the next. */
const MOST_REWRITES = 4;
const MAX_COMPLAINT = 8000;
const LONG_IS_NOT_INT64 = /deduced conflicting types(?=.*int64_t)(?=.*'(?:unsigned )?long')/;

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
  /** @type {(flags: string[], source: string) => Promise<import("./toolchain.js").Piped>} */
  const attempt = (flags, source) =>
    toolchain.piped([...flags, "-c", file], { [file]: source, [HEADER]: header });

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

  if (!outcome.ok && isC && nestsFunctions(source, outcome.said)) {
    const error = "The browser's Clang has no functions inside functions, as GCC has.";
    return { failure: { stopped: "inconclusive", error } };
  }
  if (!outcome.ok) return { failure: failure(outcome.said.replaceAll(RENAMED, ""), file) };
  // The linker would let that pass, and leave a trap in its place.
  if (!/\bmain\b/.test(bare(source)))
    return { failure: failure("error: the program has no function named main", file) };

  const { ok, said, files } = await toolchain.run([flags[0], "solution.o", ...LINK, "-o", "wasm"], {
    "solution.o": outcome.bytes,
  });
  if (!ok) return { failure: failure(said.replaceAll(RENAMED, ""), file) };
  const wasm = /** @type {Uint8Array<ArrayBuffer>} */ (files.wasm);
  const code = ownCode(program);
  const traits = { catches: /\bcatch\b/.test(bare(code)), widens: hasWideIntegers(code) };
  return { code: { wasm, ...traits }, doubt: doubtAbout(code) };
}

/**
 * A missing brace draws the same complaint.
 * @param {string} source
 * @param {string} said
 */
function nestsFunctions(source, said) {
  const [opened, closed] = ["{", "}"].map((brace) => bare(source).split(brace).length);
  return opened === closed && said.includes("function definition is not allowed here");
}

/**
 * @param {string} said
 * @param {string} file
 * @returns {Build["failure"]}
 */
function failure(said, file) {
  const complaint = said.replace(/^In file included from .*\n/gm, "").slice(0, MAX_COMPLAINT);
  const first = said.match(/error: .*/)?.[0] ?? "";
  // An error inside the library is followed by notes that lead to the user's line.
  const places = [...said.matchAll(/^([^:\n]+):(\d+):\d+: (?:fatal error|error|note)/gm)];
  const line = Number(places.find(([, name]) => name === file)?.[2]);
  const where = line ? { complaint, line } : { complaint };
  for (const [pattern, words] of LIMITS) {
    const found = first.match(pattern);
    if (found) return { ...where, stopped: "inconclusive", error: words.replace("$1", found[1]) };
  }
  if (/no matching function/.test(first) && LONG_IS_NOT_INT64.test(said))
    return { ...where, stopped: "inconclusive", error: "In the browser an int64_t is not a long." };
  return { ...where, stopped: "compile-error" };
}
