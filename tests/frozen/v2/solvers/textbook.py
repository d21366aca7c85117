# ruff: noqa
# fmt: off
def solve(maze, start, goal):
    queue = [(start, 0)]
    for (row, column), steps in queue:
        if (row, column) == goal:
            return steps
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0:
                maze[r][c] = 1
                queue.append(((r, c), steps + 1))
    return float("inf")
