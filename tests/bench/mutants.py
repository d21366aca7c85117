"""Of one-line slips in right solutions, how many does `check` catch, name and mend?"""

import os
from collections import Counter
from itertools import islice
from pathlib import Path
from time import monotonic

from mazewalk.check import fork_server
from mazewalk.check.cases import fresh_inputs
from mazewalk.check.trials import job_for, judge_run
from mazewalk.problems import PROBLEMS
from support.checked import checked
from support.mutants import KINDS, mutants
from support.solutions import RIGHT

from . import report

EACH = int(os.environ.get("MAZEWALK_EACH", "4"))  # mutants of each problem's solution
SEED = os.environ.get("MAZEWALK_SEED", "unseen")
MORE_ROUNDS = 8  # of about 80 random cases, for a mutant that was accepted


def right_solutions():
    """Our own, or a folder of other people's, each named like `dungeon__anything.py`."""
    if not (folder := os.environ.get("MAZEWALK_SOLUTIONS")):
        return RIGHT.items()
    files = sorted(Path(folder).glob("*.py"))
    return [(file.stem.partition("__")[0], file.read_text()) for file in files]


def seeded():
    wanted = os.environ.get("MAZEWALK_PROBLEMS", "").split() or PROBLEMS
    for name, code in right_solutions():
        if name in wanted:
            for mutant in islice(mutants(code, f"{SEED} {name}"), EACH):
                yield PROBLEMS[name], *mutant


def is_wrong_after_all(problem, code):
    runs = (cases for seed in range(MORE_ROUNDS) for cases in fresh_inputs(problem, f"more {seed}"))
    with fork_server.runner(code) as run:
        trials = (judge_run(problem, cases, run(job_for(problem, cases))) for cases in runs)
        return any(trial.verdict != "accepted" for trial in trials)


def run():
    counts = {kind: Counter() for kind in KINDS}
    for problem, kind, line, code in seeded():
        began = monotonic()
        finding = checked(problem, code, with_fix=True)
        seconds, caught = monotonic() - began, finding.verdict != "accepted"
        facts = {
            "mutants": True,
            "wrong": caught or is_wrong_after_all(problem, code),
            "caught": caught,
            "named": bool(finding.fault),
            "mended": bool(finding.fix),
            "on its line": bool(finding.fix) and abs(finding.fix.line - line) <= 1,
        }
        counts[kind].update({fact: int(holds) for fact, holds in facts.items()})
        said = ", ".join(fact for fact, holds in list(facts.items())[1:] if holds) or "harmless"
        print(f"{problem.name}:{line}, {kind}: {said}, {seconds:.1f} s", flush=True)
    counts["all"] = sum(counts.values(), Counter())
    rows = [[kind, *(found[fact] for fact in facts)] for kind, found in counts.items()]
    report.table("Mutants", ["slip", *facts], rows)
