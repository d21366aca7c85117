"""Run a Moving AI scenario file on its map, and report lengths that differ."""

from argparse import ArgumentParser, Namespace

from ..api.reading import read
from ..api.solving import solve
from ..formats.cleaning.decoding import decode
from ..formats.scenarios import TOLERANCE, read_scenarios
from ..model.words import count, number_text
from .console import NOT_ACCEPTED, read_input

NAME = "scenario"


def add_to(parser: ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP")
    parser.add_argument("scenarios", metavar="SCEN")


def run(args: Namespace) -> int:
    from tqdm import tqdm

    [maze] = read(read_input(args.map), format="movingai")
    scenarios = read_scenarios(decode(read_input(args.scenarios))[0], maze)
    mismatches = 0
    for scenario in tqdm(scenarios, unit=" scenarios", disable=None, leave=False):
        cost = solve(maze, start=scenario.start, goal=scenario.goal).cost
        if cost is None or abs(cost - scenario.length) > TOLERANCE:
            mismatches += 1
            ours = "no route" if cost is None else number_text(cost)
            tqdm.write(f"line {scenario.line}: published {scenario.length}, found {ours}")
    print(f"{count(len(scenarios), 'scenario')}, {mismatches} off by more than {TOLERANCE}.")
    return NOT_ACCEPTED if mismatches else 0
