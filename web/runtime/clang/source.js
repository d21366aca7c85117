// Looks at C and C++ as text.

/** Comments, literals and #include lines: where a word is no name. */
export const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])*'|#[ \t]*include.*/g;

/** @param {string} source */
export const bare = (source) => source.replace(NOT_CODE, " ");

/**
 * What the user wrote, without a prelude or a driver that #line directives set apart.
 * @param {import("../programs.js").Program} program
 */
export function ownCode({ file, source }) {
  const parts = source.split(/^(?=#line \d+ ")/m);
  const own = parts.filter((part) => part.match(/^#line \d+ "(.*)"/)?.[1] === file);
  return own.length ? own.join("") : source;
}
