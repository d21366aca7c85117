"""What a check asks for as it goes, and what it finds."""

from typing import NamedTuple

from .cases import Cases
from .trials import Job


class Step(NamedTuple):
    job: Job
    stage: str
    done: int
    total: int
    trusted: bool = False  # whether the job is for the program that the user's is held against


class Fix(NamedTuple):
    """A small edit with which a program passes."""

    line: int  # in the program as it was
    code: str  # the whole mended program
    change: str  # a sentence that says what to change
    fault: str = ""  # a few words, where the edit shows a known mistake
    diagnosis: str = ""  # that mistake explained, without giving the line away


class Finding(NamedTuple):
    verdict: str
    summary: str
    cases_run: int
    cases: Cases = ()
    input: str | None = None
    expected: str | None = None
    got: str | None = None
    diagnosis: str | None = None
    line: int | None = None
    fault: str = ""  # a few words that are the same for all who made this mistake
    pattern: str | None = None  # what the failing cases have in common, where no cause is known
    printed: str | None = None  # besides its answer
    seconds: float = 0  # of the slowest run
    fix: Fix | None = None
