"""The mistakes that there is more than one kind of evidence for: a model, a probe or a fix."""

from typing import NamedTuple


class Mistake(NamedTuple):
    fault: str  # a few words, by which solutions are grouped
    advice: str

    @property
    def text(self) -> str:
        return f"{self.fault}: {self.advice}"


LEFT_OVER = Mistake(
    "State left over from the previous case",
    "each of these cases is answered rightly when it is alone. Reset the visited marks, the queue "
    "and the counters for every case.",
)
EXTRA_OUTPUT = Mistake(
    "Extra output", "the answers are right, but the judge compares all that is printed."
)
PROMPT = Mistake(
    "A prompt is printed",
    "the answers are right, but the judge takes the prompt for output. Read the input in silence.",
)
BLANK_LINE = Mistake(
    "A line of the input is not read", "the blank line after the rows needs reading too."
)
SHARED_ROWS = Mistake(
    "Shared rows",
    "a table repeats one row, so that marking a cell marks its whole column. Make a new row for "
    "each: [[0] * m] * n and fill([]) do not.",
)
JOINED_KEY = Mistake(
    "Two cells have one key",
    'with nothing between row and column, (1, 11) and (11, 1) are both "111".',
)
STACK = Mistake(
    "A stack for a queue",
    "the newest cell is taken first, so cells are not reached in the order of their distance, "
    "and the first path found need not be the shortest.",
)
PEEK = Mistake("Nothing leaves the queue", "its first cell is looked at again and again.")
NO_MARKS = Mistake("Nothing is marked as visited", "the search comes back to the same cells.")
LATE_MARKS = Mistake(
    "Cells are marked too late",
    "if that waits until they leave the queue, each joins it once for every equally short route "
    "to it. Mark a cell as it joins.",
)
NOT_SKIPPED = Mistake(
    "A cell is searched from more than once",
    "it can join the queue several times before it is marked. When one leaves the queue and is "
    "marked already, skip it.",
)
NO_UNMARKING = Mistake(
    "No unmarking",
    "a cell stays marked after the search has backed out of it. Take the mark off on the way back.",
)
FORGOTTEN_STATE = Mistake(
    "The visited table knows only the cell",
    "coming to it again with other keys, or with more breaks or leaps left, is a new state.",
)
TOO_SMALL = Mistake(
    "A limit is too small",
    "the right answer reaches a number that the program takes for infinity, or gives up at.",
)
READING_ORDER = Mistake(
    "The ends are taken in reading order",
    "it starts from whichever mark comes first in the input, even if that is the goal.",
)
BY_FAULT = {value.fault: value for value in [*globals().values()] if isinstance(value, Mistake)}
