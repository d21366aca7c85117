"""Notes which of a call's variables each step changed. This is most of a recording's cost."""

from array import array
from collections.abc import Callable, Collection
from dataclasses import dataclass
from inspect import CO_OPTIMIZED
from itertools import compress, repeat
from operator import is_, is_not
from types import FrameType
from typing import Any

from .facts import ABSENT
from .values import Describer, attributes, glance, is_data, is_frozen
from .watching import Log


@dataclass(slots=True)
class _Seen:
    value: Any
    text: int  # -1 if it is not shown
    lasts: bool = True  # whether the text can never change
    # Else, if these are all that the text depends on: its length, and the objects that it shows.
    length: int = -1
    shown: list[object] | None = None

    def is_current(self) -> bool:
        """A glance costs far less than a text, and most lines leave most containers alone."""
        if self.length < 0 or len(self.value) != self.length:
            return False
        return not self.shown or all(map(is_, self.shown, glance(self.value) or ()))


class Scope:
    """One call's own variables, and the program's global ones that its code names."""

    def __init__(self, frame: FrameType, assigned: Collection[str]) -> None:
        self.frame = frame
        self.seen: dict[str, _Seen] = {}
        self.changeable: dict[str, _Seen] = {}  # those whose text can change in place
        self._globals = [name for name in frame.f_code.co_names if name in assigned]
        self._values: dict[str, Any] = {}

    def rebound(self) -> list[tuple[str, Any]]:
        """The variables that hold another object than when this was last asked."""
        before, values = self._values, self._now()
        self._values = values
        olds = map(before.get, values, repeat(ABSENT))
        return list(compress(values.items(), map(is_not, values.values(), olds)))

    def _now(self) -> dict[str, Any]:
        frame = self.frame
        values = frame.f_locals.copy() if frame.f_code.co_flags & CO_OPTIMIZED else {}
        if "self" in values:
            values |= {f"self.{key}": item for key, item in attributes(values.pop("self")).items()}
        for name in self._globals:
            if name in frame.f_globals:
                values.setdefault(name, frame.f_globals[name])
        return values


class Variables:
    def __init__(self, describer: Describer, log: Log, number: Callable[[str], int]) -> None:
        """`number` gives each text its index."""
        self.changes = array("i")  # three numbers each: a step, a name and a value
        self.hidden: set[int] = set()  # the ids of values that are ours, not the program's
        self._describer, self._log, self._number = describer, log, number
        self._latest: dict[str, _Seen] = {}  # by name, in any call: recursion shares containers

    def read(self, scope: Scope, step: int, mutated: bool) -> None:
        seen, changeable, due = scope.seen, scope.changeable, scope.rebound()
        if mutated and changeable:
            others = changeable.copy()
            for name, _ in due:
                others.pop(name, None)
            due += [(name, old.value) for name, old in others.items() if not old.is_current()]
        for name, value in due:
            old, new = seen.get(name), self._latest.get(name)
            if not (new and new.value is value and (new.lasts or new.is_current())):
                anew = not (old and old.value is value)
                new = self._latest[name] = self._see(name, value, anew)
            seen[name] = new
            if new.lasts:
                changeable.pop(name, None)
            else:
                changeable[name] = new
            if new.text >= 0 and not (old and old.text == new.text):
                self.changes.extend((step, self._number(name), new.text))

    def _see(self, name: str, value: Any, anew: bool) -> _Seen:
        describer = self._describer
        if name[0] != "_" and is_frozen(value):
            return _Seen(value, self._number(describer.text(value)))
        if name[0] in "_." or id(value) in self.hidden or not is_data(value):
            return _Seen(value, -1)
        self._log.named(name, value, anew)
        if table := describer.table(value):
            return _Seen(value, self._number(table), False, len(value))
        text, shown = self._number(describer.text(value)), glance(value)
        if shown is None or not describer.are_frozen(shown):
            return _Seen(value, text, False)
        return _Seen(value, text, False, len(value), shown)
