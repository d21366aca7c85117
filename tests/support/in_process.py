"""Runs a trusted solution in this process, which spares a check its hundreds of starts."""

import io
import json
import sys
import threading
from contextlib import redirect_stdout, suppress
from functools import lru_cache, partial

from mazewalk.check.answers import returned_text
from mazewalk.check.checking import check
from mazewalk.check.harness import call
from mazewalk.check.trials import job_for

from .checked import drive

# What LeetCode imports, as far as the tests' solutions need it.
PRELUDE = "from collections import *; from heapq import *; from itertools import *; from math import inf; from typing import List\n"


@lru_cache(1)
def _compiled(code):
    return compile(PRELUDE * ("class Solution" in code) + code, "solution", "exec")


def run(code, job):
    """A report like the harness's, for a program that ends and leaves the interpreter alone."""
    space, calls, output = {"open": lambda _: sys.stdin}, [], io.StringIO()
    limit, stdin, sys.stdin = sys.getrecursionlimit(), sys.stdin, io.StringIO(job["input"])
    threads, hook, raised = set(threading.enumerate()), threading.excepthook, []
    threading.excepthook = raised.append
    try:
        with redirect_stdout(output), suppress(SystemExit):
            exec(_compiled(code), space)
            for thread in set(threading.enumerate()) - threads:
                thread.join()
            if raised:
                raise raised[0].exc_value
            # Through text, as a judge passes them, so that each call has its own copy.
            for arguments in json.loads(json.dumps(job["calls"])):
                began = output.tell()
                made = call(space, job["functions"], arguments)
                calls.append(made | {"printed": output.getvalue()[began:]})
    except Exception as error:
        return {"error": repr(error), "cause": type(error).__name__}
    finally:
        sys.setrecursionlimit(limit)
        sys.stdin, threading.excepthook = stdin, hook
    return {"output": output.getvalue(), "calls": calls}


def checked(problem, code):
    return drive(check(problem), partial(run, code))


def said_by(problem, code, cases):
    """What a solution answers, in the judge's words."""
    report = run(code, job_for(problem, cases))
    calls = map(partial(returned_text, problem), cases, report["calls"])
    return ("\n".join(calls) or report["output"]).strip()


def assert_expects_what_is_right(problem, right_code, finding):
    """The answer that a finding holds up is that of a solution which shares nothing with ours."""
    expected, said = finding.expected.strip(), said_by(problem, right_code, finding.cases)
    if problem.asks.kind in ("route", "matrix"):  # of which there may be several
        assert expected.startswith(("NO", "No")) == said.startswith(("NO", "No"))
        assert problem.asks.kind == "matrix" or problem.asks.any_route or len(expected) == len(said)
    else:
        assert expected == said
