"""What a driver reads and prints.

It reads whole numbers only: the number of calls, and then each argument as a table, which is its
rows, its columns and its cells. A number or a list is one row, and a character is its code.
It prints MARK before each call, and afterwards MARK, `[name, result]` as JSON, and MARK."""

import json
from contextlib import suppress
from typing import Any

from ...problems.signature import Signature
from ..trials import Job, Report
from .calling import site_of

MARK = "\x1e"
REFUSAL = "mazewalk cannot call it: "  # a driver's words for the user follow this


def standard_input(signature: Signature | None, job: Job) -> str:
    if signature is None:
        return str(job["input"])
    tables = [_table(argument) for arguments in job["calls"] for argument in arguments]
    return "\n".join([str(len(job["calls"])), *tables, ""])


def _table(argument: Any) -> str:
    rows = argument.split("\n") if isinstance(argument, str) else argument
    rows = [rows] if isinstance(rows, int) else rows
    rows = [rows] if isinstance(rows[0], int) else rows
    cells = [ord(cell) if isinstance(cell, str) else cell for row in rows for cell in row]
    return " ".join(map(str, [len(rows), len(rows[0]), *cells]))


def calls_in(signature: Signature, output: str) -> Report:
    """The `calls` that ended, and the `output` that is the program's own."""
    parts = output.split(MARK)
    calls = []
    for printed, record in zip(parts[1::3], parts[2::3], strict=False):
        with suppress(ValueError, TypeError, RecursionError):
            name, returned = json.loads(record, strict=False)
            returned = _plain(signature, returned)
            calls.append({"returned": returned, "printed": printed, "function": str(name)})
    return {"calls": calls, "output": "".join(p for at, p in enumerate(parts) if at % 3 != 2)}


def _plain(signature: Signature, value: object) -> object:
    """As Python's solution would have returned it."""
    if isinstance(value, list):
        return [item if isinstance(item, int | str) else json.dumps(item) for item in value]
    if signature.returns == "bool" and value in (0, 1):
        return bool(value)
    if signature.returns == "int" and value is not None and value == site_of(signature).false_is:
        return False
    return value if value is None or isinstance(value, int | str) else json.dumps(value)[:200]
