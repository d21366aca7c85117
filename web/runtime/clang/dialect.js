// Rewrites what a judge's GCC takes and this Clang refuses. No rewrite moves a line.
import { NOT_CODE } from "./source.js";

/** Ends the new name of something that clashed with the library. */
export const RENAMED = "_of_yours";

const CLASH = /error: (?:reference to|call to|redefinition of|conflicting types for) '(\w+)'/g;
const CLASH_WITH_USING = /error: declaration conflicts with target of using.*\n.*?(\w+)\s*\(/g;
const SIZED_ARRAY = /\b(\w+)\s*((?:\[[^=;{}]+?\]\s*)+)=\s*\{[\s{]*([^,{};]*)[\s}]*\}/g;

/**
 * The source, with whatever Clang's complaint shows to be only a matter of dialect put right.
 * @param {string} source
 * @param {string} complaint
 */
export const adapted = (source, complaint) =>
  [renameClashes, typeMain, fillArrays].reduce((text, mend) => mend(text, complaint), source);

/** @typedef {(source: string, complaint: string) => string} Rewrite */

/** A global named `y1`, `next` or `map`, which the judge's headers left free. @type {Rewrite} */
function renameClashes(source, complaint) {
  const names = complaint
    .split(/^(?=.*: error: )/m)
    .filter((error) => /^\/usr\/.*: note: /m.test(error))
    .flatMap((error) => [...error.matchAll(CLASH), ...error.matchAll(CLASH_WITH_USING)])
    .map(([, name]) => name)
    .filter((name) => !name.endsWith(RENAMED));
  if (!names.length) return source;
  const name = `(?:${names.join("|")})\\b`;
  // The library's own: std::size, a.size(), and a template such as map<int, int>.
  const library = `\\b(?:std|ios|ios_base)\\s*::\\s*${name}|(?:\\.|->)\\s*${name}\\s*\\(`;
  const found = new RegExp(`${NOT_CODE.source}|${library}|\\b(${name})`, "g");
  return source.replace(found, (whole, own) => (own ? own + RENAMED : whole));
}

/** `main()` with no type, or with `void`. @type {Rewrite} */
function typeMain(source, complaint) {
  if (!/a type specifier is required|'main' must return 'int'/.test(complaint)) return source;
  // `signed`, in case of `#define int long long`.
  return source.replace(
    /(?<!\b(?:int|signed|int32_t|auto)\s+)(?:\bvoid[ \t]+|\b)main(?=\s*\()/,
    "signed main",
  );
}

/** `int seen[n][m] = {0}`: a second declarator does the initializing. @type {Rewrite} */
function fillArrays(source, complaint) {
  const squeezed = (/** @type {string} */ text) => text.replace(/\s/g, "");
  const errors = complaint.match(/variable-sized object may not be initialized\n.*/g) ?? [];
  return source.replace(SIZED_ARRAY, (whole, name, sizes, value) => {
    if (!errors.some((error) => squeezed(error).includes(squeezed(name + sizes)))) return whole;
    const first = name + "[0]".repeat(sizes.split(/\]\s*\[/).length);
    const steps = [`__builtin_memset(${name}, 0, sizeof ${name})`];
    if (value.trim()) steps.push(`sizeof ${name} && (${first} = ${value.trim()}, 1)`);
    const breaks = "\n".repeat(whole.slice(whole.indexOf("=")).split("\n").length - 1);
    return `${name}${sizes}, *${name}_filled = (${steps.join(", ")}, nullptr)${breaks}`;
  });
}
