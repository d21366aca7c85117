"""The one exception that bad input raises."""

from collections.abc import Sequence
from typing import NamedTuple


class Fix(NamedTuple):
    """An option that would mend an error: a button on the page, a flag in the terminal."""

    label: str
    option: str
    value: object


class MazeError(ValueError):
    """Input that cannot be used. `line` and `column` count from 1, or are None."""

    def __init__(
        self,
        message: str,
        line: int | None = None,
        column: int | None = None,
        fixes: Sequence[Fix] = (),
    ) -> None:
        super().__init__(message, line, column)
        self.message = message
        self.line = line
        self.column = column
        self.fixes = tuple(fixes)

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        column = "" if self.column is None else f", column {self.column}"
        return f"line {self.line}{column}: {self.message}"
