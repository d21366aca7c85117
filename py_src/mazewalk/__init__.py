"""Read any maze, and solve it."""

from .api.reading import read, write
from .api.solving import solve
from .model.errors import MazeError
from .model.maze import Maze
from .model.solution import Solution

__all__ = ["Maze", "MazeError", "Solution", "read", "solve", "write"]
