"""Draws on a text as the page does, beside a plain model of what each change should do."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from mazewalk.bridge import Bridge
from mazewalk.bridge.messages import plain_question

SIDES = {1: (-1, 0), 2: (0, 1), 4: (1, 0), 8: (0, -1)}


@lru_cache(4)
def _grid(asked):
    session, question = Bridge().session, json.loads(asked)
    session.receive(question)
    return session.grid(question)


class Page:
    def __init__(self, text, **chosen):
        self.bridge, self.question = Bridge(), plain_question(text) | chosen

    @property
    def text(self):
        return self.question["text"]

    @property
    def has_many_exits(self):
        """They then follow from what is drawn."""
        maze = self.grid().maze
        return maze.goal_origin in ("border", "rule") or (
            maze.goal_origin == "guessed" and maze.goals[1:]
        )

    def edit(self, **change):
        """The remark, or the refusal."""
        request = json.dumps({"question": self.question, **change})
        reply = json.loads(self.bridge.handle("edit", request)[0])
        if "error" in reply:
            return reply["error"]
        fields = reply["value"]["fields"]
        self.question |= {key: value for key, value in fields.items() if key in self.question}
        return reply["value"]["remark"]

    def grid(self):
        """As a fresh page would read it."""
        return _grid(json.dumps(self.question))

    def model(self):
        maze = self.grid().as_asked()
        places = list(product(*map(range, maze.shape)))
        costs = dict(zip(places, maze.costs or maze.cells, strict=True))
        walls = {
            (at, side)
            for at, sides in zip(places, maze.walls or b"", strict=False)
            for side in SIDES
            if sides & side
        }
        return Model(maze.shape, costs, walls if maze.walls else None, maze.start, {*maze.goals})


@dataclass
class Model:
    shape: tuple
    costs: dict
    walls: set | None
    start: tuple
    goals: set

    def index(self, at):
        return list(self.costs).index(at)

    def free(self):
        return [at for at in self.costs if at != self.start and at not in self.goals]

    def random_stroke(self, rng):
        """A stroke, the one that takes it back, and the maze between them."""
        at, kind = rng.choice(self.free()), rng.choice(["wall", "wall", "start", "goal", "cost"])
        cell, cost = self.index(at), self.costs[at]
        if kind == "start" and cost:
            return (
                ["start", cell, -1],
                ["start", self.index(self.start), -1],
                replace(self, start=at),
            )
        if kind == "goal" and cost and len(self.goals) == 1:
            [goal] = self.goals
            return ["goal", cell, -1], ["goal", self.index(goal), -1], replace(self, goals={at})
        if self.walls is not None and kind != "cost":
            side = rng.choice(list(SIDES))
            beyond = at[0], at[1] + SIDES[side][0], at[2] + SIDES[side][1]
            both = {(at, side), (beyond, side * 4 % 15)} if beyond in self.costs else {(at, side)}
            actions = ["clear", "build"][:: 1 if (at, side) in self.walls else -1]
            return *([action, cell, side] for action in actions), replace(
                self, walls=self.walls ^ both
            )
        new = rng.choice([3, 12]) if kind == "cost" else int(not cost)
        return (
            ["cost", cell, new],
            ["cost", cell, cost],
            replace(self, costs=self.costs | {at: new}),
        )
