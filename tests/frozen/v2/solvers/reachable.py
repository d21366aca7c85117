# ruff: noqa
# fmt: off
def solve(grid):
    seen = [grid.start]
    for cell in seen:
        seen += [other for other in grid.neighbours(cell) if other not in seen]
    return not grid.goals.isdisjoint(seen)
