"""The Python peers, each with its best exact settings. Only their searches are timed."""

import gc
import math
from itertools import pairwise
from time import perf_counter

import networkx as nx
import numpy as np
import pyastar2d
import tcod.path
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.core.heuristic import manhattan, octile
from pathfinding.finder.a_star import AStarFinder


def floor_of(maze):
    return np.frombuffer(maze.cells, np.uint8).reshape(maze.shape)


def prices_of(maze):
    """Of entering each cell, and 0 for a wall."""
    return np.frombuffer(maze.costs or maze.cells, np.uint8).reshape(maze.shape)


def python_pathfinding(maze):
    if maze.shape[0] > 1:
        return None
    grid = Grid(matrix=prices_of(maze)[0].tolist())
    diagonal = maze.moves == "diagonal"
    rule = DiagonalMovement.only_when_no_obstacle if diagonal else DiagonalMovement.never
    finder = AStarFinder(octile if diagonal else manhattan, diagonal_movement=rule)
    finder.clean_grid = lambda grid: None  # resetting is done outside the clock

    def search(start, goal):
        ends = (grid.node(column, row) for _, row, column in (start, goal))
        return [(node.y, node.x) for node in finder.find_path(*ends, grid)[0]]

    return search, grid.cleanup


def networkx(maze):
    free = set(map(tuple, np.argwhere(floor_of(maze)).tolist()))
    graph = nx.Graph()
    for z, y, x in free:
        near = [(z + 1, y, x), (z, y + 1, x), (z, y, x + 1)]
        graph.add_edges_from((((z, y, x), to) for to in near if to in free), weight=1)
        for side in (-1, 1) if maze.moves == "diagonal" else ():
            if {(z, y + 1, x), (z, y, x + side), (z, y + 1, x + side)} <= free:
                graph.add_edge((z, y, x), (z, y + 1, x + side), weight=math.sqrt(2))
    if maze.moves == "orthogonal":
        return lambda start, goal: nx.bidirectional_shortest_path(graph, start, goal), None

    def estimate(a, b):
        return octile(abs(a[1] - b[1]), abs(a[2] - b[2]))

    return lambda start, goal: nx.astar_path(graph, start, goal, estimate), None


def pyastar(maze):
    if maze.shape[0] > 1 or maze.moves != "orthogonal":
        return None  # its diagonals cost 1
    weights = np.where(floor_of(maze), prices_of(maze), np.inf)[0].astype(np.float32)
    return lambda start, goal: pyastar2d.astar_path(weights, start[1:], goal[1:]), None


def libtcod(maze):
    if maze.shape[0] > 1 or maze.moves != "orthogonal":
        return None  # its diagonals cut corners
    graph = tcod.path.SimpleGraph(cost=prices_of(maze)[0].astype(np.int8), cardinal=1, diagonal=0)
    finder = tcod.path.Pathfinder(graph)

    def search(start, goal):
        finder.add_root(start[1:])
        return finder.path_to(goal[1:])

    return search, finder.clear


PEERS = {
    "pathfinding": python_pathfinding,
    "networkx": networkx,
    "pyastar2d": pyastar,
    "tcod": libtcod,
}


def time_peer(build, maze, queries):
    began = perf_counter()
    if (built := build(maze)) is None:
        return None
    (search, reset), prices = built, prices_of(maze)
    prices = prices[0] if maze.shape[0] == 1 and build is not networkx else prices
    run = {"load": perf_counter() - began, "times": [], "costs": []}
    gc.disable()  # or collecting their million nodes would be charged to their searches
    for start, goal in queries:
        if reset:
            reset()
        began = perf_counter()
        path = search(start, goal)
        run["times"].append(perf_counter() - began)
        run["costs"].append(sum(math.dist(a, b) * int(prices[*b]) for a, b in pairwise(path)))
    gc.enable()
    return run
