"""A program's text and tree together, so that an edit changes only the characters that it must."""

import ast
import keyword
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, TypeVar

from ..mistakes import Mistake

Node = ast.expr | ast.stmt
N = TypeVar("N", bound=ast.AST)
Change = tuple[int, int, str]
"""From where, to where, and the text that goes there."""
WORD = re.compile(r"""(?<![\w."'])[^\W\d]\w*(?!["'\w])""")
_SCOPES = ast.FunctionDef, ast.Lambda, ast.Module


class Edit(NamedTuple):
    rarity: float  # of the slip that it undoes: 1 is very usual, and 9 is far-fetched
    near: Node  # a run that never comes here is not changed by the edit
    changes: list[Change]
    mistake: Mistake | None = None
    is_a_line: bool = False  # that is written anew, so that its rarity says all


Edits = Iterator[Edit]


class Gap(NamedTuple):
    """Where a line could go."""

    beside: ast.stmt
    is_after: bool = False

    @property
    def line(self) -> float:
        return (self.beside.end_lineno or 0) + 0.5 if self.is_after else self.beside.lineno - 0.5

    @property
    def is_hollow(self) -> bool:
        """A `pass` holds the place of a line that is still to be written."""
        return isinstance(self.beside, ast.Pass)


def words(text: str) -> list[str]:
    """The names in it, but for attributes and strings of one word."""
    return [word for word in WORD.findall(text) if not keyword.iskeyword(word)]


