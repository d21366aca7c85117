"""What each symbol of a draft means."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..model.errors import Fix, MazeError
from ..model.words import listing, quoted
from .choices import MEANINGS, OF_RULES
from .draft import Draft
from .tokens import number_in

FLIPPED = {"wall": "open", "open": "wall"}
_GARBLED = " The text looks as if it was opened in the wrong encoding."
_SAID = {"open": "open", "wall": "wall", "start": "the start", "goal": "the goal"}
_SAID |= {"outside": "outside the maze"}
_SAID |= {meaning: f"a {meaning}" for meaning in OF_RULES}


class Legend(NamedTuple):
    labels: Mapping[str, str]  # how the text spells each symbol
    meanings: Mapping[str, str]  # one of MEANINGS or OF_RULES, or "cost"
    points: int = 0
    why: str = ""
    overturned: bool = False  # the convention for 0 and 1, by the evidence
    is_a_guess: bool = False  # at symbols that no evidence can explain, and so always in doubt

    def meaning(self, wanted: str) -> list[str]:
        return [char for char, meaning in self.meanings.items() if meaning == wanted]

    def but(self, changes: Mapping[str, str], points: int = 0, why: str | None = None) -> "Legend":
        meanings, why = {**self.meanings, **changes}, self.why if why is None else why
        return Legend(
            self.labels, meanings, self.points + points, why, self.overturned, self.is_a_guess
        )

    def flipped(self, chosen: Mapping[str, str]) -> "Legend":
        """With walls and floor exchanged, but for the labels that are `chosen`."""
        changes = {
            char: FLIPPED.get(meaning, meaning)
            for char, meaning in self.meanings.items()
            if self.labels[char] not in chosen
        }
        return Legend(self.labels, {**self.meanings, **changes}, 0, "as you chose")

    @property
    def unknown(self) -> list[str]:
        return [char for char in self.labels if char not in self.meanings]

    def statements(self, chars: Iterable[str]) -> list[tuple[str, str, str]]:
        """The subject, the verb and the meaning, for each meaning that these symbols have."""
        groups: dict[str, list[str]] = {meaning: [] for meaning in _SAID}
        for char in chars:
            groups.get(self.meanings[char], []).append(self.labels[char])
        return [
            (_names(labels), "is", _SAID[meaning])
            if len(labels) == 1
            else (_names(labels), "are", f"{meaning}s" if meaning in OF_RULES else _SAID[meaning])
            for meaning, labels in groups.items()
            if labels
        ]

    def describe(self) -> str:
        parts = [" ".join(statement) for statement in self.statements(self.labels)]
        if self.meaning("cost"):
            parts.insert(0, "Numbers are terrain costs, paid on entering a cell")
        return ", ".join(parts) + (f" ({self.why})." if self.why else ".")


class UnknownSymbol(MazeError):
    """It keeps the grid, so that the page can draw that and ask about each symbol."""

    def __init__(self, draft: Draft, legend: Legend) -> None:
        char = legend.unknown[0]
        label = legend.labels[char]
        fixes = [
            Fix(f"Read {shown(label)} as {meaning}", "symbols", {label: meaning})
            for meaning in MEANINGS
        ]
        line, column, _ = draft.span(draft.symbols.index(char))
        others = [legend.labels[other] for other in legend.unknown[1:]]
        more = f" So {'are' if others[1:] else 'is'} {_names(others)}." if others else ""
        if are_garbled(legend.unknown):
            more, fixes = more + _GARBLED, []
        super().__init__(f"The symbol {shown(label)} is unknown.{more}", line, column, fixes)
        self.draft, self.legend = draft, legend

    def __reduce__(self) -> tuple[type[MazeError], tuple[object, ...]]:
        return MazeError, (self.message, self.line, self.column, self.fixes)


def are_garbled(symbols: Iterable[str]) -> bool:
    """Nobody draws with ¡, or with two of ö â €: they are the halves of wider symbols."""
    halves = [char for char in symbols if "\xa1" <= char <= "\xff" or char in "€ˆ‹œ"]
    return len(halves) > 1 or "¡" in halves


def shown(label: str) -> str:
    return "space" if label == " " else label if number_in(label) is not None else quoted(label)


def _names(labels: list[str]) -> str:
    names = [shown(label) for label in labels[:7]]
    return listing(names if len(names) < 7 else [*names[:5], "others"])
