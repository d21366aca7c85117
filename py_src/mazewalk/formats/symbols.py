"""The one place that decides what each symbol means."""

from collections.abc import Iterable

from ..model.errors import Fix, MazeError
from ..model.words import listing, quoted
from .draft import Choices, Draft
from .polarity import number_meanings
from .tokens import distinct, number_in

MEANINGS = ("wall", "open", "start", "goal")
_WALLS = "#XxWw%*+@|█▓▒■▇▉◼◾⬛🧱🌲🌳🪨🟫🟥🟦🟪🟧●囗田回墙"
_FLOORS = ". _-Oo,·•░□◻◽⬜🟨🟩○口"
_STARTS = "SsAaPp🐭🐁🐀🟢🚶🏃🤖🙂😀🐱起"
_GOALS = "EeGgTtBbFf$🧀🏁🚩🔴🎯🚪⭐🏆🏠💎终"
_USUAL = {
    **dict.fromkeys([*_WALLS, "wall", "inf", "infinity", "nan", "none", "null"], "wall"),
    **dict.fromkeys([*_FLOORS, "open"], "open"),
    **dict.fromkeys([*_STARTS, "start"], "start"),
    **dict.fromkeys([*_GOALS, "goal", "end"], "goal"),
}
# Walls or floor when there are many, and an end when one stands alone.
_LONE_MARKS = {"start": "@🟩", "goal": "Xx*🟥"}
FLIPPED = {"wall": "open", "open": "wall"}


class Legend:
    """What each symbol of a draft means: one of MEANINGS, or "cost"."""

    def __init__(self, draft: Draft, choices: Choices) -> None:
        self.draft = draft
        self.labels = {char: draft.labels.get(char, char) for char in distinct(draft.symbols)}
        self.meanings: dict[str, str] = {}
        self._why = ""
        if not choices.strict:
            self._guess()
        self._obey(choices)
        self._refuse_unknown(choices)
        if not choices.strict and draft.walls is None:
            draft.note("symbols", self.describe())

    def meaning(self, wanted: str) -> list[str]:
        return [char for char, meaning in self.meanings.items() if meaning == wanted]

    def _guess(self) -> None:
        numbers = {}
        for char, label in self.labels.items():
            if char in self.draft.known:
                self.meanings[char] = self.draft.known[char]
            elif (number := number_in(label)) is not None:
                numbers[char] = number
            elif usual := _USUAL.get(label if len(label) == 1 else label.lower()):
                self.meanings[char] = usual
        if self.draft.walls is None and not self.draft.always_framed:
            self._read_in_context()
        if numbers:
            meanings, self._why = number_meanings(self.draft, numbers, self.meanings)
            self.meanings |= meanings

    def _read_in_context(self) -> None:
        """Mend the usual meanings where the other symbols show a different convention."""
        meanings, symbols = self.meanings, self.draft.symbols
        if "%" in meanings and "P" in meanings and not {"S", "E"} & meanings.keys():  # Pac-Man
            meanings |= {char: "open" for char in self.labels if char.isalpha()} | {"P": "start"}
            if "." in meanings:
                meanings["."] = "goal"
            return
        if "H" in self.labels and "F" in meanings and not self.meaning("open"):  # Frozen Lake
            meanings |= {"F": "open", "H": "wall"}
        if "T" in meanings and symbols.count("T") > 1 and self.meaning("goal") != ["T"]:
            meanings["T"] = "wall"  # trees
        for role, chars in _LONE_MARKS.items():
            for char in chars:
                lone = char in meanings and symbols.count(char) == 1
                if lone and not self.meaning(role) and len(self.meaning(meanings[char])) > 1:
                    meanings[char] = role
        if "-" in meanings and "|" in meanings:
            meanings["-"] = "wall"
        if "*" in meanings and "#" in meanings and not self.meaning("open"):
            meanings["*"] = "open"

    def _obey(self, choices: Choices) -> None:
        guessed = dict(self.meanings)
        if choices.wall is not None:
            walls = {*choices.wall, *choices.wall.split(",")}
            for char, label in self.labels.items():
                if label in walls:
                    self.meanings[char] = "wall"
                elif self.meanings.get(char, "wall") == "wall":
                    self.meanings[char] = "open"
        if choices.flip and self.draft.walls is None:
            self.meanings = {char: FLIPPED.get(was, was) for char, was in self.meanings.items()}
        for char, label in self.labels.items():
            if label in choices.symbols:
                self.meanings[char] = choices.symbols[label]
        if self.meanings != guessed and not choices.strict:
            self._why = "as you chose"

    def _refuse_unknown(self, choices: Choices) -> None:
        for char, label in self.labels.items():
            if char in self.meanings:
                continue
            place = self.draft.place(self.draft.symbols.index(char))
            if choices.strict:
                allowed = listing(map(_shown, choices.symbols))
                raise MazeError(f"This problem has no {_shown(label)}, only {allowed}.", *place)
            fixes = [
                Fix(f"Read {_shown(label)} as {meaning}", "symbols", {label: meaning})
                for meaning in MEANINGS
            ]
            raise MazeError(f"The symbol {_shown(label)} is unknown.", *place, fixes)

    def describe(self) -> str:
        parts = [
            f"{_names(self.labels[char] for char in chars)} {'is' if len(chars) == 1 else 'are'} "
            + ("the start" if meaning == "start" else "the goal" if meaning == "goal" else meaning)
            for meaning in ("open", "wall", "start", "goal")
            if (chars := self.meaning(meaning))
        ]
        if self.meaning("cost"):
            parts.insert(0, "Numbers are terrain costs, paid on entering a cell")
        return ", ".join(parts) + (f" ({self._why})." if self._why else ".")


def _shown(label: str) -> str:
    return "space" if label == " " else label if number_in(label) is not None else quoted(label)


def _names(labels: Iterable[str]) -> str:
    names = [_shown(label) for label in labels]
    return listing(names if len(names) < 7 else [*names[:5], "others"])
