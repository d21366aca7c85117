"""What the user, or a judge problem, has decided about how to read."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..model.errors import MazeError
from ..model.words import listing, pick, quoted
from ..rules import RULES, chosen
from .tokens import number_in, plain_label

MEANINGS = ("wall", "open", "start", "goal")
OF_RULES = tuple(meaning for rule in RULES.values() for meaning in rule.meanings)


class Assumption(NamedTuple):
    question: str
    statement: str


# In pairs of opposites. The names are public: flags and links hold them.
ASSUMPTIONS = {
    "row-first": Assumption("Do the ends give the row first?", "Ends as row, column"),
    "column-first": Assumption("Do the ends give the column first?", "Ends as column, row"),
    "from-0": Assumption("Do the ends count from 0?", "Ends count from 0"),
    "from-1": Assumption("Do the ends count from 1?", "Ends count from 1"),
    "text-ends": Assumption("Are the numbers in the text its ends?", "The text’s ends"),
    "no-text-ends": Assumption("Should the text’s ends be ignored?", "Not the text’s ends"),
    "title": Assumption("Is a line that was read as a row a title or a rule?", "Titles left out"),
    "no-title": Assumption("Is a line that was left out a row?", "Titles are rows"),
    "last-column": Assumption("Is the empty last column floor?", "Empty last column is floor"),
    "no-last-column": Assumption(
        "Does each line only end with a separator?", "No empty last column"
    ),
    "levels": Assumption("Are the blocks of rows levels of one maze?", "Blocks are levels"),
    "no-levels": Assumption("Are the blocks of rows separate mazes?", "Blocks are mazes"),
}
_NAMES = list(ASSUMPTIONS)


def opposite(assumption: str) -> str:
    return _NAMES[_NAMES.index(assumption) ^ 1]


class Choices(NamedTuple):
    format: str | None = None
    wall: str | None = None
    symbols: Mapping[str, str] = {}
    flip: bool = False
    swap: bool = False
    lost_rows: str | None = None
    assume: tuple[str, ...] = ()
    own_ends: tuple[str, ...] = ()  # "start" or "goal", where the user's will replace the text's
    ends_may_follow: bool = False  # as they do in the library, where `solve` takes them
    strict: bool = False  # nothing is guessed: only `symbols`, and unmarked ends are the corners
    rules: tuple[str, ...] = ()  # as `--rule` takes them

    @property
    def walls(self) -> set[str]:
        """`wall` is characters, or longer symbols between commas."""
        if not self.wall:
            return set()
        words = self.wall.split(",")
        is_a_value = len(words) == 1 and words[0].lower() in ("true", "false", "0.0", "1.0")
        characters = () if is_a_value else self.wall
        return {*characters, *map(plain_label, filter(None, words))}

    def walls_among(self, labels: Iterable[str]) -> set[str]:
        """In a text that has the symbol 100, "100" means that one, and not 1 and 0 as well."""
        words = set(map(plain_label, filter(None, (self.wall or "").split(","))))
        return words if any(len(label) > 1 for label in words.intersection(labels)) else self.walls

    @property
    def meanings(self) -> dict[str, str]:
        """`symbols`, spelt as cells are: TRUE is 1."""
        return {plain_label(s) if len(s) > 1 else s: means for s, means in self.symbols.items()}

    @property
    def named_symbols(self) -> set[str]:
        return {*self.meanings, *self.walls}

    def check(self) -> None:
        for symbol, meaning in self.symbols.items():
            number = number_in(symbol)
            is_letter = len(symbol) == 1 and symbol.isascii() and symbol.isalpha()
            possible = {"cost": (number or 0) > 0, "height": is_letter or number is not None}
            if not possible.get(meaning, meaning in MEANINGS + OF_RULES):
                allowed = listing((one for one in MEANINGS + OF_RULES if one != meaning), "or")
                raise MazeError(
                    f"{quoted(symbol)} cannot mean {quoted(str(meaning))}. Use {allowed}."
                )
        chosen(self.rules)
        if self.lost_rows not in (None, "above", "below"):
            raise MazeError("Lost rows go back 'above' or 'below'.")
        for name in self.assume:
            pick(ASSUMPTIONS, name, "assumption")
            if opposite(name) in self.assume:
                raise MazeError(f"Assume {name} or {opposite(name)}, not both.")
