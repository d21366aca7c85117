"""C."""

import re

from ...problems.problem import Problem
from ...problems.signature import Parameter, Signature
from . import native, native_faults
from .calling import Call
from .language import Language, Program, Toolchain
from .native_driver import HELPERS, driven, opening
from .skeletons import block, hint, nothing, script_of, text_of

_FILE = "solution.c"
_HEADERS = "assert ctype limits math stdbool stddef stdint stdio stdlib string"
_RETURNS = {"int": "int", "bool": "bool", "string": "const char*", "string[]": "char**"}


def _program(signature: Signature | None, code: str) -> Program:
    own = native.own_code(_FILE, code, is_function=bool(signature))
    if not signature:
        return Program(_FILE, own)
    # Older code makes a bool of its own.
    has_bool = re.search(r"\bbool\s*;|define\s+bool\b", code)
    headers = [name for name in _HEADERS.split() if name != "stdbool" or not has_bool]
    includes = "".join(f"#include <{name}.h>\n" for name in headers)
    driver = driven(signature, code, signature.name, _statements)
    return Program(_FILE, native.DRIVER + includes + HELPERS + own + driver)


def _statements(call: Call, arguments: str) -> list[str]:
    returns, called = call.function.returns, f"{call.function.name}({arguments})"
    if returns.count("*") == 2:
        result = f"char **mw_result = (char **){called};", "mw_put_texts(mw_result, mw_count);"
    elif "*" in returns:
        result = f"const char *mw_result = {called};", "mw_put_text(mw_result);"
    elif "void" in returns:
        result = f"{called};", 'mw_put("null");'
    elif "bool" in returns.lower():
        result = f"int mw_result = {called};", 'mw_put(mw_result ? "true" : "false");'
    else:
        result = f"long long mw_result = {called};", "mw_put_number(mw_result);"
    return [result[0], opening(call), result[1]]


def _skeleton(problem: Problem) -> str:
    if signature := problem.signature:
        parameters = [_declared(signature, parameter) for parameter in signature.parameters]
        body = [*hint(problem), nothing(signature, "NULL")]
        if signature.returns == "string[]":
            parameters.append("int* returnSize")
            body.insert(-1, "*returnSize = 0;")
        head = f"{_RETURNS[signature.returns]} {signature.name}({', '.join(parameters)})"
        includes = "#include <stdbool.h>", "#include <stdio.h>", "#include <stdlib.h>"
        return text_of(*includes, "", *block(head, *body))
    grid, body = _reading(problem)
    main = block("int main(void)", *body, "return 0;")
    return text_of("#include <stdio.h>", "", grid, "", *main)


def _declared(signature: Signature, parameter: Parameter) -> str:
    name, cell = parameter.name, "int" if parameter.type.startswith("int") else "char"
    forms = {
        "int": f"int {name}",
        "string": f"const char* {name}",
        "int[]": f"int* {name}, int {name}Size",
        "string[]": f"char** {name}, int {name}Size",
    }
    sizes = (
        f"int {name}Size, int* {name}ColSize" if signature.is_method else "int rows, int columns"
    )
    return forms.get(parameter.type, f"{cell}** {name}, {sizes}")


def _reading(problem: Problem) -> tuple[str, list[str]]:
    """The grid's declaration, and the body of main."""
    script, (levels, rows, columns) = script_of(problem), problem.inputs.largest
    answer = [*hint(problem), f'puts("{problem.asks.none}");']
    text = f"char grid[{rows + 1}][{columns + 1}];"
    if not script.header:
        return text, ["int rows = 0;", 'while (scanf("%s", grid[rows]) == 1) rows++;', *answer]
    numbers = f"int {', '.join(script.header)};"
    places = ", ".join(f"&{name}" for name in script.header)
    header = f'scanf("{" ".join(["%d"] * len(script.header))}", {places})'
    each_row = "for (int r = 0; r < rows; r++)"
    if script.has_levels:
        read = ["for (int l = 0; l < levels; l++)", f'    {each_row} scanf("%s", grid[l][r]);']
        cases = block(f"while ({header} == 3 && levels > 0)", *read, *answer)
        return f"char grid[{levels}][{rows}][{columns + 1}];", [numbers, *cases]
    if script.spaced:
        read = [each_row, '    for (int c = 0; c < columns; c++) scanf("%d", &grid[r][c]);']
        return f"int grid[{rows}][{columns}];", [numbers, f"{header};", *read, *answer]
    return text, [numbers, f"{header};", f'{each_row} scanf("%s", grid[r]);', *answer]


SIGNS = (
    r"^\s*#\s*include\s*<",
    r"^\s*#\s*define\s+\w",
    r"^\s*(?:int|void|signed)\s+main\s*\((?!\s*String)",
    r"\b(?:int|char)\s*\*",
    r"(?<![\w.])(?:scanf|malloc|calloc|memset)\s*\(",
    r"\btypedef\b",
)

LANGUAGE = Language(
    name="c",
    title="C",
    suffixes=(".c",),
    runtime="clang",
    needs="gcc or clang",
    toolchain=Toolchain("native", ("gcc", "clang", "cc"), ("gnu11", "gnu2x", "gnu89")),
    signs=SIGNS,
    skeleton=_skeleton,
    program=_program,
    fault=native_faults.fault,
    compile_fault=native_faults.compile_fault,
)
