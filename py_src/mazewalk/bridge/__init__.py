"""The page's front door. Each operation's signature declares its request and its reply, and
tasks/bridge_types.py writes the page's types from those."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ..model.errors import MazeError
from . import packages
from .messages import failure
from .session import Session
from .wire import Buffer, encode, keywords

# Each is imported on first use, so that start-up pays only for solving.
_MODULES = {
    "catalog": ["catalog"],
    "solving": ["open", "watch"],
    "judging": ["problems_of_text", "recognise", "judge_output"],
    "comparing": ["standing", "explain"],
    "checking": ["begin_check", "begin_comparison", "advance_check", "all_cases"],
    "replaying": ["rewrite_for", "replay_job", "replay_outcome", "compare_output"],
    "programs": ["run_lesson", "rule_on"],
    "sandboxed": ["warm_up", "run_solver", "run_program"],
    "editing": ["edit", "blank"],
    "generating": ["generate", "character"],
    "booklet": ["booklet", "printable"],
    "saving": ["export"],
    "walking": ["ways"],
    "files": ["load_file", "unpack_svg", "scenarios"],
    "pictures": ["begin_picture", "see_picture", "trace_picture"],
    "pasting": ["is_whole_maze", "add_case"],
}
OPERATIONS = {name: module for module, names in _MODULES.items() for name in names}


def operation(name: str) -> Callable[..., Any]:
    """A function of the session and then of the request's fields."""
    function: Callable[..., Any] = getattr(import_module(f".{OPERATIONS[name]}", __name__), name)
    return function


class Bridge:
    """What one worker holds."""

    def __init__(self) -> None:
        self.session = Session()
        packages.notice_absence()

    def handle(self, name: str, request: str, data: Any = None) -> tuple[str, list[Buffer]]:
        """Run an operation. `data` is a JavaScript Uint8Array, if the request has one."""
        fields = keywords(json.loads(request))
        if data is not None:
            fields["data"] = data.to_bytes()
        if "question" in fields:
            self.session.receive(fields["question"])
        try:
            return encode({"value": operation(name)(self.session, **fields)})
        except MazeError as error:
            return encode({"error": failure(error, with_grid=True)})
        except (ModuleNotFoundError, packages.RestNeeded) as error:
            return encode({"missing": error.name})  # the page asks again, with that package

    def install(self, name: str, archive: Any) -> None:
        """Make a package importable. `archive` is its zip, as a JavaScript Uint8Array."""
        packages.install(name, archive.to_bytes())
