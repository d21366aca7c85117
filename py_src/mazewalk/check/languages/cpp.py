"""C++."""

import re

from ...problems.problem import Problem
from ...problems.signature import Signature
from . import c, native, native_faults
from .calling import Call
from .language import Language, Program, Toolchain
from .native_driver import HELPERS, driven, opening
from .skeletons import block, hint, nothing, script_of, text_of
from .source import bare

_FILE = "solution.cpp"
_HEADERS = """algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex
cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream
iterator limits list map memory numeric queue random set sstream stack stdexcept string tuple
type_traits unordered_map unordered_set utility vector"""
# A judge's other headers may bring these in, where ours do not.
_IMPLIED = {
    "algorithm": r"(?:sort|reverse|fill|min|max)\s*\(",
    "climits": r"(?:INT|LLONG)_M(?:AX|IN)\b",
    "cstdio": r"(?:scanf|printf|getchar|puts)\s*\(",
    "cstdlib": r"(?:abs|exit|malloc)\s*\(",
    "cstring": r"(?:memset|memcpy|strlen)\s*\(",
    "string": r"string\s+\w",
    "tuple": r"tuple\s*<|tie\s*\(\w+,",
    "vector": r"vector\s*<",
}
_NEWER = {201703: "optional string_view variant", 202002: "bit ranges span"}


def _includes(names: str) -> str:
    return "".join(f"#include <{name}>\n" for name in names.split())


ALL_HEADERS = "#pragma once\n" + _includes(_HEADERS) + "".join(
    f"#if __cplusplus >= {year}L\n{_includes(names)}#endif\n" for year, names in _NEWER.items()
)  # fmt: skip
"""<bits/stdc++.h>, for the libraries that have none."""

_HELPERS = r"""
template <class Row> void mw_fill_row(Row &row, mw_table t, int r) {
    row = Row(t.cells + r * t.columns, t.cells + (r + 1) * t.columns);
}
template <class T> void mw_fill(std::vector<std::vector<T> > &grid, mw_table t) {
    grid.resize(t.rows);
    for (int r = 0; r < t.rows; r++) mw_fill_row(grid[r], t, r);
}
inline void mw_fill(std::vector<std::string> &grid, mw_table t) {
    grid.resize(t.rows);
    for (int r = 0; r < t.rows; r++) mw_fill_row(grid[r], t, r);
}
inline void mw_fill(std::vector<int> &list, mw_table t) { mw_fill_row(list, t, 0); }
template <class Text> void mw_fill(Text &text, mw_table t) { text = mw_text(t); }

inline void mw_say(bool value) { mw_put(value ? "true" : "false"); }
inline void mw_say(char value) { char text[] = {value, 0}; mw_put_text(text); }
inline void mw_say(char *value) { mw_put_text(value); }
inline void mw_say(const char *value) { mw_put_text(value); }
inline void mw_say(const std::string &value) { mw_put_text(value.c_str()); }
template <class T> void mw_say(const T &value) { mw_put_number(value); }
template <class T> void mw_say(const std::vector<T> &values) {
    putchar('[');
    for (size_t i = 0; i < values.size(); i++) { if (i) putchar(','); mw_say(values[i]); }
    putchar(']');
}
inline void mw_flush() { std::cout.clear(); std::cout.flush(); }
"""
_TYPES = {
    "int": "int",
    "bool": "bool",
    "string": "string",
    "int[]": "vector<int>",
    "string[]": "vector<string>",
    "int[][]": "vector<vector<int>>",
    "char[][]": "vector<vector<char>>",
}


def _program(signature: Signature | None, code: str) -> Program:
    own = native.own_code(_FILE, code, is_function=bool(signature))
    if not signature:
        text = bare(code)
        used = [header for header, names in _IMPLIED.items() if re.search(rf"\b(?:{names})", text)]
        return Program(_FILE, _includes(" ".join(used)) + own)
    before = f"#include <bits/stdc++.h>\n{HELPERS}{_HELPERS}using namespace std;\n"
    driver = driven(signature, code, signature.name, _statements)
    return Program(_FILE, native.DRIVER + before + own + driver)


