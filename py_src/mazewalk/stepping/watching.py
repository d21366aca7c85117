"""Stands in for a container for one operation, does it, and notes the facts."""

import heapq
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from ..model.maze import Maze
from .facts import ABSENT, INHERITED, MEMBER, Act, Fact, Site
from .values import Describer, KnownCell, numbers_in

_ROWS = (list, str, bytearray, bytes, tuple)
_INTEGERS = frozenset([int])
_PUSHES = ("append", "appendleft", "insert", "put", "put_nowait")
_TAKES = ("pop", "popleft", "get", "get_nowait")


@dataclass
class _Known:
    """A container that has been seen. Holding it keeps its id from being used again."""

    container: Any
    name: str
    changed: bool = False
    head: int = -1  # of a sequence: the furthest index that was read
    # For a table: where each row stands, by its id. `[[0] * n] * m` has one row in m places.
    rows: dict[int, list[tuple[int, ...]]] = field(default_factory=dict)


class Log:
    def __init__(self, describer: Describer, maze: Maze) -> None:
        self.facts: list[Fact] = []
        self.step = 0
        self._describer = describer
        text = len(maze.cells) + maze.shape[1]  # with the ends of its lines
        self._flat_sizes = len(maze.cells), text - 1, text
        self._sites: dict[tuple[str, str, int], Site] = {}
        self._known: dict[int, _Known] = {}
        self._born: dict[int, int] = {}  # by id, the step that last gave a container a name
        self._read_before: dict[tuple[int, int], Site] = {}  # by a table's id and depth
        self._tables: dict[int, tuple[_Known, list[int]]] = {}  # by the id of one of their rows

    def forget(self) -> None:
        """What has happened so far was in another maze."""
        for part in (self.facts, self._sites, self._known, self._born, self._tables):
            part.clear()
        self._read_before.clear()

    def site(self, name: str, kind: Any, arity: int = 0) -> Site:
        if not (site := self._sites.get((name, kind, arity))):
            site = self._sites[name, kind, arity] = Site(name, kind)
        return site

    def note(self, act: Act, site: Site, item: object, value: Any = None, old: Any = None) -> None:
        if (key := numbers_in(item)) != ():
            self.facts.append(Fact(self.step, act, site, key, value, old))

    def named(self, name: str, value: object, anew: bool) -> None:
        """A variable holds this now. A table's rows may later be read under other names."""
        if anew:
            self._born[id(value)] = self.step
        known = self._known.get(id(value))
        if not (known and known.rows) and len(size := self._describer.table_size(value)) > 1:
            self._learn_rows(self.known(value, name), size)

    def known(self, container: object, name: str) -> _Known:
        if not (known := self._known.get(id(container))):
            known = self._known[id(container)] = _Known(container, name)
        return known

    def _learn_rows(self, table: _Known, size: list[int]) -> None:
        for place in product(*map(range, size[:-1])):
            row = _at(table.container, place)
            table.rows.setdefault(id(row), []).append(place)
            self._tables[id(row)] = table, size

    def site_of(self, container: Any, name: str, changing: bool) -> Site:
        """For a set, a dict or a sequence. Its first change also notes what it began with."""
        known = self.known(container, name) if changing else self._known.get(id(container))
        keyed = isinstance(container, set | dict | frozenset)
        site = self.site(known.name if known else name, "keys" if keyed else "sequence")
        if known and changing and not known.changed:
            known.changed = site.changed = True
            site.containers += 1
            now, self.step = self.step, self._born.get(id(container), self.step)
            for item in container:
                value = _value(container, item) if keyed else INHERITED
                self.note(Act.WRITE if keyed else Act.PUSH, site, item, value, ABSENT)
            self.step = now
        return site

    def subscript(self, watch: "Watch", index: Any, value: object, old: object, act: Act) -> None:
        """Of a list or a string, at any depth. `old` is what a write is about to replace."""
        root, name = watch.root, watch.name
        if act is Act.READ and (site := self._read_before.get((id(root), len(watch.indexes)))):
            place = (*watch.indexes, index)  # most facts are such plain reads of the maze
            is_plain = _INTEGERS.issuperset(map(type, place)) and min(place) >= 0
            if is_plain and site.size == (*watch.size, len(watch.inner)):
                self.facts.append(Fact(self.step, act, site, place, value))
                return
        indexes, size = [*watch.indexes, index], [*watch.size, len(watch.inner)]
        if isinstance(indexes[0], KnownCell):
            indexes, size = indexes[:1], size[:1]
        elif not all(isinstance(at, int) for at in indexes):
            return
        elif len(indexes) == 1 and id(root) in self._tables:  # a row, under a name of its own
            table, lengths = self._tables[id(root)]
            places = table.rows[id(root)]
            if (len(places) > 1 and act is Act.READ) or _at(table.container, places[0]) is not root:
                return
            root, indexes, size = table.container, [*places[0], index], [*lengths[:-1], *size]
        if len(indexes) == 1 and not self._is_flat_table(root, name, indexes[0], size[0]):
            return
        known = self.known(root, name)
        site = self.site(known.name, "table", len(indexes))
        site.size = tuple(size)
        if watch.indexes and len(indexes) > 1:
            self._read_before[id(root), len(watch.indexes)] = site
        key = tuple(at % length for at, length in zip(indexes, size, strict=True))
        keys = [indexes[0] if isinstance(indexes[0], KnownCell) else key]
        if act is Act.WRITE:
            if not site.changed:
                site.changed, site.initial = True, _copy(root, len(size))
            places = known.rows.get(id(watch.inner), [])
            if len(places) > 1:
                keys = [(*at, key[-1]) for at in places if _at(root, at) is watch.inner] or keys
        self.facts += [Fact(self.step, act, site, key, value, old) for key in keys]

    def _is_flat_table(self, root: object, name: str, index: int, length: int) -> bool:
        if length not in self._flat_sizes or isinstance(root, tuple):
            return False
        # A queue may happen to be as long as the maze.
        return isinstance(index, KnownCell) or not self._is_sequence(name)

    def _is_sequence(self, name: str) -> bool:
        site = self._sites.get((name, "sequence", 0))
        return site is not None and site.changed

    def peeked(self, sequence: Any, name: str, index: object) -> None:
        """A queue may be read at a head that moves on, and never popped."""
        if type(index) is int and self._is_sequence(name):
            known = self.known(sequence, name)
            if known.head < index <= max(known.head, 0) + 1:  # it may have read 0 before it grew
                site = self.site_of(sequence, name, changing=False)
                for at in range(known.head + 1, index + 1):
                    self.note(Act.SCAN, site, sequence[at])
                known.head = index


