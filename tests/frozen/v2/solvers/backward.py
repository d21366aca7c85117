# ruff: noqa
# fmt: off
def solve(grid, probe):
    queue, leads_to = list(grid.goals), dict.fromkeys(grid.goals)
    for cell in queue:
        if cell == grid.start:
            return [grid.position(one) for one in reversed(route_to(cell, leads_to))]
        for other in grid.predecessors(cell):
            if other not in leads_to:
                leads_to[other] = cell
                queue.append(other)
                probe.discover(other, cell, backward=True)
    return -1
