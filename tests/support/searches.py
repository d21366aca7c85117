"""Plainly written solutions of Path Finder, each with another way to keep its cells.

Every one searches all that it can reach before it says False.
"""

_AROUND = "((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1))"

BREADTH_FIRST = {
    "x is the column": """
from collections import deque
def path_finder(maze):
    rows = maze.split("\\n")
    n = len(rows)
    queue, seen = deque([(0, 0)]), {(0, 0)}
    while queue:
        x, y = queue.popleft()
        if x == y == n - 1:
            return True
        for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and rows[ny][nx] != "W" and (nx, ny) not in seen:
                seen.add((nx, ny))
                queue.append((nx, ny))
    return False
""",
    "a border of walls": f"""
def path_finder(maze):
    n = maze.count("\\n") + 1
    g = [["W"] * (n + 2)] + [["W", *row, "W"] for row in maze.split()] + [["W"] * (n + 2)]
    dist = [[-1] * (n + 2) for _ in range(n + 2)]
    dist[1][1] = 0
    queue = [(1, 1)]
    while queue:
        r, c = queue.pop(0)
        for a, b in {_AROUND}:
            if g[a][b] == "." and dist[a][b] < 0:
                dist[a][b] = dist[r][c] + 1
                queue.append((a, b))
    return dist[n][n] >= 0
""",
    "a large table from 1": f"""
g = [[0] * 60 for _ in range(60)]
def path_finder(maze):
    rows = maze.split()
    n = len(rows)
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            g[i][j] = rows[i - 1][j - 1] == "."
    queue = [(1, 1)]
    g[1][1] = False
    for r, c in queue:
        for a, b in {_AROUND}:
            if g[a][b]:
                g[a][b] = False
                queue.append((a, b))
    return (n, n) in queue
""",
    "a dict by x and y": """
from collections import deque
def path_finder(maze):
    grid = {(x, y): ch for y, row in enumerate(maze.split()) for x, ch in enumerate(row)}
    steps = {(0, 0): 0}
    todo = deque([(0, 0)])
    while todo:
        x, y = todo.popleft()
        for p in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if grid.get(p) == "." and p not in steps:
                steps[p] = steps[x, y] + 1
                todo.append(p)
    return max(grid) in steps
""",
    "a dict filled in a loop": """
def path_finder(maze):
    grid = {}
    for y, row in enumerate(maze.split()):
        for x, ch in enumerate(row):
            grid[x, y] = ch
    todo = [(0, 0)]
    grid[0, 0] = "*"
    while todo:
        x, y = todo.pop(0)
        for p in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if p in grid and grid[p] == ".":
                grid[p] = "*"
                todo.append(p)
    return grid[max(grid)] == "*"
""",
    "a set of walls": """
def path_finder(maze):
    rows = maze.split()
    n = len(rows)
    walls = set()
    for y, row in enumerate(rows):
        for x, ch in enumerate(row):
            if ch == "W":
                walls.add((x, y))
    seen, todo = {(0, 0)}, [(0, 0)]
    while todo:
        x, y = todo.pop(0)
        for p in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if 0 <= min(p) and max(p) < n and p not in walls and p not in seen:
                seen.add(p)
                todo.append(p)
    return (n - 1, n - 1) in seen
""",
    "complex numbers, used up": """
def path_finder(maze):
    rows = maze.split()
    free = {x + y * 1j for y, row in enumerate(rows) for x, ch in enumerate(row) if ch == "."}
    goal = (len(rows) - 1) * (1 + 1j)
    todo = [0j]
    free.remove(0j)
    while todo:
        z = todo.pop(0)
        for d in (1, 1j, -1, -1j):
            if z + d in free:
                free.remove(z + d)
                todo.append(z + d)
    return goal not in free
""",
    "named tuples": """
from collections import deque, namedtuple
Point = namedtuple("Point", "x y")
Node = namedtuple("Node", "steps at")
def path_finder(maze):
    rows = maze.split()
    n = len(rows)
    queue, seen = deque(), set()
    queue.append(Node(0, Point(0, 0)))
    seen.add(Point(0, 0))
    while queue:
        node = queue.popleft()
        for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            p = Point(node.at.x + dx, node.at.y + dy)
            if 0 <= p.x < n and 0 <= p.y < n and rows[p.y][p.x] == "." and p not in seen:
                seen.add(p)
                queue.append(Node(node.steps + 1, p))
    return Point(n - 1, n - 1) in seen
""",
    "dataclasses with parents": """
from dataclasses import dataclass
from queue import Queue
@dataclass(frozen=True)
class Point:
    row: int
    col: int
@dataclass
class Node:
    parent: "Node | None"
    point: Point
    depth: int = 0
def path_finder(maze):
    rows = maze.split()
    n = len(rows)
    queue, seen = Queue(), {Point(0, 0)}
    queue.put(Node(None, Point(0, 0)))
    while not queue.empty():
        node = queue.get()
        for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            p = Point(node.point.row + dr, node.point.col + dc)
            if 0 <= p.row < n and 0 <= p.col < n and rows[p.row][p.col] == "." and p not in seen:
                seen.add(p)
                queue.put(Node(node, p, node.depth + 1))
    return Point(n - 1, n - 1) in seen
""",
    "a heap": f"""
import heapq
def path_finder(maze):
    rows = maze.split()
    n = len(rows)
    best = [[float("inf")] * n for _ in rows]
    best[0][0] = 0
    heap = [(0, 0, 0)]
    while heap:
        d, r, c = heapq.heappop(heap)
        for a, b in {_AROUND}:
            if 0 <= a < n and 0 <= b < n and rows[a][b] == "." and d + 1 < best[a][b]:
                best[a][b] = d + 1
                heapq.heappush(heap, (d + 1, a, b))
    return best[-1][-1] < float("inf")
""",
    "flat arrays and a head": f"""
def path_finder(maze):
    n = maze.count("\\n") + 1
    cells = maze.replace("\\n", "")
    seen = [False] * (n * n)
    seen[0] = True
    queue, head = [0], 0
    while head < len(queue):
        r, c = divmod(queue[head], n)
        head += 1
        for a, b in {_AROUND}:
            if 0 <= a < n and 0 <= b < n and cells[a * n + b] == "." and not seen[a * n + b]:
                seen[a * n + b] = True
                queue.append(a * n + b)
    return seen[-1]
""",
    "the text as it comes": """
def path_finder(maze):
    width = maze.index("\\n") + 1
    seen, todo = {0}, [0]
    while todo:
        at = todo.pop(0)
        for to in (at + 1, at + width, at - 1, at - width):
            if 0 <= to < len(maze) and maze[to] == "." and to not in seen:
                seen.add(to)
                todo.append(to)
    return len(maze) - 1 in seen
""",
    "whole paths, and keys of text": f"""
def path_finder(maze):
    rows = maze.split()
    n = len(rows)
    paths, seen = [[(0, 0)]], {{"0,0"}}
    while paths:
        path = paths.pop(0)
        r, c = path[-1]
        for a, b in {_AROUND}:
            if 0 <= a < n and 0 <= b < n and rows[a][b] == "." and f"{{a}},{{b}}" not in seen:
                seen.add(f"{{a}},{{b}}")
                paths.append(path + [(a, b)])
    return f"{{n - 1}},{{n - 1}}" in seen
""",
    "level by level": f"""
def path_finder(maze):
    g = list(map(list, maze.split()))
    n = len(g)
    level = [(0, 0)]
    g[0][0] = "x"
    while level:
        following = []
        for r, c in level:
            for a, b in {_AROUND}:
                if 0 <= a < n and 0 <= b < n and g[a][b] == ".":
                    g[a][b] = "x"
                    following.append((a, b))
        level = following
    return g[-1][-1] == "x"
""",
    "a list of the open cells": f"""
def path_finder(maze):
    rows = maze.split()
    free = []
    for r in range(len(rows)):
        for c in range(len(rows)):
            if rows[r][c] == ".":
                free.append((r, c))
    todo, seen = [(0, 0)], [(0, 0)]
    while todo:
        r, c = todo[0]
        todo = todo[1:]
        for cell in {_AROUND}:
            if cell in free and cell not in seen:
                seen.append(cell)
                todo.append(cell)
    return (len(rows) - 1, len(rows) - 1) in seen
""",
}

