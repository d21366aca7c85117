"""Judge problems. To add one, add its file and a line here."""

from . import cses, dungeon, leetcode, path_finder, rat, reach

PROBLEMS = {
    problem.name: problem
    for problem in (
        reach.REACH,
        reach.DIRECTIONS,
        path_finder.FIRST,
        path_finder.SECOND,
        dungeon.DUNGEON,
        rat.RAT,
        rat.ALL_PATHS,
        cses.LABYRINTH,
        leetcode.BINARY_MATRIX,
        leetcode.NEAREST_EXIT,
    )
}