def _at(table: Any, place: Iterable[int]) -> Any:
    try:
        for index in place:
            table = table[index]
    except (IndexError, TypeError):  # it is ragged, or has shrunk
        return None
    return table


def _copy(table: Any, depth: int) -> Any:
    return (
        [_copy(part, depth - 1) for part in table] if depth and isinstance(table, _ROWS) else table
    )


class Watch:
    """The program's own errors pass through unchanged, and are told at its line."""

    __slots__ = ("indexes", "inner", "log", "name", "root", "size")

    def __init__(self, log: Log, container: Any, name: str) -> None:
        self.log, self.name = log, name
        self.root = self.inner = container
        self.indexes: tuple[Any, ...] = ()
        self.size: tuple[int, ...] = ()

    def down(self, index: Any) -> "Watch":
        self.size += (len(self.inner) if isinstance(self.inner, _ROWS) else 0,)
        self.indexes += (index,)
        self.inner = self.inner[index]
        return self

    def _is_table(self) -> bool:
        return isinstance(self.inner, _ROWS) and isinstance(self.root, _ROWS) and all(self.size)

    def __getitem__(self, index: Any) -> Any:
        value = self.inner[index]
        if type(self.root) in (list, deque) and not self.indexes:
            self.log.peeked(self.root, self.name, index)
        if self._is_table():
            self.log.subscript(self, index, value, None, Act.READ)
        elif isinstance(self.root, dict):
            self._looked_up((*self.indexes, index)[0])
        return value

    def __setitem__(self, index: Any, value: object) -> None:
        inner, log = self.inner, self.log
        if self._is_table() and isinstance(index, int) and -len(inner) <= index < len(inner):
            if isinstance(inner, list | bytearray):
                log.subscript(self, index, value, inner[index], Act.WRITE)
        elif isinstance(inner, dict) and not self.indexes:
            site = log.site_of(inner, self.name, changing=True)
            log.note(Act.WRITE, site, index, value, inner.get(index, ABSENT))
        inner[index] = value

    def __delitem__(self, index: Any) -> None:
        if type(self.inner) in (dict, list) and not self.indexes and not isinstance(index, slice):
            self.call("pop", index)
        else:
            del self.inner[index]

    def __contains__(self, item: object) -> bool:
        found = item in self.root
        if isinstance(self.root, set | frozenset | dict | list | deque):
            self._looked_up(item, MEMBER if found else ABSENT)
        return found

    def _looked_up(self, item: object, value: object = ABSENT) -> None:
        if isinstance(self.root, dict):
            value = dict.get(self.root, item, ABSENT)
        site = self.log.site_of(self.root, self.name, changing=False)
        self.log.note(Act.READ, site, item, value)

    def call(self, method: str, *arguments: Any) -> Any:
        run = getattr(self.root, method)
        is_queue = type(self.root).__module__ == "queue"
        held = getattr(self.root, "queue", None) if is_queue else self.root
        if isinstance(held, dict) and method == "get" and arguments:
            self._looked_up(arguments[0])
        elif isinstance(held, list | deque):
            return self._on_sequence(held, method, run, arguments)
        elif isinstance(held, set | dict) and not _names_a_set(method, arguments):
            return self._on_keys(held, method, run, arguments)
        return run(*arguments)

    def _on_sequence(self, held: Any, method: str, run: Any, arguments: tuple[Any, ...]) -> Any:
        log, length = self.log, len(held)
        site = log.site_of(held, self.name, changing=True)
        last = held[-1] if held else None
        gone = list(reversed(held)) if method == "clear" else []
        result = run(*arguments)
        if method in _PUSHES:
            log.note(Act.PUSH, site, arguments[method == "insert"])
        elif method == "extend":
            for at in range(length, len(held)):
                log.note(Act.PUSH, site, held[at])
        elif method in _TAKES:
            log.note(Act.POP if result is last else Act.TAKE, site, result)
        for item in arguments if method == "remove" else gone:
            log.note(Act.POP if gone or item == last else Act.TAKE, site, item)
        return result

    def _on_keys(self, held: Any, method: str, run: Any, arguments: tuple[Any, ...]) -> Any:
        log = self.log
        site = log.site_of(held, self.name, changing=True)
        # Most methods change only the key that they name, and a copy would cost more.
        single = arguments and method != "update"
        before = {key: _value(held, key) for key in (arguments[:1] if single else held)}
        result = run(*arguments)
        for key in before if single else {**before, **dict.fromkeys(held)}:
            old, new = before.get(key, ABSENT), _value(held, key)
            if new is not old:
                log.note(Act.REMOVE if new is ABSENT else Act.WRITE, site, key, new, old)
        return result

    def heap(self, function: Callable[..., Any], *arguments: Any) -> Any:
        if function not in (heapq.heappush, heapq.heappop) or not isinstance(self.root, list):
            return function(self.root, *arguments)
        site = self.log.site_of(self.root, self.name, changing=True)
        result = function(self.root, *arguments)
        self.log.note(Act.PUSH if arguments else Act.TAKE, site, (*arguments, result)[0])
        return result

    def gain(self, items: Any) -> Any:
        """The right side of `+=` or `|=`."""
        root = self.root
        if isinstance(root, list | deque | set) and isinstance(items, list | tuple | set):
            site = self.log.site_of(root, self.name, changing=True)
            for item in items:
                self.log.note(
                    Act.WRITE if site.kind == "keys" else Act.PUSH, site, item, MEMBER, ABSENT
                )
        return items

    def scan(self) -> Any:
        return self._scanning() if type(self.root) in (list, deque) else self.root

    def _scanning(self) -> Iterator[Any]:
        site = self.log.site_of(self.root, self.name, changing=False)
        for item in self.root:
            self.log.note(Act.SCAN, site, item)
            yield item


def _names_a_set(method: str, arguments: tuple[Any, ...]) -> bool:
    """A set can be asked to drop a set, though that is no key."""
    return method in ("remove", "discard") and any(isinstance(one, set) for one in arguments)


def _value(held: Any, key: object) -> object:
    if key not in held:
        return ABSENT
    return held[key] if isinstance(held, dict) else MEMBER
