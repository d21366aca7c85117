"""Tries edits, the likeliest first, until one passes every small case. It runs the user's code, so
only the sandbox or a child process calls it, and what it finds is checked again."""

import re
import time
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import chain, takewhile
from types import CodeType
from typing import NamedTuple

from ...problems import PROBLEMS
from ...problems.board import Board
from ...problems.problem import Problem
from ...problems.writing import maze_of
from .. import harness
from ..cases import fresh_inputs, small_inputs
from ..mistakes import Mistake
from ..trials import Job, Report
from .edits import edits_of
from .program import Program
from .ranking import Ranking
from .source import Edit, Edits, Source, words
from .trying import Observed, Run, Test

_SAMPLED = 24  # small cases on which the program is watched as it stands
_LINES, _LINES_A_CELL = 1200, 130  # that a plain search needs at most, with room to spare
_PROMISING, _PATIENCE = 8, 10  # tests passed, after which a run gets so many times the lines
_FIRST_EDITS = 8  # that are followed up with a second


class _Candidate(NamedTuple):
    code: str
    mistake: Mistake | None


class _OutOfTime(Exception):
    pass


def search(job: Job) -> Report:
    asked = job["search"]
    harness.without_waiting()
    problem = PROBLEMS[asked["problem"]].with_moves(asked["moves"])
    failing = [
        Test(problem, [maze_of(problem, Board(tuple(shape), *rest)) for shape, *rest in boards])
        for boards in asked["failing"]
    ]
    searcher = _Search(problem, failing, asked["fault"], asked["rejected"], asked["seconds"])
    with warnings.catch_warnings(), suppress(_OutOfTime):
        warnings.simplefilter("ignore")  # about the odd code that edits make
        if found := searcher.mend(job["code"]):
            return {"mended": found.code, "mistake": found.mistake and found.mistake.fault}
    return {}


def _touches(source: Source, edit: Edit, names: set[str]) -> bool:
    """Whether it has to do with any of them."""
    texts = (new + " " + source.code[start:end] for start, end, new in edit.changes)
    return not names.isdisjoint(words(" ".join(texts)))


def _compiled(code: str) -> CodeType | None:
    # A handler for everything would swallow the end of its budget, and then nothing stops it.
    code = re.sub(r"\bexcept(?: +BaseException)? *:", "except (Exception, SystemExit):", code)
    with suppress(SyntaxError, ValueError):
        return compile(code, harness.FILE, "exec", dont_inherit=True)
    return None


