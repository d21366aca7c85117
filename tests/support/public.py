"""Everything that programs may rely on, a line each."""

import inspect

import mazewalk
from mazewalk.cli import build_parser
from mazewalk.problems import PROBLEMS


def public_names():
    for name in mazewalk.__all__:
        yield f"mazewalk.{name}"
        if inspect.isfunction(thing := getattr(mazewalk, name)):
            for parameter in inspect.signature(thing).parameters.values():
                yield f"mazewalk.{name}({parameter.name}) {parameter.kind.description}"
    # With --against the first word is a file, so the parser cannot list these.
    yield from (f"check PROBLEM {name}" for name in PROBLEMS)
    for command, parser in build_parser()._subparsers._group_actions[0].choices.items():
        for action in parser._actions:
            for flag in action.option_strings or [action.dest.upper()]:
                yield f"{command} {flag}"
                yield from (f"{command} {flag} {choice}" for choice in action.choices or ())
