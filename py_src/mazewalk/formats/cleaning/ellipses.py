"""Puts back the dots that Markdown and word processors turn into `…`."""

import re

from .lines import Line

NOTE = "Each … was read as the dots that fill its row."
_RUN = re.compile(r"[.…]*+(?<=…)|[.…]++")


def with_dots(row: Line, width: int | None) -> str:
    """The row at its full width, when that leaves only one way to count the dots."""
    text = row.text.rstrip()
    if "…" not in text:
        return text
    ellipses, at = text.count("…"), text.index("…")
    if width is None:
        raise row.error("Every row has … in place of dots, so their number is unknown.", at)
    spare = width - len(text) - ellipses  # beyond the two dots that each stands for at least
    runs = sum("…" in run for run in _RUN.findall(text))
    if spare < 0:
        raise row.error(f"With … as dots, this row is longer than the width, {width}.", at)
    if spare and runs > 1:
        raise row.error(
            "This row has … in several places, so the dots cannot be counted. Type them out.", at
        )
    return text.replace("…", ".." + "." * spare, 1).replace("…", "..")