class _Search:
    def __init__(
        self, problem: Problem, failing: list[Test], fault: str, rejected: list[str], seconds: float
    ) -> None:
        self._problem, self._failing, self._rejected = problem, failing, set(rejected)
        self._fault = fault  # as the check named it
        self._deadline = time.process_time() + seconds
        small = [Test(problem, cases) for cases in small_inputs(problem)]
        self._sample = small[: -1 - len(small) // 4 : len(small) * 3 // 4 // _SAMPLED]
        self._tests = [*failing, *small]
        self._fresh: list[Test] = []
        self._kills = Counter(failing)
        self._setup = 0  # lines that the program takes on any input
        self._a_cell = _LINES_A_CELL * (
            1
            + 3 * bool(problem.rules)
            + 12 * problem.inputs.many_states
            + (problem.moves != "orthogonal")
        )
        self._may_be_slow = problem.inputs.backtracks or problem.asks.kind == "all paths"

    def mend(self, code: str) -> _Candidate | None:
        before, likely, others = self._candidates(code)
        if found := next(filter(self._passes, likely), None):
            return found
        for first in self._improvements(before, likely + others):
            if second := next(filter(self._passes, self._candidates(first.code)[1]), None):
                return _Candidate(second.code, first.mistake or second.mistake)
        return None

    def _run(
        self,
        test: Test,
        code: CodeType,
        text: str,
        seen: Observed | None = None,
        patient: bool = False,
    ) -> Run:
        if time.process_time() > self._deadline:
            raise _OutOfTime
        budget = _LINES + 3 * self._setup + self._a_cell * test.cells
        run = test.run(code, text, budget * (_PATIENCE if patient else 1), seen)
        if run.verdict == "time-limit" and self._may_be_slow and test.cells > 9:
            return run._replace(verdict="accepted")  # trying every path is allowed here
        return run

    def _candidates(self, code: str) -> tuple[dict[Test, Run], list[_Candidate], list[_Candidate]]:
        """How the code does; the edits of lines that every failing run came to; and the others."""
        compiled, seen = _compiled(code), Observed()
        assert compiled
        runs: dict[Test, Run] = {}
        reached: list[set[int]] = []
        # After a first edit, the slip that is left may show only on a rare case.
        until_one_fails = takewhile(lambda _: not reached, self._tests)
        for test in chain(self._failing, self._sample, until_one_fails):
            if (runaways := sum(run.verdict == "time-limit" for run in runs.values())) > 2:
                break
            seen.lines = set()
            runs[test] = self._run(test, compiled, code, seen, test.cells < 10 and not runaways)
            if runs[test].verdict != "accepted":
                reached.append(seen.lines)
                self._kills[test] += 1
        ended = [run.lines for run in runs.values() if run.verdict != "time-limit"]
        self._setup = max(self._setup, min(ended, default=0))
        self._sort()
        source = Source(code, dict(seen.kinds))
        meets = cache(lambda lines: sum(not run.isdisjoint(lines) for run in reached))
        likely: list[_Candidate] = []
        others: list[_Candidate] = []
        known = {code, *self._rejected}
        program = Program(source, self._problem, runs.values())
        enough = (time.process_time() + self._deadline) / 2  # of a long program, for making edits
        edits: Edits = takewhile(lambda _: time.process_time() < enough, edits_of(program))
        if program.never_set:  # then nothing else can help
            edits = (edit for edit in edits if _touches(source, edit, program.never_set))
        for edit in sorted(edits, key=Ranking(program, self._fault)):
            if (edited := source.edited(edit.changes)) not in known:
                known.add(edited)
                if met := meets(source.own_lines(edit.near)):
                    group = likely if met == len(reached) else others
                    group.append(_Candidate(edited, edit.mistake))
        return runs, likely, others

    def _sort(self) -> None:
        """Most candidates then die on their first run."""
        self._tests = sorted(
            {*self._tests, *self._kills},
            key=lambda test: (8 + test.cells) / (0.1 + self._kills[test]),
        )

    def _passes(self, candidate: _Candidate) -> bool:
        if not (code := _compiled(candidate.code)):
            return False
        for at, test in enumerate(chain(self._tests, self._fresh_tests())):
            run = self._run(test, code, candidate.code, patient=at >= _PROMISING)
            if run.verdict != "accepted":
                self._kills[test] += 1
                if at > 1:
                    self._sort()
                return False
        return True

    def _fresh_tests(self) -> Iterator[Test]:
        problem = self._problem
        self._fresh = self._fresh or [Test(problem, run) for run in fresh_inputs(problem, "search")]
        yield from self._fresh

    def _improvements(
        self, before: dict[Test, Run], candidates: list[_Candidate]
    ) -> list[_Candidate]:
        """Edits that spoil no case, and mend some or at least get them past a crash."""
        right = [test for test, run in before.items() if run.verdict == "accepted"]
        wrong = [test for test in before if test not in right][:8]
        right = sorted(right, key=lambda test: -self._kills[test])[:6]
        scored: dict[object, tuple[float, _Candidate]] = {}
        for candidate in candidates:
            code = _compiled(candidate.code)
            if not code or any(
                self._run(test, code, candidate.code).verdict != "accepted" for test in right
            ):
                continue
            runs: list[Run] = []
            for test in wrong:
                runs.append(self._run(test, code, candidate.code))
                if _progress(before[test], runs[-1]) < 0:
                    break
            else:
                if score := sum(map(_progress, map(before.__getitem__, wrong), runs)):
                    scored.setdefault(
                        tuple((run.got, run.line) for run in runs), (score, candidate)
                    )
        best = sorted(scored.values(), key=lambda pair: -pair[0])
        return [candidate for _, candidate in best[:_FIRST_EDITS]]


def _progress(before: Run, after: Run) -> float:
    ranks = {"accepted": 1, "wrong-answer": 0.3}
    return ranks.get(after.verdict, 0) - ranks.get(before.verdict, 0)
