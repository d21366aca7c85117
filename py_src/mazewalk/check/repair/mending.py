"""Asks for a search, and believes what it finds only after the whole check and fresh cases."""

import time
from collections.abc import Generator
from difflib import SequenceMatcher
from operator import add
from textwrap import dedent

from ...model.words import listing
from ...problems.problem import Problem
from ...problems.writing import board_of
from ..cases import ROOMY, Cases, fresh_inputs, large_inputs, of_size, small_inputs
from ..findings import CodeFix, Finding, Step
from ..languages import Language
from ..mistakes import BY_FAULT, TOO_SMALL, Mistake
from ..trials import Report, job_for, judge_run
from .scale import deeper_recursion, higher_limits, is_too_deep

SECONDS = 10  # for all the searching
_ROUNDS = 4
_LONGEST = 20_000  # characters of code
_LARGEST = 3000  # cells of a case that candidates are run on
_MENDABLE = ("wrong-answer", "runtime-error", "time-limit", "memory-limit", "output-limit")


def can_try(finding: Finding, code: str, language: Language) -> bool:
    is_for_it = language.runtime == "python" and bool(finding.cases) and not finding.meant
    return finding.verdict in _MENDABLE and is_for_it and len(code) <= _LONGEST


def mend(
    problem: Problem, code: str, finding: Finding, seconds: float = SECONDS
) -> Generator[Step, Report, Finding]:
    """The finding, with a fix if one is found."""
    if is_too_deep(finding):
        deeper = deeper_recursion(code)
        is_mended = (yield from _first_failure(problem, deeper, finding)) is None
        return finding._replace(fix=_fix(code, deeper) if is_mended else None)
    for higher in higher_limits(code, finding):
        if (yield from _first_failure(problem, higher, finding)) is None:
            return _with_fix(finding, _fix(code, higher), TOO_SMALL)
    failing, rejected = [finding.cases], list[str]()
    if finding.verdict in ("time-limit", "memory-limit") and len(finding.cases[0].cells) > _LARGEST:
        # A search that wastes its time there runs too many lines on a middling maze too.
        middling = of_size(problem, (1, ROOMY, ROOMY), ["open", "random"])
        failing += ([maze] for maze in middling.values())
    while seconds > 0 and len(rejected) < _ROUNDS:
        small = [cases for cases in failing if len(cases[0].cells) <= _LARGEST]
        asked = {
            "problem": problem.name,
            "moves": problem.moves,
            "failing": [[list(board_of(problem, maze)) for maze in cases] for cases in small],
            "fault": finding.fault,
            "rejected": rejected,
            "seconds": seconds,
        }
        began = time.monotonic()
        job = {"search": asked, "input": "", "seconds": seconds + 2}
        report = yield Step(job, "Looking for a fix", 0, 0)
        mended, seconds = report.get("mended"), seconds - min(seconds, time.monotonic() - began)
        if not isinstance(mended, str) or mended == code:
            break
        if failure := (yield from _first_failure(problem, mended, finding)):
            failing.append(failure)
            rejected.append(mended)
            continue
        return _with_fix(finding, _fix(code, mended), BY_FAULT.get(str(report.get("mistake"))))
    return finding


def _with_fix(finding: Finding, fix: CodeFix, mistake: Mistake | None) -> Finding:
    """An edit that works is evidence for the mistake that it undoes."""
    if finding.fault or not mistake:
        return finding._replace(fix=fix)
    crash = finding.diagnosis if finding.verdict == "runtime-error" else None
    diagnosis = " ".join(filter(None, [crash, mistake.text]))
    return finding._replace(fix=fix, fault=mistake.fault, diagnosis=diagnosis, pattern=None)


def _first_failure(
    problem: Problem, code: str, finding: Finding
) -> Generator[Step, Report, Cases | None]:
    own = [finding.cases, *finding.own]
    small = [*own, *small_inputs(problem), *fresh_inputs(problem, "proof")]
    jobs, runs = [job_for(problem, cases) for cases in small], [*small, *large_inputs(problem)]
    for done, cases in enumerate(runs):
        job = (jobs[done] if done < len(jobs) else job_for(problem, cases)) | {"code": code}
        report = yield Step(job, "Trying a fix", done, len(runs), upcoming=jobs[done + 1 :])
        if judge_run(problem, cases, report).verdict != "accepted":
            return cases
    return None


def _fix(code: str, mended: str) -> CodeFix:
    old, new = code.splitlines(), mended.splitlines()
    hunks = [hunk for hunk in SequenceMatcher(None, old, new).get_opcodes() if hunk[0] != "equal"]
    lines, places, signs, texts = [], [], list[str](), []
    for kind, start, end, new_start, new_end in hunks:
        lines.append(max(1, start + (kind != "insert")))
        is_gap = kind == "insert" and start
        places.append(f"{'just after ' if is_gap else 'at '}line {lines[-1]}")
        signs += (f"- {number + 1:>3}  " for number in range(start, end))
        signs += (f"+ {number + 1:>3}  " for number in range(new_start, new_end))
        texts += old[start:end] + new[new_start:new_end]
    change = "\n".join(map(add, signs, dedent("\n".join(texts)).split("\n")))
    return CodeFix(lines[0], mended, f"Look {listing(places)}.", change)
