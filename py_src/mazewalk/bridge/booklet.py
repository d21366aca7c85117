"""Mazes to print."""

from ..api import generating
from ..api.solving import solve
from ..export.worksheet import PAPERS
from ..export.worksheet import worksheet as lay_out
from ..model.errors import MazeError
from ..model.limits import MAX_SHEET_CELLS, MAX_SHEET_MAZES
from ..model.words import pick, size_text
from .generating import Recipe
from .session import Session


def worksheet(session: Session, recipe: Recipe, count: int, per_page: int, paper: str) -> str:
    generator, size = recipe["generator"], recipe["size"]
    pick(PAPERS, paper, "paper")
    if (
        not (1 <= count <= MAX_SHEET_MAZES and 1 <= per_page <= 6)
        or size[0] * size[1] * size[2] > MAX_SHEET_CELLS
    ):
        raise MazeError(
            f"A worksheet has 1 to {MAX_SHEET_MAZES} mazes, 1 to 6 a page, "
            f"of up to {MAX_SHEET_CELLS:,} cells each."
        )
    solved = []
    for seed in range(recipe["seed"], recipe["seed"] + count):
        maze = generating.generate(
            algorithm=generator, size=size, seed=seed, loops=recipe["loops"], costs=recipe["costs"]
        )
        solved.append((f"{generator}, {size_text(size)}, seed {seed}", solve(maze)))
    return lay_out(solved, per_page, paper)
