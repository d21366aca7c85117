"""What the page knows before Python has started: its menus, and the first example, solved."""

from typing import NamedTuple

from ..check.languages import LANGUAGES
from ..examples import EXAMPLES, STARTER
from ..examples.example import Example
from ..formats.choices import ASSUMPTIONS
from ..formats.registry import FORMATS, WRITTEN
from ..generators import GENERATORS
from ..model import limits
from ..model.heuristics import HEURISTICS
from ..model.moves import MOVE_SETS
from ..model.pieces import Piece
from ..problems import PROBLEMS
from ..programs.running import MOST_CELLS_STEPPED
from ..rules import RULES
from ..rules.rule import Parameter, Rule
from ..shapes.figures import FIGURES
from ..shapes.pixels import FONT_SIZE, PICTURE_SIDE
from ..shapes.words import MOST_CHARACTERS
from ..solvers import SOLVERS
from ..trace.source import as_own_solver
from . import solving
from .messages import Trace, plain_question
from .session import Session
from .solving import Opened


class Named(NamedTuple):
    name: str
    title: str


class SolverEntry(NamedTuple):
    name: str
    title: str
    guarantee: str
    cost: str
    ordered: bool
    guided: bool
    group: str
    source: str


_SITES = {
    "Advent of Code": ("AoC",),
    "Baekjoon": ("BOJ", "acmicpc", "백준"),
    "LeetCode": ("LC", "力扣"),
}
"""What else they are called."""


class ProblemEntry(NamedTuple):
    name: str
    title: str
    site: str
    keywords: str  # all that it can be searched by
    statement: str
    example: str
    prints: str
    detected: bool  # whether a text's format can imply it
    skeletons: dict[str, str]  # by language
    other_moves: list[str]  # that it is also set with


class LanguageEntry(NamedTuple):
    name: str
    title: str
    runtime: str  # how the page runs it; empty if it cannot
    suffix: str


class RuleEntry(NamedTuple):
    name: str
    title: str
    about: str
    number: str  # the title of its number, if it takes one
    default: int
    words: list[Named]  # that it takes in place of a number
    clashes: dict[str, str]  # the rules that it does not combine with, and why
    palette: list[Piece]
    meanings: list[str]  # that a symbol can have under it
    many_starts: bool


def _entry(rule: Rule) -> RuleEntry:
    parameter = rule.parameter or Parameter("", "", 0)
    others = {
        one.name: one.clashes[rule.name] for one in RULES.values() if rule.name in one.clashes
    }
    return RuleEntry(
        rule.name,
        rule.title,
        rule.about.replace("`", ""),
        parameter.title,
        parameter.default,
        [Named(word, title) for word, (_, title) in parameter.words.items()],
        {**rule.clashes, **others},
        [*rule.palette],
        [*rule.meanings],
        rule.many_starts,
    )


class GeneratorEntry(NamedTuple):
    name: str
    title: str
    about: str
    thin: bool


class Shapes(NamedTuple):
    figures: list[Named]
    characters: int  # in a word, at most
    font_size: int  # in pixels, as Python wants a word drawn
    picture_side: int  # and a picture


class Limits(NamedTuple):
    cells: int
    pixels: int
    text: int
    stepped: int  # cells of a maze whose search can be stepped by line


class Catalog(NamedTuple):
    solvers: list[SolverEntry]
    moves: list[Named]
    heuristics: list[Named]
    formats: list[Named]
    written_formats: list[Named]
    assumptions: list[Named]  # in pairs of opposites
    problems: list[ProblemEntry]
    languages: list[LanguageEntry]
    rules: list[RuleEntry]
    generators: list[GeneratorEntry]
    shapes: Shapes
    examples: list[Example]
    starter: str
    limits: Limits
    first_opened: Opened
    first_trace: Trace


def catalog(session: Session) -> Catalog:
    first = plain_question(EXAMPLES[0].text)
    session.receive(first)
    return Catalog(
        [
            SolverEntry(
                s.name,
                s.title,
                s.guarantee,
                s.cost,
                s.ordered,
                s.guided,
                s.group,
                as_own_solver(s.run)[1],
            )
            for s in SOLVERS.values()
        ],
        [Named(moves.name, moves.title) for moves in MOVE_SETS.values()],
        [Named(name, name.replace("-", " ").title()) for name in HEURISTICS],
        [Named(family.name, family.title) for family in FORMATS.values()],
        [Named(family.name, family.title) for family in WRITTEN.values()],
        [Named(name, assumption.statement) for name, assumption in ASSUMPTIONS.items()],
        [
            ProblemEntry(
                p.name,
                p.title,
                p.site,
                " ".join([p.name, p.title, p.site, p.number, p.known_as, *_SITES.get(p.site, ())]),
                p.statement,
                p.example,
                p.prints,
                bool(p.format),
                {name: language.skeleton(p) for name, language in LANGUAGES.items()},
                [*p.other_moves],
            )
            for p in PROBLEMS.values()
        ],
        [LanguageEntry(x.name, x.title, x.runtime, x.suffixes[0]) for x in LANGUAGES.values()],
        [*map(_entry, RULES.values())],
        [GeneratorEntry(g.name, g.title, g.about, g.thin) for g in GENERATORS.values()],
        Shapes(
            [Named(name, name.title()) for name in FIGURES],
            MOST_CHARACTERS,
            FONT_SIZE,
            PICTURE_SIDE,
        ),
        EXAMPLES,
        STARTER,
        Limits(limits.MAX_CELLS, limits.MAX_PIXELS, limits.MAX_TEXT, MOST_CELLS_STEPPED),
        solving.open(session, first),
        solving.watch(session, first, ""),
    )
