"""The algorithms that people read and watch. To add one, add its file and a line here."""

from . import (
    bfs,
    dfs_backtracking,
    dfs_exhaustive,
    dfs_marking,
    dfs_path_string,
    dfs_stack,
    dfs_visited,
    dijkstra,
    wall_follower,
)

SOLVERS = {
    solver.name: solver
    for solver in (
        bfs.SOLVER,
        dijkstra.SOLVER,
        dfs_visited.SOLVER,
        dfs_marking.SOLVER,
        dfs_path_string.SOLVER,
        dfs_backtracking.SOLVER,
        dfs_stack.SOLVER,
        dfs_exhaustive.SOLVER,
        wall_follower.SOLVER,
        wall_follower.RIGHT_HANDED,
    )
}
