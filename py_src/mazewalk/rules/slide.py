"""Ice. It adds no state, but only the cells where the walker stops are visited."""

from ..model.masks import unpack
from ..model.maze import Maze
from ..model.space import Action, Space, State
from ..model.words import listing
from .rule import Rule


class _Ice:
    def __init__(self, space: Space) -> None:
        self._space, self._steps, self._passing = space, space.steps, space.passing
        self._ways, self._exits, self._cells = space.ways_by_letter, space.exits, space.cells
        # Only at special cells, and on terrain, need the other rules be asked on the way.
        self._slow = b"\1" * space.cells if space.costs else unpack(space.special, space.cells)

    def slides(self, state: State) -> list[Action]:
        """A move that is no plain direction, such as a leap, ends where it lands."""
        ends = [self._roll(step) if step[0] in self._ways else step for step in self._steps(state)]
        return [end for end in ends if end]

    def plain_slides(self, state: State) -> list[Action]:
        """The same, where the exits say everything."""
        exits, first, ends = self._exits, state % self._cells, []
        for letter, (bit, by, price) in self._ways.items():
            cell = first
            while exits[cell] & bit:
                cell += by
            if cell != first:
                ends.append((letter, state + cell - first, price * ((cell - first) // by)))
        return ends

    def _roll(self, first: Action, way: list[State] | None = None) -> Action | None:
        """From a slide's first step on to its last cell; None if portals make it endless."""
        (letter, state, cost), exits, slow = first, self._exits, self._slow
        (bit, by, price), seen = self._ways[letter], set()
        while state not in seen:
            seen.add(state)
            cell = began = state % self._cells
            while exits[cell] & bit and not slow[cell]:
                cell += by
            if way is not None:
                way += range(state, state + cell - began, by)
            state, cost = state + cell - began, cost + price * ((cell - began) // by)
            ahead = slow[cell] and [step for step in self._steps(state) if step[0] == letter]
            if not ahead:
                return letter, state, cost
            if way is not None:
                way += [state, *self._passing(state, letter)]
            state, cost = ahead[0][1], cost + ahead[0][2]
        return None

    def passing(self, state: State, letter: str) -> list[State]:
        way = self._passing(state, letter)
        for step in self._steps(state):
            if step[0] == letter and letter in self._ways:
                self._roll(step, way)
        return way

    def missed_goals(self, reached: set[State]) -> str:
        space, ways = self._space, self._ways
        over = {
            at % self._cells for state in reached for way in ways for at in self.passing(state, way)
        }
        missed = [str(space.position(goal)) for goal in space.named_goals if goal in over][:3]
        return f"The walker slides over {listing(missed)}, but cannot stop there." if missed else ""


def apply(space: Space, _: int) -> None:
    ice = _Ice(space)
    space.steps = ice.slides if space.special or space.costs else ice.plain_slides
    space.passing, space.even = ice.passing, False
    space.obstacles.append(ice.missed_goals)
    space.slides = True
    space.mark_all()


def on_paper(maze: Maze, _: int) -> str:
    ice = "The floor is ice: each move slides on until a wall or the outline stops you."
    return f"{ice} You must stop on E." if maze.goals else ice


RULE = Rule(
    "slide",
    "Ice",
    "A move goes on until a wall, and costs the cells that it crosses. The goal counts only where "
    "the walker stops.",
    apply,
    on_paper,
    clashes={"break": "a walker that breaks walls would have nothing to stop it"},
)
