"""From what a process left behind to a report. A program can write anything, so nothing in it is
trusted."""

import re
from collections.abc import Callable, Iterable

from ..trials import Report
from .exchange import REFUSAL

_SIGNALS = {  # the page's Python does not know them
    4: "Illegal instruction: often a function that ends without a return",
    6: "It aborted",
    7: "Bus error: often a bad index, or deep recursion",
    8: "Arithmetic error: often a division by zero",
    9: "It was killed",
    11: "Segmentation fault: often a bad index, or deep recursion",
}
# What Windows gives as a status in their place.
_AS_SIGNALS = {0xC000001D: 4, 0xC0000094: 8, 0xC0000005: 11, 0xC00000FD: 11}
_OUT_OF_MEMORY = re.compile("bad_alloc|MemoryError|out of memory|memory allocation of")
_KINDS = {"output": str, "complaint": str, "stopped": str, "error": str, "cause": str, "line": int}


def read_run(raw: Report, readers: Iterable[Callable[[str], Report]]) -> Report:
    """The first of the `readers` that understands the complaint says what failed."""
    given = raw if isinstance(raw, dict) else {}
    report: Report = {k: given[k] for k, kind in _KINDS.items() if isinstance(given.get(k), kind)}
    seconds, status = given.get("seconds"), given.get("status")
    is_time = isinstance(seconds, int | float) and 0 <= seconds < 1e9
    report["output"] = report.get("output", "").replace("\r\n", "\n")
    report["seconds"] = float(given["seconds"]) if is_time else 0.0
    complaint = report.pop("complaint", "")[:50_000].replace("\r\n", "\n")
    if REFUSAL in report.get("error", ""):
        return _refusal(report, report["error"])
    if report.get("error"):  # the page knows the error, but not that it is no fault of the user's
        faults = (read(report["error"]) for read in readers)
        return report | next((f for f in faults if f.get("stopped") == "inconclusive"), {})
    is_compiled = report.get("stopped") != "compile-error"
    if is_compiled and (report.get("stopped") or not status):
        return report
    if is_compiled and REFUSAL in complaint:
        return _refusal(report, complaint)
    fault = next(filter(None, (read(complaint) for read in readers)), None)
    report |= fault or _unknown(status if is_compiled and isinstance(status, int) else 0, complaint)
    if "error" in report:
        report["error"] = "".join(filter(str.isprintable, report["error"]))[:500]
    return report


def _refusal(report: Report, text: str) -> Report:
    words = text.rpartition(REFUSAL)[2].partition("\n")[0]
    return report | {"stopped": "compile-error", "error": words[:500], "line": None}


def _unknown(status: int, complaint: str) -> Report:
    last = complaint.strip().rpartition("\n")[2]
    if not status:
        return {"error": last or "It did not compile."}
    if _OUT_OF_MEMORY.search(complaint):
        return {"stopped": "memory-limit"}
    status = -_AS_SIGNALS[status] if status in _AS_SIGNALS else status
    words = f"It exited with status {status}"
    if status < 0:
        words = _SIGNALS.get(-status, f"It was ended by signal {-status}")
    overflowed = re.search("stack overflow|overflowed its stack|stack level too deep", complaint)
    cause = "RecursionError" if overflowed else str(status)
    return {"error": f"{words}. {last}".strip(), "cause": cause}
