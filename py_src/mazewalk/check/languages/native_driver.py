"""The driver of C and C++. Its helpers come before the user's code, whose macros would break
them, and a main() that is made for the user's own declaration comes after."""

import re
from collections.abc import Callable

from ...problems.signature import Signature
from .calling import Argument, Call, NothingToCall, find_call
from .exchange import REFUSAL
from .native import DRIVER
from .source import is_balanced

# Both C and C++.
HELPERS = r"""
typedef struct { int rows, columns, *cells; } mw_table;
static inline int mw_number(void) { int n = 0; return scanf("%d", &n) == 1 ? n : 0; }
static inline mw_table mw_read(void) {
    mw_table t;
    t.rows = mw_number();
    t.columns = mw_number();
    t.cells = (int *)malloc(sizeof(int) * t.rows * t.columns);
    for (int i = 0; i < t.rows * t.columns; i++) t.cells[i] = mw_number();
    return t;
}
static inline mw_table mw_empty(mw_table t) {
    t.cells = (int *)calloc(t.rows * t.columns, sizeof(int));
    return t;
}
static inline int *mw_row_sizes(mw_table t) {
    int *sizes = (int *)malloc(sizeof(int) * t.rows);
    for (int i = 0; i < t.rows; i++) sizes[i] = t.columns;
    return sizes;
}
static inline char *mw_text(mw_table t) {
    char *text = (char *)calloc(t.rows, t.columns + 1), *to = text;
    for (int i = 0; i < t.rows * t.columns; i++) {
        if (i && i % t.columns == 0) *to++ = '\n';
        *to++ = (char)t.cells[i];
    }
    return text;
}
static inline void mw_fit(int needed, size_t room, const char *name) {
    if ((size_t)needed <= room) return;
    fprintf(stderr, "\nruntime error: %s has rows of %d cells, and this maze needs %d\n",
            name, (int)room, needed);
    exit(1);
}
static inline void mw_put(const char *text) { fputs(text, stdout); fflush(stdout); }
static inline void mw_put_number(long long n) { printf("%lld", n); }
static inline void mw_put_text(const char *text) {
    if (!text) { mw_put("null"); return; }
    putchar('"');
    for (; *text; text++) {
        if (*text >= ' ' && *text != '"' && *text != '\\') putchar(*text);
        else printf("\\u%04x", *text & 255);
    }
    putchar('"');
}
static inline void mw_put_texts(char **texts, int count) {
    putchar('[');
    for (int i = 0; i < count; i++) { if (i) putchar(','); mw_put_text(texts[i]); }
    putchar(']');
}
#define MW_EACH(t) for (int mw_r = 0; mw_r < t.rows; mw_r++) \
    for (int mw_c = 0; mw_c < t.columns; mw_c++)
#define MW_CELL(t) t.cells[mw_r * t.columns + mw_c]
"""


def driven(
    signature: Signature, code: str, name: str, statements: Callable[[Call, str], list[str]]
) -> str:
    """What follows the user's code. `statements` make the call, given its arguments, and print."""
    if not is_balanced(code):
        return ""  # the compiler says it best
    try:
        call = find_call(signature, code, name)
        _refuse_fixed_size(call)
    except NothingToCall as error:
        return f'{DRIVER}#error "{REFUSAL}{error}"\n'
    names = [f"mw_a{at}" for at in range(len(call.arguments))]
    # Sizes come first, and under their own names too, for a parameter like `int maze[n][n]`.
    ordered = sorted(zip(call.arguments, names, strict=True), key=lambda a: a[0].role == "value")
    lines = [
        *(f"mw_table mw_t{at} = mw_read();" for at in range(len(signature.parameters))),
        "int mw_count = 0; (void)mw_count;",
        *(f"int {a.declared.name} = mw_t{a.of}.{a.role};" for a in _named_sizes(call)),
        *(line for argument, name in ordered for line in _prepared(signature, argument, name)),
        r'mw_put("\036");',
        *statements(call, ", ".join(names)),
        r'mw_put("]\036");',
    ]
    body = "".join(f"        {line}\n" for line in lines)
    loop = "for (int mw_calls = mw_number(); mw_calls > 0; mw_calls--)"
    main = f"int main(void) {{\n    {loop} {{\n{body}    }}\n    return 0;\n}}\n"
    return f"{DRIVER}#undef main\n#undef int\n{main}"


