"""Further runs, each made to tell one cause from all the others."""

from collections.abc import Generator
from itertools import takewhile

from ...problems.problem import Problem
from ..answers import assess
from ..cases import ROOMY, Cases, square
from ..findings import Step
from ..mistakes import BLANK_LINE, LATE_MARKS, PROMPT, Mistake
from ..trials import Report, Trial, job_for, judge_run

Probe = Generator[Step, Report, Mistake | None]

_STAGE = "Looking for the cause"
_TOO_MANY_PATHS = 8  # a side on which no program can try every path
_EVERY_PATH = Mistake(
    "It tries every path",
    "it is quick in a corridor, but an open floor has far too many. Visit each cell once.",
)


def probe(problem: Problem, failures: list[Trial]) -> Probe:
    if failures[0].verdict in ("time-limit", "memory-limit"):
        return (yield from _slowness(problem, failures[0]))
    if problem.signature:
        return None
    return (yield from _blank_lines(problem, failures)) or (yield from _prompt(problem, failures))


def _passes(problem: Problem, cases: Cases, **changed: str) -> Generator[Step, Report, bool]:
    report = yield Step(job_for(problem, cases) | changed, _STAGE, 0, 0)
    return judge_run(problem, cases, report).verdict == "accepted"


def _blank_lines(problem: Problem, failures: list[Trial]) -> Probe:
    """Without them, what failed passes."""
    for trial in (*failures[:3], *failures[-3:]):
        given = job_for(problem, trial.cases)["input"]
        tight = given.replace("\n\n", "\n")
        if tight == given or not (yield from _passes(problem, trial.cases, input=tight)):
            return None
    return BLANK_LINE


def _common_start(texts: list[str]) -> str:
    columns = zip(*texts, strict=False)
    return "".join(column[0] for column in takewhile(lambda same: len(set(same)) == 1, columns))


def _prompt(problem: Problem, failures: list[Trial]) -> Probe:
    """It prints the same words even with no input at all, and the right answer after them."""
    start = _common_start([trial.got for trial in failures])
    if not start.strip() or any(trial.verdict != "wrong-answer" for trial in failures):
        return None
    report = yield Step(job_for(problem, failures[0].cases) | {"input": ""}, _STAGE, 0, 0)
    prompt = _common_start([start, str(report.get("output", ""))]).strip()
    if not prompt:
        return None
    for trial in failures:
        lines = [line.strip() for line in trial.got.replace(prompt, "").strip().split("\n")]
        # Later prompts stand before the answer on its line.
        words = " ".join(lines).split(" ")
        endings = ["\n".join(lines), *(" ".join(words[-count:]) for count in range(1, 5))]
        if not any(assess(problem, trial.cases[0], text).right for text in endings):
            return None
    return PROMPT


def _slowness(problem: Problem, failure: Trial) -> Probe:
    """A corridor has one path. A small open floor has countless paths but few shortest ones, and a
    larger one has countless shortest ones too."""
    sizes = (ROOMY, "winding"), (_TOO_MANY_PATHS, "open"), (ROOMY, "open")
    corridor, room, hall = (square(problem, *size) for size in sizes)
    if not (corridor and room and hall) or len(failure.cases[0].cells) < 25:
        return None
    if not (yield from _passes(problem, [corridor])):
        return None
    if len(failure.cases[0].cells) <= len(room.cells) or not (yield from _passes(problem, [room])):
        return _EVERY_PATH if len(failure.cases[0].cells) > 25 else None
    return LATE_MARKS if failure.cases[0] == hall else None
