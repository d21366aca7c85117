"""JavaScript, as Node runs it."""

import json
import re

from ...problems.problem import Problem
from ...problems.signature import Signature
from ..trials import Report
from .calling import accepted_names, camel_case, missing, site_of
from .exchange import REFUSAL
from .language import Language, Program, Toolchain
from .skeletons import block, hint, nothing, script_of, text_of
from .source import bare, outermost, replaced

_FILE = "solution.js"
_IMPORT = re.compile(r"""^[ \t]*import\s+([\w\s{},*$]+?)\s*from\s*(["'][^"'\n]+["'])""", re.M)
_STANDARD_INPUT = re.compile(r"""(["'`])\.?/?dev/stdin\1""")
_OWN_FRAME = re.compile(r"^ +at (?!.*node:).*\.[cm]?js:(\d{1,9}):\d+\)?$", re.M)
# LeetCode has lodash and datastructures-js.
_LIBRARY = re.compile(
    r"ReferenceError: (_|Deque|(?:Min|Max)?(?:Priority)?Queue) is not defined"
    r"|Cannot find module '(lodash|@datastructures-js/[\w-]+)'"
)
# LeetCode's plain Queue. It adds no line, and a class of the user's own hides it.
_QUEUE = """
globalThis.Queue = class {
  #items; #head = 0;
  constructor(items = []) { this.#items = [...items]; }
  static fromArray(items) { return new this(items); }
  enqueue(item) { this.#items.push(item); return this; }
  push(item) { return this.enqueue(item); }
  dequeue() { return this.size() ? this.#items[this.#head++] : null; }
  pop() { return this.dequeue(); }
  front() { return this.size() ? this.#items[this.#head] : null; }
  back() { return this.size() ? this.#items.at(-1) : null; }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return !this.size(); }
  toArray() { return this.#items.slice(this.#head); }
  clear() { this.#head = this.#items.length; }
};
""".replace("\n", " ")
# It is one line, so that a brace left open is reported at the end of the user's code.
_DRIVER = r"""
;((names, kinds, candidates, Owner) => {
  const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
  let at = 0;
  const read = (kind) => {
    const [rows, columns] = [numbers[at++], numbers[at++]];
    const table = Array.from({ length: rows }, () => numbers.slice(at, (at += columns)));
    if (kind.startsWith("int")) return { int: table[0][0], "int[]": table[0] }[kind] ?? table;
    const lines = table.map((row) => String.fromCharCode(...row));
    if (kind === "char[][]") return lines.map((line) => line.split(""));
    return kind === "string" ? lines.join("\n") : lines;
  };
  for (let calls = numbers[at++]; calls > 0; calls--) {
    const self = Owner && new Owner();
    const found = names.map((name, i) => self?.[name] ?? Owner?.[name] ?? candidates[i]);
    const which = found.findIndex((one) => typeof one === "function");
    if (which < 0) throw new Error(MISSING);
    const given = kinds.map(read), grid = given[0];
    const unvisited = (row) => Array.from(row, () => false);
    if (found[which].length === given.length + 1 && Array.isArray(grid))
      given.push(given.length === 1 ? grid.length : grid.map(unvisited));
    process.stdout.write("\x1e");
    let result = found[which].apply(self, given);
    if (result instanceof Set) result = [...result];
    if (typeof result === "bigint") result = Number(result);
    if (typeof result === "number" && !Number.isFinite(result)) result = String(result);
    process.stdout.write("\x1e" + JSON.stringify([names[which], result]) + "\x1e");
  }
})(ARGUMENTS);
"""


def _program(signature: Signature | None, code: str) -> Program:
    code = _as_on_a_judge(code)
    if signature:
        strict = '"use strict";' * bool(re.search("^[\"']use strict", code, re.M))  # only if first
        code = (strict + _QUEUE) * ("Queue" in code) + code + "\n" + _driver(signature, code)
    text = bare(code)
    if re.search(r"\bawait\b", outermost(text) if "async" in text else text):
        code = f"(async () => {{ {code}\n}})();"  # a module may await at its top level
    return Program(_FILE, code)


def _as_on_a_judge(code: str) -> str:
    """A script, not a module, that takes itself to be on Linux."""
    code = re.sub(r"\A#!.*", "", code)
    code = replaced(_IMPORT.sub(_required, code), r"^[ \t]*export\s+(?:default\s+)?", "")
    code = replaced(code, r"\bprocess\.platform\b", '"linux"')
    # Windows has no /dev/stdin, but only readFile takes a descriptor in its place.
    needs_path = re.search(r"\b(?:createReadStream|existsSync|openSync)\b", code)
    return _STANDARD_INPUT.sub('"/dev/stdin"' if needs_path else "0", code)


