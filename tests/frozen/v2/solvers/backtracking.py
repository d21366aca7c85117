# ruff: noqa
# fmt: off
def solve(grid, probe):
    free = bytearray(grid.floor)
    assert len(free) == grid.size and sum(free) == len(grid.open_cells())
    for cell in grid.open_cells():
        if not grid.neighbours(cell) and cell not in grid.goals:
            probe.fill(cell)

    def routes(cell: Cell, letters):
        free[cell] = 0
        probe.enter(cell)
        found = [letters] if cell in grid.goals else []
        for letter, other in grid.moves_from(cell):
            if free[other]:
                found += routes(other, letters + letter)
        if found:
            free[cell] = 1
            probe.unmark(cell)
        else:
            probe.backtrack(cell)
        return found

    return min(routes(grid.start, ""), key=len, default=False)
