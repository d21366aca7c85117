"""Turns the page's text and settings into questions: every operation gets its maze from here."""

from typing import NamedTuple

from ..formats.choices import Choices
from ..formats.reading import Case, format_of, read_cases
from ..model.errors import Fix, MazeError
from ..model.grid import Grid
from ..model.heuristics import HEURISTICS
from ..model.maze import Maze
from ..model.moves import MOVE_SETS
from ..problems import NO_PROBLEM, PROBLEMS
from ..problems.problem import Problem
from ..problems.reading import choices_with, read_text
from ..problems.suggesting import fits, offer
from ..rules import pose, spelt
from .messages import Question

_AS_PLAIN = Fix("Read it as a plain maze", "problem", NO_PROBLEM)


class Input(NamedTuple):
    """A text, read."""

    choices: Choices
    cases: list[Case | MazeError]
    problem: Problem | None = None  # that poses these mazes
    misfit: str = ""  # why the chosen problem does not

    def read(self, text: str, own: Choices | None = None) -> list[Case | MazeError]:
        """Another text, as this one was read; or with other choices of the user's."""
        if not self.problem:
            return read_cases(text, own or self.choices)
        return read_text(
            self.problem, text, choices_with(self.problem, own) if own else self.choices
        )

    def watched(self, question: Question) -> tuple[int, Case]:
        """The case asked for, or else the first good one."""
        wanted = min(question["case"], len(self.cases) - 1)
        for index in (wanted, *range(len(self.cases))):
            if isinstance(case := self.case(index, question), Case):
                return index, case
        error = self.case(0, question)
        assert isinstance(error, MazeError)
        raise error.with_traceback(None)

    def case(self, index: int, question: Question | None = None) -> Case | MazeError:
        """The question's ends stand in for any that the problem needs and the text lacks."""
        case = self.cases[index]
        if isinstance(case, Case) and self.problem:
            chosen = chosen_ends(question) if question else ()
            if missing := self.problem.missing_end(case.maze, index + 1, chosen):
                return MazeError(missing.message, case.draft.lines[0], fixes=[_AS_PLAIN])
        return case

    def grid(self, maze: Maze, question: Question, watched: bool = True) -> Grid:
        """The user's choices, over the problem's. The moved ends are the watched case's alone."""
        chosen = MOVE_SETS.get(question["moves"])
        return (self.problem.grid if self.problem else pose)(
            maze,
            moves=chosen.name if chosen and not chosen.unfit(maze) else None,
            order=question["order"],
            start=question["start"] if watched else None,
            goal=question["goal"] if watched else None,
            heuristic=question["heuristic"] if question["heuristic"] in HEURISTICS else None,
        )

    def departures(self, question: Question, watched: bool = True) -> list[str]:
        """The user's choices that make this another question than the judge's."""
        problem = self.problem
        if problem is None:
            return []
        differs = {
            "reading": self.choices._replace(rules=()) != problem.choices(self.choices.lost_rows),
            "rules": bool(self.choices.rules) and spelt(self.choices.rules) != problem.rules,
            "moves": question["moves"] not in ("", problem.moves, *problem.other_moves),
            "order": bool(problem.order) and question["order"] not in ("", problem.order),
            "ends": watched and bool(chosen_ends(question)),
        }
        return [name for name, does in differs.items() if does]


def chosen_ends(question: Question) -> tuple[str, ...]:
    ends = {"start": question["start"], "goal": question["goal"]}
    return tuple(end for end, position in ends.items() if position)


def own_choices(question: Question) -> Choices:
    return Choices(
        format=question["format"] or None,
        symbols=question["symbols"],
        flip=question["flip"],
        swap=question["swap"],
        lost_rows=question["lostRows"] or None,
        assume=tuple(question["assume"]),
        rules=tuple(question["rules"]),
    )


def read_input(text: str, question: Question) -> Input:
    """As the chosen problem's input; else as that of a problem whose format it has; else plain."""
    own, misfit = own_choices(question), ""
    if chosen := PROBLEMS.get(question["problem"]):
        try:
            posed = _as_input_of(chosen, text, own)
            posed.watched(question)
            return posed
        except MazeError as error:
            misfit = f"This is not the input of {chosen.title}: {error}"
    family = format_of(text, own)
    implied = next((problem for problem in PROBLEMS.values() if problem.format == family), None)
    if implied and question["problem"] != NO_PROBLEM:
        posed = _as_input_of(implied, text, own)
        # With none of its cases in the problem's symbols, it only borrows the layout.
        if any(isinstance(case, Case) for case in posed.cases):
            return posed._replace(misfit="" if implied is chosen else misfit)
    return Input(own, _plain(text, own, question["problem"] != NO_PROBLEM), misfit=misfit)


def _plain(text: str, own: Choices, offers: bool) -> list[Case | MazeError]:
    """Where that fails, the error offers the problems whose input the text is."""

    def offering(error: MazeError) -> MazeError:
        if offers:
            error.fixes = (*(offer(fit.problem) for fit in fits(text, 0)), *error.fixes)
        return error

    try:
        first, *others = read_cases(text, own)
    except MazeError as error:
        raise offering(error) from None
    return [offering(first) if isinstance(first, MazeError) else first, *others]


def _as_input_of(problem: Problem, text: str, own: Choices) -> Input:
    choices = choices_with(problem, own)
    return Input(choices, read_text(problem, text, choices), problem)
