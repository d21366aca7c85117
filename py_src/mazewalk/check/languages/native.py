"""What C and C++ share: code that only a judge's own compiler takes, made to compile anywhere."""

import re

from .source import bare, functions, outermost, replaced, without_directives

DRIVER = '\n#line 1 "driver"\n'
# Errors to Clang, or to the newest GCC, that the judges' compilers let pass.
_FORGIVEN = """pragmas unknown-warning-option c++11-narrowing register return-type implicit-int
implicit-function-declaration int-conversion incompatible-pointer-types
reserved-user-defined-literal"""
_GETS = r"""
#include <stdio.h>
#include <string.h>
static inline char *mw_gets(char *line) {
    if (!fgets(line, 1 << 30, stdin)) return 0;
    line[strcspn(line, "\n")] = 0;
    return line;
}
"""
# Once freopen has failed nothing can be read, and every answer is wrong for no visible reason.
_FREOPEN = r"""
#include <stdio.h>
#ifdef __cplusplus
#include <stdlib.h>
#else
void exit(int); /* the rest of its header may clash with the user's names */
#endif
static inline FILE *mw_freopen(const char *source, int line, const char *name, const char *mode,
                               FILE *stream) {
    FILE *opened = freopen(name, mode, stream);
    if (opened || !name || stream != stdin) return opened;
    fprintf(stderr, "\n%s:%d: runtime error: freopen cannot open %s\n", source, line, name);
    exit(1);
}
"""
# Which of these a header declares depends on the library, its version and the standard.
_LIBRARY_NAMES = re.compile(
    r"\b(?:[jy][01n]|next|prev|data|size|visit|begin|end|empty|byte|array|hash|rank|ref|move|map"
    r"|set|list|queue|stack|deque|count|time|index|left|right|distance|min|max|find|search|link"
    r"|read|write|exit|step|free|floor|wait|kill|pipe|signal|clock|round|sample|range|ranges)\b"
)
_DECLARATOR = re.compile(r"[\w>*,}]\s*?\b(\w+)\s*(?=[\[=,;{])")


def own_code(file: str, code: str, is_function: bool) -> str:
    """The user's code with its own line numbers, after what it may take for granted."""
    text = bare(code)
    lines = ["#ifndef ONLINE_JUDGE", "#define ONLINE_JUDGE 1", "#endif"]
    lines += [f'#pragma GCC diagnostic ignored "-W{name}"' for name in _FORGIVEN.split()]
    if re.search(r"\bgets\s*\(", text):
        lines.append(_GETS)
        code = replaced(code, r"(?:\bstd::)?\bgets(?=\s*\()", "mw_gets")
    if re.search(r"\bfreopen\s*\(", text):
        lines.append(_FREOPEN)
        code = replaced(code, r"(?:\bstd::)?\bfreopen\s*\(", "mw_freopen(__FILE__, __LINE__, ")
    if re.search(r"#\s*(?:el)?if.*\bBOJ\b", text):  # only if asked, since it may be a class's name
        lines.append("#define BOJ 1")
    if is_function:
        lines.append("#define main mw_own_main")
        if re.search(r"\[MAX\]", text) and not re.search(r"define\s+MAX\b|\bMAX\s*=", text):
            lines.append("#define MAX 100")  # as GeeksforGeeks' driver did
    code = _with_free_names(_with_plain_fill(_with_int_main(code)))
    return "\n".join([*lines, f'#line 1 "{file}"', code, ""])


def _with_int_main(code: str) -> str:
    """`void main()` leaves the exit status to chance, where it compiles at all."""
    # Clang refuses `main(n, m)`, which is a short way to declare two numbers.
    untyped = r"\bmain\s*\(\s*(?!void\b)(\w+)((?:\s*,\s*\w+)*)\s*\)\s*\{"
    code = replaced(code, untyped, r"main() { int \1 = 1\2;")
    for main in functions(code):
        if main.name == "main" and not main.owners and main.returns in ("", "void"):
            before = replaced(code[: main.start], r"\bvoid(?=\s*\Z)", "")
            body = replaced(code[main.start : main.end], r"\breturn\s*;", "return 0;")
            return f"{before}int {body}{code[main.end :]}"
    return code


def _with_plain_fill(code: str) -> str:
    """`fill(&a[0][0], &a[N][0], x)` touches nothing outside, but a sanitizer objects to a[N][0]."""

    def plain(call: re.Match[str]) -> str:
        is_array = re.search(rf"\w\s+(?:[^;(){{}}]*,\s*)?{call[2]}\s*\[[^]]*\]\s*\[", top)
        return f"{call[1]}{call[2]}{call[3]}," if is_array else call[0]

    top = outermost(without_directives(code))
    return replaced(code, r"(\bfill\s*\(\s*&(\w+)\[0\]\[0\]\s*,\s*)&\2(\[[^]]*\])\[0\]\s*,", plain)


def _with_free_names(code: str) -> str:
    """Rename global variables that would clash with the library's names."""
    text = without_directives(code)
    top = re.sub(r"\b(?:using|typedef)\b[^;]*;|=[^;,]*", ";", outermost(text))
    for name in sorted(set(filter(_LIBRARY_NAMES.fullmatch, _DECLARATOR.findall(top)))):
        if re.search(rf"(?<![.>:])\b{name}\s*\(|\b(?:struct|class)\s+{name}\b", text):
            continue  # it is also a function, or a type
        # Not `q.size()`, `std::map`, `ios::end` or `#include <map>`.
        own = rf"(?<!\w::)\b{name}\b(?!\s*\(|(?:\.h)?>[ \t\r]*$)"
        code = replaced(code, own, f"{name}_mw")
    return code
