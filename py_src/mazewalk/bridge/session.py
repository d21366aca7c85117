"""All that Python keeps between the page's requests."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any

from ..api.solving import cheapest
from ..formats.reading import Case
from ..model.grid import Grid
from ..model.solution import Solution
from .messages import Question
from .posing import Input, chosen_ends, own_choices, read_input

if TYPE_CHECKING:
    from ..editing.runs import Run


class Session:
    def __init__(self) -> None:
        self.text = ""
        self.check: Generator[Any, Any, Any] | None = None  # the one in progress
        self.picture_reading: Generator[Any, bytes, Any] | None = None  # likewise
        self.photo: tuple[str, Any] | None = None  # the last that was read, under its key
        self.editing: Run | None = None
        self._revision: int | None = None
        self._input: tuple[object, Input] | None = None
        self._best: tuple[Question, Solution] | None = None

    def receive(self, question: Question) -> None:
        """Take the question's text, or make sure that we hold the one that it names."""
        if "text" in question:
            self.text, self._revision = question.pop("text"), question["revision"]
            self._input = self._best = self.photo = None
        elif question["revision"] != self._revision:
            raise RuntimeError(f"Revision {question['revision']} of the text was never sent.")

    def input(self, question: Question) -> Input:
        problem = question["problem"]
        key = own_choices(question), problem, problem and chosen_ends(question)
        if self._input is None or self._input[0] != key:
            self._input = self._best = None  # frees the last maze before the next is made
            self._input = key, read_input(self.text, question)
        return self._input[1]

    def watched(self, question: Question) -> tuple[int, Case]:
        return self.input(question).watched(question)

    def grid(self, question: Question) -> Grid:
        return self.input(question).grid(self.watched(question)[1].maze, question)

    def best(self, question: Question) -> Solution:
        """A cheapest route, which the headline, each watched run and the race are held against."""
        if self._best is None or self._best[0] != question:
            self._best = None
            best = cheapest(self.grid(question))
            self._best = question, best
        return self._best[1]
