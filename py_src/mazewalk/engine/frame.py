"""A flat map inside a solid frame, so that no step or scan needs a test for the edge."""

from collections.abc import Iterable

from ..model.maze import Cell, Maze


class Frame:
    """A cell's *index* is its place in the framed map, which is two cells wider and taller."""

    def __init__(self, maze: Maze) -> None:
        _, rows, self.columns = maze.shape
        self.width, self.height = self.columns + 2, rows + 2

    def around(self, values: bytes) -> bytes:
        """From a byte a cell to a byte an index, with zeros in the frame."""
        rows = [values[at : at + self.columns] for at in range(0, len(values), self.columns)]
        edge = bytes(self.width - 1)
        return b"\0\0".join([edge, *rows, edge])

    def row_starts(self) -> range:
        """The index of each row's first cell."""
        return range(self.width + 1, (self.height - 1) * self.width, self.width)

    def index(self, cell: Cell) -> int:
        return cell + cell // self.columns * 2 + self.width + 1

    def cells(self, indices: Iterable[int]) -> list[Cell]:
        width, shift = self.width, self.width - 1
        return [index - index // width * 2 - shift for index in indices]
