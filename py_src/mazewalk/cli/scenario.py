"""Run a Moving AI scenario file on its map, and report lengths that differ."""

from argparse import ArgumentParser, Namespace

from ..api.solving import solve
from ..formats.cleaning.decoding import decode
from ..formats.scenarios import TOLERANCE, Scenario, read_scenarios
from ..library import read
from ..model.maze import Maze
from ..model.words import count, number_text
from . import options
from .console import NOT_ACCEPTED, progress, read_input

NAME = "scenario"


def add_to(parser: ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP")
    parser.add_argument("scenarios", metavar="SCEN")
    options.add_encoding(parser, "both files'")


def run(args: Namespace) -> int:
    [maze] = read(read_input(args.map), format="movingai", encoding=args.encoding)
    scenarios = read_scenarios(decode(read_input(args.scenarios), args.encoding)[0], maze)
    mismatches = []
    with progress() as show:
        for done, scenario in enumerate(scenarios):
            show("Scenarios", done, len(scenarios))
            cost = solve(maze, start=scenario.start, goal=scenario.goal).cost
            if cost is None or abs(cost - scenario.length) > TOLERANCE:
                ours = _no_route(maze, scenario) if cost is None else number_text(cost)
                mismatches.append(
                    f"line {scenario.line}: published {scenario.length}, found {ours}"
                )
    total = f"{count(len(scenarios), 'scenario')}, {len(mismatches)} off by more than {TOLERANCE}."
    print(*mismatches, total, sep="\n")
    return NOT_ACCEPTED if mismatches else 0


def _no_route(maze: Maze, scenario: Scenario) -> str:
    ends = {"start": scenario.start, "goal": scenario.goal}
    walled = [
        f"the {end} is on a wall" for end, at in ends.items() if not maze.cells[maze.cell(at)]
    ]
    return f"no route: {' and '.join(walled)}" if walled else "no route"
