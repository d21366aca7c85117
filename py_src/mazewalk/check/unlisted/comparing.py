"""Runs two programs on inputs like a sample, and shrinks the first on which they differ."""

from collections.abc import Generator, Iterator
from random import Random
from typing import NamedTuple

from ...model.errors import MazeError
from ...model.words import count
from ..findings import Finding, Step, shrunk, title, unrun
from ..trials import QUICK, Report, Trial, read_report, script_job
from .sample import Case, read_sample
from .shapes import Inferred

_INPUTS = 200
_TRUSTED_SECONDS = 0.5  # on a made input; an invalid one may send it into an endless loop
_FEWEST = 30  # on which the two must agree, for that to mean anything
_MOST_HANGS = 12
_SHRINKING_RUNS, _SLOW_SHRINKING_RUNS = 400, 3
_CAVEAT = (
    "The problem's limits and promises are not known, so {}. "
    "The inputs are made like the sample: {}."
)
_UNSURE = "this input may be one that its judge never sends, or may have several right answers"


class _Compared(NamedTuple):
    cases: list[Case]
    expected: str
    trial: Trial


def compare(sample: str) -> Generator[Step, Report, Finding]:
    layout, given = read_sample(sample)
    inferred, hangs = Inferred(layout.sizes, given), 0

    def run(cases: list[Case], stage: str, done: int) -> Generator[Step, Report, _Compared | None]:
        """None if the trusted program fails on it."""
        nonlocal hangs
        job, total = script_job(layout.text(cases)), _INPUTS * (stage != "Shrinking")
        brief = job if cases is given else job | {"seconds": _TRUSTED_SECONDS}
        trusted = read_report((yield Step(brief, stage, done, total, trusted=True)))
        hangs += trusted.verdict == "time-limit"
        if trusted.verdict != "accepted" or not trusted.got.strip():
            if cases is given:
                why = trusted.trouble or "It prints nothing."
                raise MazeError(f"The accepted solution fails on the sample itself. {why}")
            return None
        trial = read_report((yield Step(job, stage, done, total)))
        if trial.verdict == "accepted" and trial.got.split() != trusted.got.split():
            trial = trial._replace(verdict="wrong-answer")
        return _Compared(cases, trusted.got, trial)

    several = layout.counted or bool(layout.last) or len(given) > 1
    ran = dropped = 0
    for done, cases in enumerate([given, *_inputs(inferred, several)]):
        result = yield from run(cases, "Comparing", done)
        ran, dropped = ran + bool(result), dropped + (not result)
        if hangs > _MOST_HANGS or (result and result.trial.verdict != "accepted"):
            break
    if not result or result.trial.verdict == "accepted":
        return _agreement(inferred, ran, dropped)
    if result.trial.verdict in ("compile-error", "inconclusive"):
        return unrun(result.trial)

    runs = _SHRINKING_RUNS if result.trial.verdict in QUICK else _SLOW_SHRINKING_RUNS
    tried: set[tuple[Case, ...]] = set()
    untried = _smaller(inferred, result.cases)
    while (less := next(untried, None)) and len(tried) < runs and hangs <= 2 * _MOST_HANGS:
        if tuple(less) not in tried:
            tried.add(tuple(less))
            smaller = yield from run(less, "Shrinking", len(tried))
            if smaller and smaller.trial.fails_like(result.trial):
                result, untried = smaller, _smaller(inferred, less)
    cases, expected, trial = result
    caveat = _CAVEAT.format(_UNSURE, inferred)
    return Finding(
        trial.verdict,
        f"{title(trial)} {shrunk(less is None)}",
        ran,
        input=layout.text(cases),
        expected=expected,
        got=trial.got,
        diagnosis=f"{trial.trouble} {caveat}".strip(),
        line=trial.line,
    )


def _agreement(inferred: Inferred, ran: int, dropped: int) -> Finding:
    if ran < min(_FEWEST, dropped):
        why = (
            f"The accepted solution failed on {dropped} of {count(ran + dropped, 'input')}, so the "
            f"sample may not have been understood. They were made so: {inferred}."
        )
        return Finding("inconclusive", "Inconclusive.", ran, diagnosis=why)
    left_out = f" {dropped} more were dropped, as the accepted solution failed on them."
    summary = f"Accepted: the two agree on all {count(ran, 'input')}.{left_out * bool(dropped)}"
    caveat = _CAVEAT.format("speed is not tested, and other inputs may still differ", inferred)
    return Finding("accepted", summary, ran, diagnosis=caveat)


def _inputs(inferred: Inferred, several: bool) -> Iterator[list[Case]]:
    rng = Random(0)
    made = (inferred.random(rng, at / _INPUTS) for at in range(_INPUTS))
    cases = [*dict.fromkeys(filter(None, made))]
    yield from ([case] for case in cases)
    if several and cases:
        yield from (rng.choices(cases, k=4) for _ in range(8))


def _smaller(inferred: Inferred, cases: list[Case]) -> Iterator[list[Case]]:
    for at in range(len(cases)) if len(cases) > 1 else ():
        yield [*cases[:at], *cases[at + 1 :]]
    for at, case in enumerate(cases):
        yield from ([*cases[:at], less, *cases[at + 1 :]] for less in inferred.smaller(case))
