"""The algorithms that people read and watch. To add one, add its file and a line here."""

from . import (
    astar,
    bfs,
    bidirectional_bfs,
    dead_end_filling,
    dfs_backtracking,
    dfs_exhaustive,
    dfs_marking,
    dfs_path_string,
    dfs_stack,
    dfs_visited,
    dijkstra,
    greedy,
    iddfs,
    jps,
    pledge,
    tremaux,
    wall_follower,
)

SOLVERS = {
    solver.name: solver
    for solver in (
        bfs.SOLVER,
        bidirectional_bfs.SOLVER,
        dijkstra.SOLVER,
        astar.SOLVER,
        jps.SOLVER,
        dfs_visited.SOLVER,
        dfs_marking.SOLVER,
        dfs_path_string.SOLVER,
        dfs_backtracking.SOLVER,
        dfs_stack.SOLVER,
        dfs_exhaustive.SOLVER,
        iddfs.SOLVER,
        wall_follower.SOLVER,
        wall_follower.RIGHT_HANDED,
        pledge.SOLVER,
        tremaux.SOLVER,
        greedy.SOLVER,
        dead_end_filling.SOLVER,
    )
}
