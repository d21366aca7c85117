"""Read any maze, and solve it."""

from .api.arrays import from_array
from .api.distances import Distances, distances
from .api.generating import generate
from .api.solving import solve
from .library import read, write
from .model.errors import MazeError
from .model.maze import Maze
from .model.solution import Solution

__all__ = [
    "Distances",
    "Maze",
    "MazeError",
    "Solution",
    "distances",
    "from_array",
    "generate",
    "read",
    "solve",
    "write",
]
