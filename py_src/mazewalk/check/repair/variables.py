"""Which variables have a value at a place in the program, which never get one, and which are
never read. The last two are what a missing line leaves behind."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from .choices import Choice
from .source import Edit, Edits, Gap, Source, words
from .trying import site_names

_COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
_UNSPENT = 0.4  # of rarity: a line that reads unused variables is likelier to be the missing one


class Variables:
    def __init__(self, source: Source, missed: Mapping[str, int | None]) -> None:
        """`missed` has each name that a run read when it had no value, with the line."""
        self.source = source
        self._given = {*vars(builtins), *site_names(source.code), "_", "self"}
        self._given |= {alias.asname or alias.name for alias in source.all(ast.alias)}
        self._given |= {node.name for node in source.all(ast.FunctionDef)}
        self._given |= {node.name for node in source.all(ast.ClassDef)}
        self._stores: dict[ast.AST, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._loads: list[ast.Name] = []
        self._sort_names()
        self._reads = [name for name in self._loads if not self._only_changes_itself(name)]
        self.at, self.unused = cache(self._at), cache(self._unused)
        stored = {name for stores in self._stores.values() for name in stores}
        self.never_read = stored - {"self", "_", *(name.id for name in self._reads)}
        self.unset = self._read_too_soon() if missed else {}
        """The names that lack a value, with their uses."""
        self.never_set = missed.keys() & self.unset.keys()
        for name, line in missed.items():
            if name not in self.never_set and (uses := self._uses_beside(name, line)):
                self.unset[name] = uses  # only some branch sets it

    def _sort_names(self) -> None:
        source = self.source
        shared = {name for line in source.all(ast.Global) for name in line.names}
        shared |= {name for line in source.all(ast.Nonlocal) for name in line.names}
        for given in source.all(ast.arg):
            scope = source.scope(given)
            self._stores[scope][given.arg].append(getattr(scope, "lineno", 0))
        for name in sorted(source.all(ast.Name), key=source.start):
            if self._is_bound_in_its_line(name):
                continue
            if isinstance(name.ctx, ast.Load) or isinstance(source.parent[name], ast.AugAssign):
                self._loads.append(name)
                continue
            scope = source.scope(name)
            if name.id in shared and scope is not source.tree:
                scope = source.scope(source.parent[scope])
            self._stores[scope][name.id].append(source.statement(name).lineno)

    def _is_bound_in_its_line(self, name: ast.Name) -> bool:
        for outer in self.source.around(name):
            if isinstance(outer, ast.Lambda) and name.id in self._stores[outer]:
                return True
            if isinstance(outer, _COMPREHENSIONS) and any(
                name.id in words(self.source.text(clause.target)) for clause in outer.generators
            ):
                return True
        return False

    def _only_changes_itself(self, name: ast.Name) -> bool:
        """As in `steps += 1`, which is no use of the steps."""
        line = self.source.statement(name)
        is_a_change = isinstance(line, ast.Assign | ast.AugAssign)
        names = self.source.all(ast.Name, within=line) if is_a_change else []
        return any(other.id == name.id and isinstance(other.ctx, ast.Store) for other in names)

    def _read_too_soon(self) -> dict[str, list[ast.Name]]:
        uses: dict[str, list[ast.Name]] = {}
        for name in self._loads:
            if not self.are_set(name.id, Gap(self.source.statement(name))):
                uses.setdefault(name.id, []).append(name)
        return uses

    def _uses_beside(self, name: str, line: int | None) -> list[ast.Name]:
        """In the function that has this line."""
        uses = [use for use in self.source.all(ast.Name) if use.id == name]
        scopes = {self.source.scope(use) for use in uses if use.lineno == line}
        return [use for use in uses if self.source.scope(use) in scopes]

    def _at(self, gap: Gap) -> list[str]:
        """Those that are set there, the latest first."""
        scopes = (node for node in self.source.holders(gap) if node is self.source.scope(node))
        own, *outer = map(self._stores.__getitem__, scopes)
        latest = {
            name: max(earlier)
            for name, lines in own.items()
            if (earlier := [line for line in lines if line < gap.line])
        }
        inherited = (name for stores in outer for name in stores if name not in own)
        names = [*sorted(latest, key=lambda name: -latest[name]), *inherited]
        return [name for name in dict.fromkeys(names) if name not in ("_", "self")]

    def _unused(self, gap: Gap) -> list[str]:
        scope = self.source.scope(self.source.parent[gap.beside])
        read = {
            name.id
            for name in self._reads
            if name.id not in self._stores[scope] or scope in self.source.around(name)
        }
        return [name for name in self.at(gap) if name not in read]

    def numbers(self, gap: Gap) -> list[str]:
        return [name for name in self.at(gap) if self.source.may_be(name, "int")]

    def are_set(self, text: str, gap: Gap) -> bool:
        return all(word in self._given or word in self.at(gap) for word in words(text))

    def written(self, gap: Gap, lines: Iterable[Choice], rarity: float) -> Edits:
        """An edit that puts each of the lines there."""
        insert = self.source.after if gap.is_after else self.source.before
        for cost, line in lines:
            unspent = max(0, 2 - len({*words(line)}.intersection(self.unused(gap))))
            changes = [insert(gap.beside, line)]
            yield Edit(rarity + cost + _UNSPENT * unspent, gap.beside, changes, is_a_line=True)
