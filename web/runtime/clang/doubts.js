// Where a program may do something else here than at a judge, and nothing at run time would tell.
// Signed overflow in a `long` does tell, so a `long` that merely counts raises no doubt.
import { bare } from "./source.js";

export const NARROW_DOUBT =
  "This program may need a long or a size_t to have 64 bits, and in the browser they have 32.";
const SIXTY_FOUR =
  /\blong\s+(?:(?:unsigned|int)\s+)?long\b|\b(?:u?int64_t|__int64|U?LLONG_M\w+)\b/g;
const LIMITS = /\b(?:U?LONG_M(?:AX|IN)|SIZE_MAX|__builtin_(?:clz|ctz|popcount)l)\b/;
const LONG_TRICKS = /\bunsigned\s+long\b|\blong\s+unsigned\b|(?:sizeof\s*\(|limits\s*<)\s*long\b/;
const NUMBER = /\b(?:0x[\da-f]+|\d+(?:\.\d*)?(?:e\+?\d+)?)/gi;
const WIDE_ALIAS =
  /(?:define\s+(\w+)|using\s+(\w+)\s*=)\s*long\s+long|typedef\s+long\s+long(?:\s+int)?\s+(\w+)/g;

/** @param {string} code */
export const hasWideIntegers = (code) => bare(code).search(SIXTY_FOUR) >= 0;

/** In `long long at = row.find('S')`, npos does not become -1. @param {string} text */
function widensNpos(text) {
  const aliases = [...text.matchAll(WIDE_ALIAS)].map((names) => names.slice(1).join(""));
  const type = ["long\\s+long", "int64_t", ...aliases].join("|");
  return new RegExp(`\\b(?:${type})\\s+\\w+\\s*=[^;]*\\.r?find\\w*\\(`).test(text);
}

/** @param {string} code */
export function doubtAbout(code) {
  if (/%\d*I64[du]/.test(code)) return "Only judges on Windows know the format %I64d.";
  const text = bare(code).replace(/(?<=\d)'/g, "");
  const rest = text.replace(SIXTY_FOUR, " ").replace(/\blong\s+double\b/g, " ");
  const hasWide = hasWideIntegers(code);
  const hasLarge = text.match(NUMBER)?.some((number) => Number(number) >= 2 ** 31);
  const shifts = rest.split(/[;{}]/).some((part) => /<</.test(part) && !/out|cerr/.test(part));
  const isLong = /\blong\b|\b\d+u?l\b/i.test(rest);
  const matters =
    LIMITS.test(rest) ||
    LONG_TRICKS.test(rest) ||
    widensNpos(text) ||
    (isLong && (hasWide || hasLarge || shifts || /%\d*ll[du]/.test(code))) ||
    (hasWide && /%\d*l[du]/.test(code)) ||
    (/\bsize_t\b/.test(rest) && (hasLarge || /<<\s*(?:3[2-9]|[4-6]\d)\b/.test(rest)));
  return matters ? NARROW_DOUBT : undefined;
}
