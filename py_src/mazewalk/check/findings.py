"""What a check asks for as it goes, and what it finds."""

from collections.abc import Sequence
from typing import NamedTuple

from .cases import Cases
from .trials import Job, Trial


class Step(NamedTuple):
    job: Job
    stage: str
    done: int
    total: int
    trusted: bool = False  # whether the job is for the program that the user's is held against
    upcoming: Sequence[Job] = ()  # the same program's next jobs, unless this one changes the plan


class CodeFix(NamedTuple):
    """A small edit with which a program passes."""

    line: int  # the first that changes, or the one before a new line
    code: str  # the whole mended program
    hint: str  # says where, and no more
    change: str  # the lines that go and come


class Finding(NamedTuple):
    verdict: str
    summary: str
    cases_run: int
    cases: Cases = ()
    input: str | None = None
    expected: str | None = None
    got: str | None = None
    diagnosis: str | None = None
    line: int | None = None  # at which it failed
    fault: str = ""  # a few words that are the same for all who made this mistake
    pattern: str | None = None  # what the failing cases have in common, where no cause is known
    printed: str | None = None  # besides its answer
    cause: str = ""  # the kind of crash
    seconds: float = 0  # of the slowest run
    own: Sequence[Cases] = ()  # the user's own inputs, which a fix must pass too
    fails_often: bool = False  # as a program for another problem would
    fix: CodeFix | None = None
    meant: str = ""  # another problem, which the program seems to solve
    meant_language: str = ""  # another, which it seems to be written in


def title(failure: Trial) -> str:
    return failure.verdict.replace("-", " ").capitalize() + "."


def shrunk(minimal: bool) -> str:
    return "This input cannot be made smaller." if minimal else "A smaller input may fail too."


def unrun(failure: Trial) -> Finding:
    """For a program that does not compile, or cannot be run here. No case is to blame."""
    return Finding(failure.verdict, title(failure), 0, diagnosis=failure.trouble, line=failure.line)