DEPTH_FIRST = {
    "a class with its own visited": """
class Walker:
    def __init__(self, maze):
        self.rows = maze.split()
        self.n = len(self.rows)
        self.visited = [[False] * self.n for _ in range(self.n)]
    def is_safe(self, x, y):
        return 0 <= x < self.n and 0 <= y < self.n and self.rows[y][x] == "."
    def walk(self, x, y):
        self.visited[x][y] = True
        if x == y == self.n - 1:
            return True
        for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            if self.is_safe(x + dx, y + dy) and not self.visited[x + dx][y + dy]:
                if self.walk(x + dx, y + dy):
                    return True
        return False
def path_finder(maze):
    return Walker(maze).walk(0, 0)
""",
    "rows of text, rewritten": """
def fill(rows, depth, r, c):
    if r < 0 or c < 0 or r >= len(rows) or c >= len(rows) or rows[r][c] != ".":
        return
    rows[r] = rows[r][:c] + "x" + rows[r][c + 1:]
    fill(rows, depth + 1, r + 1, c)
    fill(rows, depth + 1, r, c + 1)
    fill(rows, depth + 1, r - 1, c)
    fill(rows, depth + 1, r, c - 1)
def path_finder(maze):
    rows = maze.split()
    fill(rows, 0, 0, 0)
    return rows[-1][-1] == "x"
""",
    "a position as a list, and any": f"""
def path_finder(maze):
    rows = maze.split()
    n, seen = len(rows), []
    def go(position):
        r, c = position
        if not (0 <= r < n and 0 <= c < n) or rows[r][c] == "W" or position in seen:
            return False
        seen.append(position)
        return r == c == n - 1 or any(go([a, b]) for a, b in {_AROUND})
    return go([0, 0])
""",
    "a stack that is the path": f"""
def path_finder(maze):
    rows = maze.split()
    n, stack, seen = len(rows), [(0, 0)], {{(0, 0)}}
    while stack:
        r, c = stack[-1]
        if r == c == n - 1:
            return True
        for a, b in {_AROUND}:
            if 0 <= a < n and 0 <= b < n and rows[a][b] == "." and (a, b) not in seen:
                seen.add((a, b))
                stack.append((a, b))
                break
        else:
            del stack[-1]
    return False
""",
    "cells that are objects": f"""
class Cell:
    def __init__(self, row, col, wall):
        self.row, self.col, self.wall, self.visited = row, col, wall, False
def path_finder(maze):
    rows = maze.split()
    grid = [[Cell(r, c, ch == "W") for c, ch in enumerate(row)] for r, row in enumerate(rows)]
    n = len(grid)
    def visit(cell):
        cell.visited = True
        r, c = cell.row, cell.col
        for a, b in {_AROUND}:
            if 0 <= a < n and 0 <= b < n and not grid[a][b].wall and not grid[a][b].visited:
                visit(grid[a][b])
    visit(grid[0][0])
    return grid[-1][-1].visited
""",
    "a generator of neighbours": f"""
def path_finder(maze):
    rows = maze.split()
    n, seen = len(rows), set()
    def around(r, c):
        for a, b in {_AROUND}:
            if 0 <= a < n and 0 <= b < n:
                row = rows[a]
                if row[b] == ".":
                    yield a, b
    def explore(cell):
        seen.add(cell)
        for other in around(*cell):
            if other not in seen:
                explore(other)
    explore((0, 0))
    return (n - 1, n - 1) in seen
""",
}
