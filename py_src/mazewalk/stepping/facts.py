"""What a program did with its containers and its calls, before it is known which are cells."""

from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal

from .values import KnownCell

Key = KnownCell | tuple[int, ...]


class Act(Enum):
    READ = 0
    WRITE = 1  # of a table's entry, a dict's value or a set's member
    REMOVE = 2
    PUSH = 3
    POP = 4  # from the end that was last pushed to
    TAKE = 5  # from anywhere else
    SCAN = 6  # given to a for loop, or read by an index that moves on
    CALL = 7
    RETURN = 8


@dataclass(eq=False)
class Site:
    """One container, or all those of one name, or one function: its keys have one layout."""

    name: str
    kind: Literal["table", "keys", "sequence", "calls"]
    size: tuple[int, ...] = ()  # of a table
    changed: bool = False  # whether it was ever written to, or for a function, called itself
    containers: int = 0
    initial: Any = None  # a copy of a table from before its first write


@dataclass(slots=True)
class Fact:
    step: int
    act: Act
    site: Site
    key: Key
    value: Any = None  # read or written; for a call, its number
    before: Any = None  # a write


class Absent:
    """Stands where there is no value: for a key that is not there, or for a set's member."""


ABSENT, MEMBER = Absent(), Absent()
INHERITED = Absent()  # the value of an entry that a sequence began with
