# ruff: noqa
# fmt: off
from heapq import heappop, heappush


def solve(grid: Grid, probe: Probe) -> Route:
    frontier, came_from, cost = [(0, grid.start)], {grid.start: None}, {grid.start: 0}
    probe.discover(grid.start, None)
    while frontier:
        _, cell = heappop(frontier)
        probe.visit(cell)
        if cell in grid.goals:
            probe.found(cell)
            return route_to(cell, came_from)
        for other, price in grid.edges(cell):
            if other not in cost or cost[cell] + price < cost[other]:
                cost[other], came_from[other] = cost[cell] + price, cell
                heappush(frontier, (cost[other] + grid.estimate(other), other))
                probe.discover(other, cell, g=cost[other], h=grid.estimate(other))
    probe.exhausted()
    return None