def _statements(call: Call, arguments: str) -> list[str]:
    owners = call.function.owners
    scope = "::".join(name for _, name in owners)
    # Each call has an object of its own, with its members at zero.
    is_method = owners and owners[-1][0] != "namespace"
    owner = f"(new {scope}())->" if is_method else f"{scope}::"
    called = f"{owner}{call.function.name}({arguments})"
    if re.search(r"\bvoid$", call.function.returns):
        return [f"{called};", "mw_flush();", opening(call), 'mw_put("null");']
    return [f"auto mw_result = {called};", "mw_flush();", opening(call), "mw_say(mw_result);"]


def _skeleton(problem: Problem) -> str:
    top = "#include <bits/stdc++.h>", "using namespace std;", ""
    if not (signature := problem.signature):
        return text_of(*top, *block("int main()", *_reading(problem)))
    parameters = ", ".join(
        f"{_TYPES[p.type]}{'&' * p.type.endswith(']')} {p.name}" for p in signature.parameters
    )
    head = f"{_TYPES[signature.returns]} {signature.name}({parameters})"
    function = block(head, *hint(problem), nothing(signature, "{}"))
    if signature.is_method:
        return text_of("class Solution {", "public:", *block("", *function)[1:-1], "};")
    return text_of(*top, *function)


def _reading(problem: Problem) -> list[str]:
    script = script_of(problem)
    answer = [*hint(problem), f'cout << "{problem.asks.none}" << endl;']
    if not script.header:
        return [
            "vector<string> grid;",
            "for (string row; cin >> row;) grid.push_back(row);",
            *answer,
        ]
    numbers, header = f"int {', '.join(script.header)};", " >> ".join(["cin", *script.header])
    if script.has_levels:
        read = [
            "vector<vector<string>> grid(levels, vector<string>(rows));",
            "for (auto& level : grid)",
            "    for (auto& row : level) cin >> row;",
        ]
        return [numbers, *block(f"while ({header} && levels > 0)", *read, *answer)]
    read = ["vector<string> grid(rows);", "for (auto& row : grid) cin >> row;"]
    if script.spaced:
        read = [
            "vector<vector<int>> grid(rows, vector<int>(columns));",
            "for (auto& row : grid)",
            "    for (auto& cell : row) cin >> cell;",
        ]
    return [numbers, f"{header};", *read, *answer]


_SIGNS = (
    r"^\s*#\s*include\s*<(?:\w+|bits/.*)>",
    r"\busing\s+namespace\b",
    r"\bstd::",
    r"^\s*(?:public|private)\s*:",
    r"\b(?:vector|pair|queue|deque|template)\s*<\s*[a-z]\w*\s*[<>,\w]",
    r"\b(?:cin\s*>>|cout\s*<<)",
    r"[(,]\s*(?:const\s+)?(?:int|string|char|bool|auto)\s*&",
    r"\bstring\s+\w+\s*[,;)=]",
    # With only C's headers: a bool without its header, or a struct without its keyword.
    r"\A(?![\s\S]*(?:stdbool|\bbool\s*;|define\s+bool))[\s\S]*<stdio\.h>[\s\S]*\bbool\b",
    r"\A(?![\s\S]*\btypedef\b)[\s\S]*\bstruct\s+(\w+)\s*\{[\s\S]*[;{}(]\s*\1\s+\w",
)

LANGUAGE = Language(
    name="cpp",
    title="C++",
    suffixes=(".cpp", ".cc", ".cxx"),
    runtime="clang",
    needs="g++ or clang++",
    toolchain=Toolchain(
        "native", ("g++", "clang++", "c++"), ("gnu++17", "gnu++2b", "gnu++14", "gnu++98")
    ),
    signs=(*c.SIGNS, *_SIGNS),  # so it wins over C by any sign of its own
    skeleton=_skeleton,
    program=_program,
    fault=native_faults.fault,
    compile_fault=native_faults.compile_fault,
)
