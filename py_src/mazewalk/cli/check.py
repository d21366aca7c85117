"""Test your own solution, and show the smallest input on which it fails."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING, NamedTuple

from ..formats.choices import Choices
from ..formats.cleaning.decoding import decode
from ..model.errors import MazeError
from ..model.maze import Maze
from ..model.words import pick
from ..problems import PROBLEMS
from ..problems.problem import Problem
from ..problems.reading import read_source
from . import options
from .console import BAD_INPUT, NOT_ACCEPTED, progress, read_input

if TYPE_CHECKING:  # the other commands should not wait for the checker to load
    from ..check.cases import Cases
    from ..check.findings import Finding, Step
    from ..check.languages import Language
    from ..check.trials import Job, Report

    Runner = Callable[[Job], Report]

NAME = "check"
_USAGE = """mazewalk check PROBLEM (FILE... | -- COMMAND...) [--input FILE] [options]
       mazewalk check (FILE | -- COMMAND...) --against FILE --like SAMPLE [options]"""


class _Solution(NamedTuple):
    code: str
    language: "Language"


def add_to(parser: ArgumentParser) -> None:
    parser.usage = _USAGE
    parser.add_argument("problem", nargs="?", metavar="PROBLEM", help="see mazewalk list problems")
    parser.add_argument("file", nargs="*", metavar="FILE", help="see mazewalk list languages")
    parser.add_argument("--input", metavar="FILE", help="an input of your own, to try first")
    parser.add_argument(
        "--reveal",
        choices=("line", "change"),
        help="where a small edit mends a Python solution, show its line, or the edit itself",
    )
    parser.add_argument("--language", metavar="L", help="by default, that of the file's name")
    parser.add_argument("--against", metavar="FILE", help="an accepted solution of any problem")
    parser.add_argument("--like", metavar="SAMPLE", help="that problem's sample input")
    parser.add_argument("--json", action="store_true", help="print each result as a line of JSON")
    parser.add_argument("--skeleton", action="store_true", help="print code to start from")
    options.add_encoding(parser, "the solutions'")


def run(args: Namespace) -> int:
    from ..check.languages import LANGUAGES
    from ..check.processes import leaving_on_signals

    if args.against or args.like:
        with leaving_on_signals():
            return _against(args)
    if not args.problem:
        raise MazeError("Name a problem: mazewalk list problems shows them.")
    problem, files = pick(PROBLEMS, args.problem, "problem"), args.file
    if args.skeleton:
        print(pick(LANGUAGES, args.language or "python", "language").skeleton(problem), end="")
        return 0
    if bool(files) == bool(args.command):
        raise MazeError("Give either a solution's file, or -- and a command.")
    if args.command and problem.signature:
        raise MazeError(f"{problem.name} calls a function, so give its file, not a command.")
    own = _own_input(problem, args.input) if args.input else []
    with leaving_on_signals():
        return (_several if files[1:] else _one)(problem, files, own, args)


def _own_input(problem: Problem, name: str) -> "list[Cases]":
    from ..check.checking import own_inputs

    mazes: list[Maze] = []
    for maze in read_source(problem, read_input(name), Choices()):
        if isinstance(maze, MazeError):
            raise maze
        mazes.append(maze)
    return own_inputs(problem, mazes)


def _one(problem: Problem, files: list[str], own: "Sequence[Cases]", args: Namespace) -> int:
    from . import check_report

    solution = _read(files[0], args, args.language) if files else None
    stages = _stages(problem, solution, own, args)
    finding = first = next(stages)
    if not args.json:
        check_report.show(first)
    with suppress(KeyboardInterrupt):  # the verdict stands without a fix
        finding = next(stages, first)
    stages.close()
    if args.json:
        print(check_report.as_json(finding))
    else:
        check_report.show_cause(finding, first, args.reveal)
    return 0 if finding.verdict == "accepted" else NOT_ACCEPTED


def _several(problem: Problem, files: list[str], own: "Sequence[Cases]", args: Namespace) -> int:
    from ..check.checking import untried
    from ..check.findings import Finding
    from ..check.languages import language_of_file
    from . import check_report

    findings: dict[str, Finding] = {}
    for name in files:
        try:
            if not (args.language or language_of_file(name)):
                raise MazeError("Its name does not end as a program's does.")
            if not (solution := _read(name, args, args.language)).code.strip():
                raise MazeError("It is empty.")
            *_, findings[name] = _stages(problem, solution, own, args)
        except (MazeError, OSError) as error:  # one bad file must not cost the whole table
            why = error.strerror if isinstance(error, OSError) else str(error)
            findings[name] = Finding("not-run", "", 0, diagnosis=why)
        if args.json:
            print(check_report.as_json(findings[name], file=name), flush=True)
    verdicts = {finding.verdict for finding in findings.values()}
    if not args.json:
        check_report.show_table(findings)
        if "accepted" in verdicts and (caveat := untried(problem)):
            print(f"\n{caveat}")
    return BAD_INPUT if "not-run" in verdicts else NOT_ACCEPTED * (verdicts != {"accepted"})


def _stages(
    problem: Problem, solution: _Solution | None, own: "Sequence[Cases]", args: Namespace
) -> "Generator[Finding, None, None]":
    """The verdict, and then perhaps the same with a fix, which takes longer."""
    from ..check.checking import check
    from ..check.misfits import with_misfits
    from ..check.repair.mending import can_try, mend

    with _runner(solution, problem, args.command) as runner:
        finding = _drive(check(problem, own), runner)
        finding = with_misfits(finding, problem, *solution) if solution else finding
        yield finding
        if solution and can_try(finding, *solution):
            yield _drive(mend(problem, solution.code, finding), runner)


def _against(args: Namespace) -> int:
    from ..check.unlisted.comparing import compare
    from . import check_report

    if args.input:
        raise MazeError("With --against, give your own input as --like: it is run first.")
    if not (args.against and args.like):
        raise MazeError("--against and --like go together.")
    name = args.problem  # the first word, which here is the solution
    if args.file or bool(name) == bool(args.command):
        raise MazeError("With --against, give one solution and no problem.")
    solution = _read(name, args, args.language) if name else None
    steps = compare(decode(read_input(args.like), None)[0])
    with (
        _runner(_read(args.against, args, None), None, []) as trusted,
        _runner(solution, None, args.command) as runner,
    ):
        finding = _drive(steps, runner, trusted)
    if args.json:
        print(check_report.as_json(finding))
    else:
        check_report.show(finding)
    return 0 if finding.verdict == "accepted" else NOT_ACCEPTED


def _read(name: str, args: Namespace, language: str | None) -> _Solution:
    from ..check.languages import LANGUAGES, detect, language_of_file

    code = decode(read_input(name), args.encoding)[0].removeprefix("\ufeff")
    chosen = pick(LANGUAGES, language, "language") if language else language_of_file(name)
    return _Solution(code, chosen or detect(code))


def _runner(
    solution: _Solution | None, problem: Problem | None, command: list[str]
) -> "AbstractContextManager[Runner]":
    from ..check import compiled, fork_server
    from ..check.languages import failure_of
    from ..check.processes import execute

    if solution is None:
        return nullcontext(lambda job: failure_of(execute(command, job)))
    if solution.language.runtime == "python":
        return fork_server.runner(solution.code)
    signature = problem.signature if problem else None
    return compiled.runner(solution.language, signature, solution.code)


def _drive(
    steps: "Generator[Step, Report, Finding]", runner: "Runner", trusted: "Runner | None" = None
) -> "Finding":
    with progress() as show:
        try:
            step = next(steps)
            while True:
                show(step.stage, step.done, step.total)
                step = steps.send((trusted if trusted and step.trusted else runner)(step.job))
        except StopIteration as stop:
            finding: Finding = stop.value
            return finding
