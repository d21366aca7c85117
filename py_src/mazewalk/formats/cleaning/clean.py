"""The cleaning stage, start to finish."""

from ...model.errors import MazeError
from .lines import Sheet, split_lines
from .strings import unwrap_strings
from .wrappers import drop_output, unfence, unnumber, unquote


def clean(text: str) -> Sheet:
    repairs: list[str] = []
    lines = split_lines(text, repairs)
    if all(line.blank for line in lines):
        raise MazeError("The input is empty: there is no maze to read.")
    for step in (unquote, unfence, unnumber, drop_output, unwrap_strings):
        lines = step(lines, repairs)
    return Sheet(lines, repairs)
