"""A robot that feels its way. Links hold its programs, so its commands are public for ever."""

from collections.abc import Callable

from ..model.grid import Grid
from ..model.probe import Probe
from ..model.words import count
from ..stepping.instrumenting import Stop

COMMANDS = (
    "wall_left",
    "wall_ahead",
    "wall_right",
    "at_goal",
    "turn_left",
    "turn_right",
    "forward",
)
_CLOCKWISE = "URDL"
_LEFT, _RIGHT = -1, 1


class Crash(Exception):
    pass


class FlatBattery(Stop):
    pass


class Robot:
    def __init__(self, grid: Grid, probe: Probe) -> None:
        self._grid, self._probe = grid, probe
        self.walk = [grid.start]
        self._hand = 0  # the side that it last felt for
        # A wall follower makes at most eight moves and turns a cell; this leaves room for others.
        self._battery = self._charge = 200 + 24 * grid.size
        self._facing = 0
        self._facing = min(range(4), key=lambda way: (self._wall(way), not self._wall(way + _LEFT)))
        self._report(probe.walk)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {name: getattr(self, name) for name in COMMANDS}

    def _wall(self, turn: int) -> bool:
        return self._grid.step(self.walk[-1], _CLOCKWISE[(self._facing + turn) % 4]) is None

    def _report(self, event: Callable[[int, str, int], None]) -> None:
        event(self.walk[-1], _CLOCKWISE[self._facing], self._hand)
        self._charge -= 1
        if self._charge < 0:
            moves = count(self._battery, "move")
            raise FlatBattery(
                f"The robot was stopped after {moves} and turns: is it going in circles?"
            )

    def _feel(self, side: int) -> bool:
        self._hand = side
        return self._wall(side)

    def _turn(self, side: int) -> None:
        self._facing = (self._facing + side) % 4
        self._report(self._probe.turn)

    def wall_left(self) -> bool:
        return self._feel(_LEFT)

    def wall_right(self) -> bool:
        return self._feel(_RIGHT)

    def wall_ahead(self) -> bool:
        return self._wall(0)

    def at_goal(self) -> bool:
        return self.walk[-1] in self._grid.goals

    def turn_left(self) -> None:
        self._turn(_LEFT)

    def turn_right(self) -> None:
        self._turn(_RIGHT)

    def forward(self) -> None:
        ahead = self._grid.step(self.walk[-1], _CLOCKWISE[self._facing])
        if ahead is None:
            raise Crash(f"the robot walks into a wall at {self._grid.position(self.walk[-1])}")
        self.walk.append(ahead)
        self._report(self._probe.walk)
