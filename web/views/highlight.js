// Colours Python source. Loaded on demand.
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/python";

/**
 * @param {string} source
 * @returns {{text: string, classes: string}[][]} the pieces of each line
 */
export function highlight(source) {
  /** @type {{text: string, classes: string}[][]} */
  const lines = [[]];
  highlightCode(
    source,
    parser.parse(source),
    classHighlighter,
    (text, classes) => lines[lines.length - 1].push({ text, classes }),
    () => lines.push([]),
  );
  return lines;
}
