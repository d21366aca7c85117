"""Times Mazewalk. The same file runs in CPython and in Pyodide."""

from time import perf_counter

import mazewalk


def run_once(text, queries):
    began = perf_counter()
    [maze] = mazewalk.read(text)  # afresh, so that preparing is paid for every time
    run = {"load": perf_counter() - began, "times": [], "costs": []}
    for start, goal in queries:
        began = perf_counter()
        result = mazewalk.solve(maze, start=start, goal=goal)
        assert result.path
        run["times"].append(perf_counter() - began)
        run["costs"].append(result.cost)
    return run


def median_run(run, repeats=3):
    return sorted((run() for _ in range(repeats)), key=lambda run: sum(run["times"]))[repeats // 2]


def time_ours(text, queries):
    return median_run(lambda: run_once(text, queries))
