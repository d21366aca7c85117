"""Pages of mazes to print, and their answer keys after them."""

from collections.abc import Sequence
from html import escape

from ..model.solution import Solution
from ..model.words import count
from .pictures import svg

PAPERS = {"A4": "271mm", "Letter": "253mm"}  # the height between the margins, less a little
_STYLE = """
@page {{ size: {paper}; margin: 12mm }}
body {{ margin: 0; font: 11pt sans-serif; background: #fff; color: #000 }}
section {{ height: {height}; break-after: page; display: grid; gap: 6mm;
  grid-template: auto repeat({rows}, minmax(0, 1fr)) / repeat({columns}, minmax(0, 1fr)) }}
section:last-child {{ break-after: auto }}
header {{ grid-column: 1 / -1; display: flex; justify-content: space-between }}
figure {{ margin: 0; display: flex; flex-direction: column; gap: 2mm }}
svg {{ width: 100%; height: auto; min-height: 0 }}
"""


def worksheet(solved: Sequence[tuple[str, Solution]], per_page: int, paper: str) -> str:
    """Each solution comes with a line on how its maze was made."""
    pages = []
    for is_key in (False, True):
        figures = [
            f"<figure><figcaption><b>Maze {number}</b> "
            + (escape(f"{count(solution.steps or 0, 'step')}; {made}") if is_key else "")
            + f"</figcaption>{svg(solution.grid.maze, solution.route if is_key else ())}</figure>"
            for number, (made, solution) in enumerate(solved, 1)
        ]
        header = (
            "<b>Answer key</b>" if is_key else f"<b>Find the way from S to E</b> Name {'_' * 24}"
        )
        for at in range(0, len(figures), per_page):
            page = "".join(figures[at : at + per_page])
            pages.append(f"<section><header>{header}</header>{page}</section>")
    columns = 1 + (per_page > 3)
    style = _STYLE.format(
        paper=paper, height=PAPERS[paper], rows=-(-per_page // columns), columns=columns
    )
    head = f'<meta charset="utf-8"><title>Mazes</title><style>{style}</style>'
    return f'<!doctype html><html lang="en">{head}<body>{"".join(pages)}</body></html>\n'