def _required(statement: re.Match[str]) -> str:
    names = re.sub(r"\*\s*as\s+", "", statement[1]).replace(" as ", ": ")
    bindings = [
        f"{name} = require({statement[2]})"
        for name in re.findall(r"\{.*?\}|[\w$]+", " ".join(names.split()))
    ]
    return f"const {', '.join(bindings)}" + "\n" * statement[0].count("\n")


def _driver(signature: Signature, code: str) -> str:
    names = accepted_names(signature)
    top = outermost(bare(code))
    own = re.findall(r"\bfunction\s+(\w+)", top)
    names += own if len(own) == 1 and not signature.is_method else []
    arguments = [
        json.dumps(names),
        json.dumps([parameter.type for parameter in signature.parameters]),
        "[" + ", ".join(f'typeof {name} === "function" && {name}' for name in names) + "]",
        "Solution" if re.search(r"\bclass\s+Solution\b", top) else "undefined",
    ]
    # Node echoes a line that fails, and the echo must not pass for the refusal itself.
    words = json.dumps(REFUSAL + missing(map(camel_case, signature.names))).replace(" ", r"\x20")
    driver = " ".join(_DRIVER.split())
    if re.search(r"\bstdin\b", bare(code)):  # a site's own driver, pasted too, must not run
        driver += " process.exit(0);"
    return driver.replace("MISSING", words).replace("ARGUMENTS", ", ".join(arguments))


def _fault(complaint: str) -> Report:
    if re.search("heap out of memory|Fatal JavaScript invalid size", complaint):
        return {"stopped": "memory-limit"}
    lines = _OWN_FRAME.findall(complaint)
    if library := _LIBRARY.search(complaint):
        error = f"It uses {library[1] or library[2]}, from a library that Mazewalk does not have."
        return {"stopped": "inconclusive", "error": error} | _at(lines)
    thrown = re.search(r"^(\w*Error)\b(?: \[\w+\])?: (.*)", complaint, re.M)
    if not thrown or "\n    at " not in complaint:
        value = re.search(r"\^\n(.*)\n\(Use `node", complaint)
        return {"error": f"It threw {value[1]}", "cause": "throw"} if value else {}
    cause, error = thrown[1], f"{thrown[1]}: {thrown[2]}"
    if cause == "SyntaxError" and not lines:
        lines = re.findall(r"\.[cm]?js:(\d{1,9})$", complaint, re.M)
        return {"stopped": "compile-error", "error": error} | _at(lines)
    if "call stack size" in error:
        cause = "RecursionError"
        lines.sort(key=lines.count, reverse=True)  # the recursion, not where the stack ended
    if "ENOENT" in error:
        error += ". The input is in no file: read it from /dev/stdin"
    return {"error": error, "cause": cause} | _at(lines)


def _at(lines: list[str]) -> Report:
    return {"line": int(lines[0])} if lines else {}


def _skeleton(problem: Problem) -> str:
    if not (signature := problem.signature):
        words = 'const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);'
        return text_of(*_reading(problem, words))
    name = camel_case(signature.name)
    parameters = ", ".join(camel_case(parameter.name) for parameter in signature.parameters)
    can_be_false = site_of(signature).false_is is not None
    body = *hint(problem), "return false;" if can_be_false else nothing(signature, "[]")
    if signature.is_method:
        return text_of(*block(f"var {name} = function({parameters})", *body)[:-1], "};")
    return text_of(*block(f"function {name}({parameters})", *body))


def _reading(problem: Problem, words: str) -> list[str]:
    script = script_of(problem)
    answer = [*hint(problem), f'console.log("{problem.asks.none}");']
    if not script.header:
        return [words.replace("words", "grid"), *answer]
    top = [words, "let at = 0;", "const take = (count) => words.slice(at, (at += count));", ""]
    header = f"const [{', '.join(script.header)}] = take({len(script.header)}).map(Number);"
    if script.has_levels:
        read = (
            "if (!levels) break;",
            "const grid = Array.from({ length: levels }, () => take(rows));",
        )
        return [*top, *block("while (true)", header, *read, *answer)]
    spaced = "Array.from({ length: rows }, () => take(columns).map(Number))"
    return [*top, header, f"const grid = {spaced if script.spaced else 'take(rows)'};", *answer]


LANGUAGE = Language(
    name="javascript",
    title="JavaScript",
    suffixes=(".js", ".mjs", ".cjs"),
    runtime="javascript",
    needs="Node.js",
    toolchain=Toolchain("node", ("node", "nodejs")),
    signs=(
        r"\bfunction\b\s*\w*\s*\([^()]*\)\s*\{",
        r"\b(?:const|let)\s+(?:\w+\s*=|[\[{])",
        r"\b(?:let|var)\s+\w+\s*[=,;]",
        r"\bconsole\.log\b",
        r"\brequire\s*\(|\bprocess\.std",
        r"=>|[=!]==",
    ),
    skeleton=_skeleton,
    program=_program,
    fault=_fault,
)