class Source:
    def __init__(self, code: str, kinds: Mapping[str, set[str]]) -> None:
        """`kinds` has the types that each variable was seen to hold."""
        self.code, self._kinds = code, kinds
        self.tree = ast.parse(code)
        self._lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|\Z)", code)
        self._starts = [0, *accumulate(map(len, self._lines))]
        self.newline = "\r\n" if "\r\n" in code else "\n"
        self.parent = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        # An edit is made in microseconds, so these would otherwise take most of the time.
        self.visible, self.text = cache(self._visible), cache(self._text)
        self.scope, self.own_lines = cache(self._scope), cache(self._own_lines)
        self._offset = cache(self._offset_of)
        self._within = cache(lambda node: [*ast.walk(node)])
        self._found: dict[object, list[Any]] = {}
        self._indexed = {
            node.value.id
            for node in self._within(self.tree)
            if isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.value, ast.Name)
        }

    def all(self, *types: type[N], within: ast.AST | None = None) -> list[N]:
        if (key := (types, within)) not in self._found:
            self._found[key] = [
                n for n in self._within(within or self.tree) if isinstance(n, types)
            ]
        return [*self._found[key]]

    def _offset_of(self, line: int, column: int) -> int:
        """The tree counts columns in bytes."""
        return self._starts[line - 1] + len(self._lines[line - 1].encode()[:column].decode())

    def start(self, node: Node | ast.arg) -> int:
        return self._offset(node.lineno, node.col_offset)

    def end(self, node: Node) -> int:
        return self._offset(node.end_lineno or 0, node.end_col_offset or 0)

    def _text(self, node: Node) -> str:
        return self.code[self.start(node) : self.end(node)]

    def operand(self, node: ast.expr) -> str:
        """Its text, in brackets unless it can do without them anywhere."""
        text = self.text(node)
        is_whole = isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.Attribute)
        is_closed = isinstance(node, ast.Tuple | ast.List | ast.ListComp) and text[0] in "(["
        return text if is_whole or is_closed or isinstance(node, ast.Constant) else f"({text})"

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """It and all that it is in, from the inside out."""
        yield node
        while node in self.parent:
            node = self.parent[node]
            yield node

    def statement(self, node: Node) -> ast.stmt:
        return next(outer for outer in self.around(node) if isinstance(outer, ast.stmt))

    def _own_lines(self, node: Node) -> range:
        """Of its statement, without any block that this has."""
        line = self.statement(node)
        last = line.body[0].lineno - 1 if hasattr(line, "body") else line.end_lineno or 0
        return range(line.lineno, max(last, line.lineno) + 1)

    def _scope(self, node: ast.AST) -> ast.AST:
        return next(outer for outer in self.around(node) if isinstance(outer, _SCOPES))

    def block(self, statement: ast.stmt) -> list[ast.stmt]:
        """The statements that it is one of."""
        fields = (value for _, value in ast.iter_fields(self.parent[statement]))
        return next(value for value in fields if isinstance(value, list) and statement in value)

    def holders(self, gap: Gap) -> list[ast.AST]:
        """All that it is in, from the inside out."""
        return [*self.around(self.parent[gap.beside])]

    def loops_around(self, statement: ast.stmt) -> list[ast.AST]:
        return [n for n in self.holders(Gap(statement)) if isinstance(n, ast.For | ast.While)]

    def block_ends(self) -> list[Gap]:
        """The end of each block, or just before the line that leaves it."""
        return [
            Gap(line, not isinstance(line, ast.Return | ast.Break | ast.Continue))
            for line in self.all(ast.stmt)
            if line is self.block(line)[-1] and not isinstance(self.parent[line], ast.ClassDef)
        ]

    def hollows(self) -> list[Gap]:
        return [Gap(line, True) for line in self.all(ast.Pass)]

    def groups(self) -> list[list[str]]:
        """Names that are set together."""
        stored = (group for group in self.all(ast.Tuple) if isinstance(group.ctx, ast.Store))
        given = ([arg.arg for arg in group.args] for group in self.all(ast.arguments))
        return [*(words(self.text(group)) for group in stored), *given]

    def _visible(self, scope: ast.AST) -> list[str]:
        """The variables that can be read there."""
        scopes = set(self.around(scope))
        stored = [name for name in self.all(ast.Name) if isinstance(name.ctx, ast.Store)]
        names = [name.id for name in stored if self.scope(name) in scopes]
        names += [arg.arg for arg in self.all(ast.arg) if self.scope(arg) in scopes]
        names += [name for shared in self.all(ast.Global) for name in shared.names]
        return [name for name in dict.fromkeys(names) if name not in ("self", "_")]

    def may_be(self, name: str, kind: str) -> bool:
        is_unlikely = kind == "int" and name in self._indexed
        return kind in self._kinds.get(name, set() if is_unlikely else {kind})

    def was_seen(self, name: str) -> bool:
        return name in self._kinds

    def is_seen_as(self, name: str, kind: str) -> bool:
        return kind in self._kinds.get(name, ())

    def is_annotation(self, node: ast.expr) -> bool:
        return any(
            inner in (getattr(outer, "annotation", None), getattr(outer, "returns", None))
            for inner, outer in pairwise(self.around(node))
        )

    def are_alike(self, name: str, other: str) -> bool:
        kinds, others = self._kinds.get(name), self._kinds.get(other)
        return not kinds or not others or bool(kinds & others)

    def numbers(self, node: ast.AST) -> list[str]:
        return [name for name in self.visible(self.scope(node)) if self.may_be(name, "int")]

    def replace(self, node: Node, text: str) -> Change:
        return self.start(node), self.end(node), text

    def indent(self, statement: ast.stmt) -> str | None:
        """None if something else stands before it on its line."""
        before = self.code[self._starts[statement.lineno - 1] : self.start(statement)]
        return None if before.strip() else before

    def before(self, statement: ast.stmt, text: str) -> Change:
        if isinstance(statement, ast.Pass) and "\n" not in text:
            return self.replace(statement, text)
        indent, at = self.indent(statement), self.start(statement)
        return at, at, f"{text}; " if indent is None else self._laid_out(text + "\n", indent)

    def after(self, statement: ast.stmt, text: str) -> Change:
        if isinstance(statement, ast.Pass):
            return self.before(statement, text)
        indent = self.indent(statement)
        if indent is None:
            return self.end(statement), self.end(statement), f"; {text}"
        last = (statement.end_lineno or 0) - 1
        at = self._starts[last] + len(self._lines[last].rstrip("\r\n"))
        return at, at, self._laid_out("\n" + text, indent)

    def _laid_out(self, text: str, indent: str) -> str:
        return text.replace("\n", self.newline + indent)

    def lifted(self, statement: ast.stmt) -> str:
        """Its text without its indent, as `before` and `after` take it."""
        lines = self.text(statement).splitlines()
        return "\n".join(line.removeprefix(self.indent(statement) or "") for line in lines)

    def remove(self, statement: ast.stmt) -> Change:
        block = self.block(statement)
        last = statement.end_lineno or 0
        shares_a_line = any(other.lineno == last for other in block if other is not statement)
        if len(block) == 1 or shares_a_line or self.indent(statement) is None:
            return self.replace(statement, "pass")
        return self._starts[statement.lineno - 1], self._starts[last], ""

    def edited(self, changes: list[Change]) -> str:
        code = self.code
        for start, end, text in sorted(changes, reverse=True):
            code = code[:start] + text + code[end:]
        return code
