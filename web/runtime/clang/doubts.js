// Where a program may do something else here than at a judge, and nothing at run time would tell.
// Signed overflow in a `long` does tell, so a `long` that merely counts raises no doubt.
import { bare } from "./source.js";

const NARROW = "In the browser a long and a size_t have 32 bits, where most judges give them 64";
const SIXTY_FOUR =
  /\blong\s+(?:(?:unsigned|int)\s+)?long\b|\b(?:u?int64_t|__int64|U?LLONG_M\w+)\b/g;
const LIMITS = /\b(?:U?LONG_M(?:AX|IN)|SIZE_MAX|__builtin_(?:clz|ctz|popcount)l)\b/;
const LONG_TRICKS = /\bunsigned\s+long\b|\blong\s+unsigned\b|(?:sizeof\s*\(|limits\s*<)\s*long\b/;
const NUMBER = /\b(?:0x[\da-f]+|\d+(?:\.\d*)?(?:e\+?\d+)?)/gi;

/** @param {string} code */
export function doubtAbout(code) {
  if (/%\d*I64[du]/.test(code)) return "Only judges on Windows know the format %I64d.";
  const text = bare(code).replace(/(?<=\d)'/g, "");
  const rest = text.replace(SIXTY_FOUR, " ").replace(/\blong\s+double\b/g, " ");
  const hasWide = text.search(SIXTY_FOUR) >= 0;
  const hasLarge = text.match(NUMBER)?.some((number) => Number(number) >= 2 ** 31);
  const shifts = rest.split(/[;{}]/).some((part) => /<</.test(part) && !/out|cerr/.test(part));
  const isLong = /\blong\b|\b\d+u?l\b/i.test(rest);
  const matters =
    LIMITS.test(rest) ||
    LONG_TRICKS.test(rest) ||
    (isLong && (hasWide || hasLarge || shifts || /%\d*ll[du]/.test(code))) ||
    (hasWide && /%\d*l[du]/.test(code)) ||
    (/\bsize_t\b/.test(rest) && (hasLarge || /<<\s*(?:3[2-9]|[4-6]\d)\b/.test(rest)));
  return matters ? `${NARROW}, and this program may need the 64.` : undefined;
}
