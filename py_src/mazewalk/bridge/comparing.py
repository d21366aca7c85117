"""The race's table, a row a request, and why a maze has no way out."""

from typing import NamedTuple

from ..api import comparing, explaining
from ..api.comparing import Standing
from ..api.explaining import Explanation
from ..model.words import pick
from ..solvers import SOLVERS
from .messages import Question
from .session import Session


class Row(NamedTuple):
    standing: Standing
    rank: str
    csv: list[str]  # the heading's line and its own


def standing(session: Session, question: Question, algorithm: str) -> Row:
    return row_of(comparing.measure(pick(SOLVERS, algorithm, "algorithm"), session.best(question)))


def row_of(got: Standing) -> Row:
    rank = "gave up" if got.outcome == "gave-up" else got.rank
    return Row(got, rank, comparing.as_csv([got]).splitlines(keepends=True))


def explain(session: Session, question: Question) -> Explanation | None:
    return explaining.explain(session.best(question).grid)
