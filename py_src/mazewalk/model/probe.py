"""What a solver reports while it runs. A call is one step of the timeline."""

from .maze import Cell


class Probe:
    """Ignores everything, for runs that nobody watches. The recorder overrides each method."""

    def discover(
        self, cell: Cell, parent: Cell | None, g: float = 0, h: float = 0, backward: bool = False
    ) -> None:
        """`cell` joins the frontier, `g` from the start and an estimated `h` from the goal.

        When searching `backward`, `g` is from the goal.
        """

    def visit(self, cell: Cell) -> None:
        """`cell` leaves the frontier, to have its neighbours looked at."""

    def enter(self, cell: Cell) -> None:
        """`cell` goes on top of the stack."""

    def backtrack(self, cell: Cell) -> None:
        """`cell` comes off the stack, and stays marked."""

    def unmark(self, cell: Cell) -> None:
        """`cell` comes off the stack, free to be used again."""

    def turn(self, cell: Cell, heading: str, hand: int = 0) -> None:
        """The walker turns on the spot. It feels with its left `hand` (-1) or its right (1)."""

    def walk(self, cell: Cell, heading: str, hand: int = 0) -> None:
        """The walker arrives at `cell`."""

    def fill(self, cell: Cell) -> None:
        """`cell` is ruled out."""

    def found(self, cell: Cell) -> None:
        """The search has a route, which `cell` completes."""

    def exhausted(self) -> None:
        """The frontier is empty, so there is no route."""

    def carve(self, cell: Cell, other: Cell) -> None:
        """A generator takes down the wall between two cells."""

    def build(self, cell: Cell, other: Cell) -> None:
        """A generator puts that wall up."""

    def flip(self, cell: Cell) -> None:
        """A generator turns a block into floor, or floor into a block."""