def opening(call: Call) -> str:
    """The statement that begins a call's record."""
    return rf'mw_put("\036[\"{call.function.name}\",");'


def _named_sizes(call: Call) -> list[Argument]:
    used = re.findall(r"\w+", " ".join(a.declared.dimensions for a in call.arguments))
    return [a for a in call.arguments if a.role in ("rows", "columns") and a.declared.name in used]


def _refuse_fixed_size(call: Call) -> None:
    grid = next(argument.declared for argument in call.arguments if argument.role == "value")
    is_array = grid.dimensions.count("[") == 2 or "**" in grid.type.replace(" ", "")
    if is_array and not any(argument.role == "rows" for argument in call.arguments):
        raise NothingToCall(
            f"{call.function.name} is not told the maze's size, and mazes of many sizes are "
            "tried. Add parameters for its rows and columns."
        )


def _prepared(signature: Signature, argument: Argument, name: str) -> list[str]:
    """Statements that declare `name`, and fill it."""
    table, kind = f"mw_t{argument.of}", signature.parameters[argument.of].type
    if argument.role in ("rows", "columns"):
        return [f"int {name} = {table}.{argument.role};"]
    if argument.role == "row sizes":
        return [f"int *{name} = mw_row_sizes({table});"]
    if argument.role == "result size":
        return [f"int *{name} = &mw_count;"]
    if argument.role == "empty table":
        empty = f"mw_table {name}_empty = mw_empty({table});"
        return [empty, *_array(argument, name, f"{name}_empty", "int[][]")]
    if kind == "int":
        return [f"int {name} = {table}.cells[0];"]
    return _array(argument, name, table, kind)


def _array(argument: Argument, name: str, table: str, kind: str) -> list[str]:
    declared = argument.declared
    cell = re.sub(r"\b(?:const|restrict|register)\b|[*&]", " ", declared.type).strip()
    depth = declared.type.count("*") + declared.dimensions.count("[")
    if not depth:
        return [f"{cell} {name}; mw_fill({name}, {table});"]
    if depth == 1 and kind == "string":
        return [f"char *{name} = mw_text({table});"]
    if depth == 1:
        return [
            f"{cell} *{name} = ({cell} *)calloc({table}.rows * {table}.columns, sizeof({cell}));",
            f"MW_EACH({table}) {name}[mw_r * {table}.columns + mw_c] = MW_CELL({table});",
        ]
    if declared.dimensions.count("[") == 2:
        row = declared.dimensions[declared.dimensions.rindex("[") :]
        made = [
            f"{cell} (*{name}){row} = ({cell} (*){row})calloc({table}.rows + 1, sizeof *{name});",
            f'mw_fit({table}.columns, sizeof *{name} / sizeof({cell}), "{declared.name}");',
        ]
    else:
        length = f"{table}.columns + {int(kind != 'int[][]')}"  # text ends with a zero
        made = [
            f"{cell} **{name} = ({cell} **)calloc({table}.rows, sizeof({cell} *));",
            f"for (int mw_r = 0; mw_r < {table}.rows; mw_r++)",
            f"    {name}[mw_r] = ({cell} *)calloc({length}, sizeof({cell}));",
        ]
    filled = f"MW_EACH({table}) {name}[mw_r][mw_c] = MW_CELL({table});"
    if "const" in declared.type and declared.dimensions.count("[") != 2:
        # Neither language turns char ** into const char ** by itself.
        own = re.compile(rf"\b{name}\b")
        cast = f"const {cell} **{name} = (const {cell} **){name}_rows;"
        return [*(own.sub(f"{name}_rows", line) for line in [*made, filled]), cast]
    return [*made, filled]
