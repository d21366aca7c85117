// Turns a program's text into a function, as Node does, and moves none of its lines.
import { parse } from "acorn";

/** The name that stack traces give it. */
export const FILE = "solution.js";

const worker = /** @type {any} */ (globalThis);
const importScripts = worker.importScripts.bind(worker);

/**
 * Acorn parses it first, because a browser would not say where a syntax error is.
 * @param {string} text
 * @returns {Function} of `require`, `module` and `exports`
 */
export function asFunction(text) {
  const source = text.replace(/^#!/, "//");
  const { sourceType, body } = parseEitherWay(source);
  const head = "function (require, module, exports) {";
  const code =
    sourceType === "module"
      ? `async ${head} "use strict"; { ${withRequires(source, body)}\n} }`
      : `${head} ${source}\n}`;
  // The sandbox allows no eval, but it does allow data: scripts.
  const script = `mazewalkProgram = ${code}\n//# sourceURL=${FILE}`;
  importScripts(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`);
  const main = worker.mazewalkProgram;
  delete worker.mazewalkProgram;
  return main;
}

/** @param {string} source */
function parseEitherWay(source) {
  const ecmaVersion = "latest";
  try {
    return parse(source, { ecmaVersion, allowReturnOutsideFunction: true });
  } catch (/** @type {any} */ asScript) {
    try {
      return parse(source, { ecmaVersion, sourceType: "module" });
    } catch (/** @type {any} */ asModule) {
      // The reading that got further is the one that was meant.
      throw asModule.pos > asScript.pos ? asModule : asScript;
    }
  }
}

/**
 * A module, with its imports hoisted as calls of `require`, and its exports as plain statements.
 * @param {string} source
 * @param {import("acorn").Program["body"]} statements
 */
function withRequires(source, statements) {
  let [requires, rest, at] = ["", "", 0];
  for (const statement of /** @type {any[]} */ (statements)) {
    if (!/^(?:Import|Export)/.test(statement.type)) continue;
    if (statement.type === "ImportDeclaration")
      for (const { local, imported } of statement.specifiers) {
        const part = imported && imported.name !== "default" ? `.${imported.name}` : "";
        requires += `const ${local.name} = require(${statement.source.raw})${part}; `;
      }
    const { declaration } = statement;
    const end = declaration?.start ?? statement.end;
    const isNameless = statement.type === "ExportDefaultDeclaration" && !declaration.id;
    rest +=
      source.slice(at, statement.start) + source.slice(statement.start, end).replace(/.+/g, "");
    rest += isNameless ? ";exports.default = " : ";";
    at = end;
  }
  return requires + rest + source.slice(at);
}
