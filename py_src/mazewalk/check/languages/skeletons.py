"""What the skeletons of the languages with braces share."""

from textwrap import wrap
from typing import NamedTuple

from ...problems.problem import Problem
from ...problems.rows import Rows
from ...problems.signature import Signature
from .calling import camel_case, site_of


class Script(NamedTuple):
    """How a script's input is laid out."""

    header: list[str]  # the names of the numbers before the rows; with none, rows go on to the end
    spaced: bool  # cells are numbers with spaces between
    has_levels: bool  # cases go on until one has no levels


def script_of(problem: Problem) -> Script:
    if isinstance(layout := problem.layout, Rows):
        names = [camel_case(name) for line in layout.header for name in line]
        return Script(names, layout.spaced, has_levels=False)
    return Script(["levels", "rows", "columns"], spaced=False, has_levels=True)


def hint(problem: Problem) -> list[str]:
    text, signature = problem.statement, problem.signature
    if signature and signature.returns == "int" and site_of(signature).false_is is not None:
        text += f" Where a function cannot return false, it returns {site_of(signature).false_is}."
    return [f"// {line}" for line in wrap(text, 76)]


def nothing(signature: Signature, no_paths: str) -> str:
    """The statement that says that there is no route."""
    values = {"bool": "false", "int": "-1", "string": '""'}
    return f"return {values.get(signature.returns, no_paths)};"


def block(head: str, *body: str) -> list[str]:
    return [f"{head} {{", *(line and f"    {line}" for line in body), "}"]


def text_of(*lines: str) -> str:
    return "\n".join([*lines, ""])
