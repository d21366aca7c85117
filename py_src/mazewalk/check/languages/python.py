"""Python. It needs no driver: harness.py calls its functions."""

import re

from ...problems.problem import Problem
from ...problems.rows import Rows
from ...problems.signature import Signature
from ..trials import Report
from .language import Language, Program, Toolchain


def skeleton(problem: Problem) -> str:
    if problem.skeleton:
        return problem.skeleton
    hint = f"# {problem.title}"
    if problem.signature:
        return _function(problem.signature, hint)
    assert isinstance(problem.layout, Rows)
    return f"{_reading(problem.layout)}{hint}\nprint({problem.asks.none!r})\n"


def _function(signature: Signature, hint: str) -> str:
    names = ["self"] * signature.is_method + [parameter.name for parameter in signature.parameters]
    nothing = "False" if signature.returns == "bool" else "-1"
    lines = [f"def {signature.name}({', '.join(names)}):", f"    {hint}", f"    return {nothing}"]
    if signature.is_method:
        lines = ["class Solution:", *(f"    {line}" for line in lines)]
    return "\n".join([*lines, ""])


def _reading(layout: Rows) -> str:
    if not layout.header:
        return "import sys\n\ngrid = sys.stdin.read().split()\n"
    lines = [
        f"{', '.join(names)} = map(int, input().split())"
        if names[1:]
        else f"{names[0]} = int(input())"
        for names in layout.header
    ]
    row = "list(map(int, input().split()))" if layout.spaced else "input()"
    return "\n".join([*lines, f"grid = [{row} for _ in range(rows)]", ""])


def _fault(complaint: str) -> Report:
    """From a traceback, where Python is run as a command."""
    frames = re.findall(r'^  File "(.*)", line (\d{1,9})', complaint, re.M)
    thrown = re.findall(r"^([\w.]*(?:Error|Exception|Iteration))\b(.*)", complaint, re.M)
    if not (frames and thrown):
        return {}
    cause, message = thrown[-1]
    line = int([line for file, line in frames if file == frames[0][0]][-1])
    if cause == "MemoryError":
        return {"stopped": "memory-limit", "line": line}
    report = {"error": cause + message, "cause": cause, "line": line}
    is_syntax = cause in ("SyntaxError", "IndentationError", "TabError")
    return report | ({"stopped": "compile-error"} if is_syntax else {})


LANGUAGE = Language(
    name="python",
    title="Python",
    suffixes=(".py",),
    runtime="python",
    needs="nothing",
    toolchain=Toolchain("harness"),
    signs=(
        r"^\s*def\s+\w+\s*\(",
        r"^\s*class\s+\w+(?:\(.*\))?:\s*$",
        r"^\s*(?:from\s+[\w.]+\s+import\b|import\s+\w+\s*(?:,.*)?$)",
        r"^\s*(?:for|while|if|elif)\b.*:\s*$",
        r"\bin\s+range\(",
        r"^\s*print\(.*\)\s*$",
    ),
    skeleton=skeleton,
    program=lambda signature, code: Program("solution.py", code),
    fault=_fault,
)
