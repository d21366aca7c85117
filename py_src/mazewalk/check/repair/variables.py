"""Which variables have a value at a place in the program, which never get one, and which are
never read. The last two are what a missing line leaves behind."""

import ast
import builtins
import keyword
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from ..mistakes import Mistake
from .choices import Choice
from .source import Edit, Edits, Source
from .trying import site_names

_COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
_UNSPENT = 0.4  # a line that reads unused variables is likelier to be the missing one
WORD = re.compile(r"""(?<![\w."'])[^\W\d]\w*(?!["'\w])""")


class Gap(NamedTuple):
    """Where a line could go."""

    beside: ast.stmt
    is_after: bool = False

    @property
    def line(self) -> float:
        if self.is_after:
            return (self.beside.end_lineno or 0) + 0.5
        return self.beside.lineno - 0.5


def words(text: str) -> list[str]:
    """The names in it, but for attributes and strings of one word."""
    return [word for word in WORD.findall(text) if not keyword.iskeyword(word)]


class Variables:
    def __init__(self, source: Source, missed: Collection[str]) -> None:
        """`missed` has the names that a run read when they had no value."""
        self.source = source
        self._given = {*vars(builtins), *site_names(source.code), "_"}
        self._given |= {alias.asname or alias.name for alias in source.all(ast.alias)}
        self._given |= {node.name for node in source.all(ast.FunctionDef)}
        self._given |= {node.name for node in source.all(ast.ClassDef)}
        self._stores: dict[ast.AST, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        self._loads: list[ast.Name] = []
        shared = {name for line in source.all(ast.Global) for name in line.names}
        shared |= {name for line in source.all(ast.Nonlocal) for name in line.names}
        for given in source.all(ast.arg):
            scope = source.scope(given)
            self._stores[scope][given.arg].append(getattr(scope, "lineno", 0))
        for name in sorted(source.all(ast.Name), key=source.start):
            if self._is_a_comprehension_s(name):
                continue
            if isinstance(name.ctx, ast.Load) or isinstance(source.parent[name], ast.AugAssign):
                self._loads.append(name)
                continue
            line, scope = source.statement(name), source.scope(name)
            if name.id in shared and scope is not source.tree:
                scope = source.scope(source.parent[scope])
            self._stores[scope][name.id].append(line.lineno)
        self.at, self.unused = cache(self._at), cache(self._unused)
        self.unset = self._unset() if missed else {}
        self.never_set = {*missed} & {*self.unset}
        for name in source.all(ast.Name):  # and those that only some branch sets
            if name.id in missed and name not in self.unset[name.id]:
                self.unset[name.id].append(name)
        stored = {name for stores in self._stores.values() for name in stores}
        self.never_read = stored - {"self", "_", *(name.id for name in self._loads)}

    def _is_a_comprehension_s(self, name: ast.Name) -> bool:
        return any(
            name.id in words(self.source.text(clause.target))
            for outer in self.source.around(name)
            if isinstance(outer, _COMPREHENSIONS)
            for clause in outer.generators
        )

    def _at(self, gap: Gap) -> list[str]:
        """Those that are set there, the latest first."""
        around = self.source.around(self.source.parent[gap.beside])
        own, *outer = (self._stores[node] for node in around if node is self.source.scope(node))
        latest = {
            name: max(earlier)
            for name, lines in own.items()
            if (earlier := [line for line in lines if line < gap.line])
        }
        inherited = (name for stores in outer for name in stores if name not in own)
        names = [*sorted(latest, key=lambda name: -latest[name]), *inherited]
        return [name for name in dict.fromkeys(names) if name not in ("_", "self")]

    def numbers(self, gap: Gap) -> list[str]:
        return [name for name in self.at(gap) if self.source.may_be(name, "int")]

    def are_set(self, text: str, gap: Gap) -> bool:
        return all(w in self._given or w in self.at(gap) or w == "self" for w in words(text))

    def _unset(self) -> dict[str, list[ast.Name]]:
        """Each name that is read before it has a value, with those uses."""
        uses = defaultdict(list)
        for name in self._loads:
            is_in_a_lambda = isinstance(scope := self.source.scope(name), ast.Lambda)
            if is_in_a_lambda and name.id in self._stores[scope]:
                continue
            if not self.are_set(name.id, Gap(self.source.statement(name))):
                uses[name.id].append(name)
        return uses

    def _unused(self, gap: Gap) -> list[str]:
        scope = self.source.scope(self.source.parent[gap.beside])
        read = {
            name.id
            for name in self._loads
            if name.id not in self._stores[scope] or scope in self.source.around(name)
        }
        return [name for name in self.at(gap) if name not in read]

    def written(
        self, gap: Gap, lines: Iterable[Choice], rarity: float, mistake: Mistake | None = None
    ) -> Edits:
        insert = self.source.after if gap.is_after else self.source.before
        for cost, line in lines:
            spent = min(2, len({*words(line)}.intersection(self.unused(gap))))
            yield Edit(
                rarity + cost + _UNSPENT * (2 - spent),
                gap.beside,
                [insert(gap.beside, line)],
                mistake,
                True,
            )
