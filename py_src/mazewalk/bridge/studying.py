"""The race's table, and why a maze has no way out."""

from ..api import comparing, explaining
from .desk import grid_of
from .wire import Json


def compare(request: Json) -> Json:
    standings = comparing.compare(grid_of(request))
    rows = [standing._asdict() | {"rank": standing.rank} for standing in standings]
    return {"rows": rows, "csv": comparing.as_csv(standings)}


def explain(request: Json) -> Json | None:
    explanation = explaining.explain(grid_of(request))
    return explanation._asdict() if explanation else None
