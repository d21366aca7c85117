"""What every language is described by."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ...problems.problem import Problem
from ...problems.signature import Signature
from ..trials import Report


class Program(NamedTuple):
    """One source that needs nothing else. The user's lines keep their numbers in it."""

    file: str
    source: str


class Toolchain(NamedTuple):
    """How the terminal runs a language."""

    kind: str  # which of compiled.py's ways
    commands: tuple[str, ...] = ()  # the first that is installed is used
    standards: tuple[str, ...] = ()  # the usual one, then those to try if it fails


@dataclass(frozen=True, kw_only=True)
class Language:
    name: str
    title: str
    suffixes: tuple[str, ...]
    runtime: str  # how the page runs it; empty if it cannot
    needs: str  # what the terminal needs installed
    toolchain: Toolchain
    signs: tuple[str, ...]  # patterns that speak for it, in code without comments and strings
    skeleton: Callable[[Problem], str]
    program: Callable[[Signature | None, str], Program]
    fault: Callable[[str], Report]  # what a failed run's standard error says; empty if nothing
    compile_fault: Callable[[str], Report] = lambda complaint: {}
