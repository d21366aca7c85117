"""Runs a user's solver as the page does, and unpacks what comes back."""

from typing import NamedTuple
from unittest.mock import patch

from mazewalk.trace.recorder import KINDS

from .bridge import ask, rows


class Call(NamedTuple):
    parent: int
    begin: int
    end: int
    label: str
    result: str
    cell: int
    failed: int
    recursive: int


def events_of(trace):
    return [(KINDS[kind], cell) for kind, cell, _, _ in rows(trace["events"], 4)]


def cells_of(events, *kinds):
    """Those of every kind, if none is named."""
    return [cell for kind, cell in events if kind in kinds or not kinds]


def stack_after(events, start, adjacent):
    """Asserts that the stack is a walk from the start at every moment."""
    stack = []
    for kind, cell in events:
        if kind == "enter":
            assert adjacent(stack[-1], cell) if stack else cell == start
            stack.append(cell)
        elif kind in ("backtrack", "unmark"):
            assert stack.pop() == cell
    return stack


class Attempt:
    def __init__(self, code, text, seconds=None, **chosen):
        with patch("mazewalk.bridge.sandboxed._without_threads"):  # this process needs them
            ran = ask("run_solver", text, chosen, code=code, seconds=seconds)
        ruling = ask("rule_on", text, chosen, name="Mine", claim=ran["claim"], effort=ran["effort"])
        self.trace, self.printed, self.effort = ran["trace"], ran["printed"], tuple(ran["effort"])
        self.answer, self.passed = ruling["answer"], ruling["passed"]
        self.outcome, self.headline = self.answer["outcome"], self.answer["headline"]
        self.events, self.recording = events_of(self.trace), self.trace["recording"]
        self._code = code.split("\n")

    def cells(self, *kinds):
        return cells_of(self.events, *kinds)

    def line(self, number):
        return self._code[number - 1].strip()

    def text(self, index):
        return self.recording["texts"][index] if index >= 0 else None

    def changes(self, name):
        """Each step at which a variable changed, with its new value."""
        changes = rows(self.recording["changes"], 3)
        return [(step, self.text(new)) for step, of, new in changes if self.text(of) == name]

    def values(self, name):
        return [value for _, value in self.changes(name)]

    def overlay(self, name):
        """Each write, as its cell and its text; None where it is taken away."""
        [found] = [one for one in self.recording["overlays"] if one["name"] == name]
        return [(cell, self.text(text)) for _, cell, text in rows(found["writes"], 3)]

    def calls(self, function=""):
        calls = (Call(*row) for row in rows(self.recording["calls"], 8))
        named = (c._replace(label=self.text(c.label), result=self.text(c.result)) for c in calls)
        return [call for call in named if call.label.startswith(function)]
