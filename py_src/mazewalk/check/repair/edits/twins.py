"""Edits that add code after the pattern of what is there. Code for a grid says most things twice:
for the row and for the column, for the start and for the goal, or for two kinds of move."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import pairwise, permutations, product

from ..choices import Choice, Choices, joined, ranked, unique
from ..program import Program
from ..source import WORD, Edit, Edits, Gap, Source, words

_LETTERS = "xy", "rc", "ij", "nm", "hw", "sg", "se", "st", "ab", "yz", "XY", "RC", "NM", "HW", "12"
_WORDS = ("row", "col"), ("row", "column"), ("start", "end"), ("start", "goal"), ("Row", "Col")
_TERM = re.compile(r"\w+(?: ?[-+] ?1\b)?|\S")  # `x + 1` is exchanged as a whole


def _partners(source: Source) -> dict[str, list[str]]:
    """For each variable, those that are named like it or set together with it."""
    partners: dict[str, list[str]] = defaultdict(list)
    names = {name.id for name in source.all(ast.Name)}
    for name, pair in product(sorted(names), (*_LETTERS, *_WORDS)):
        for one, other in permutations(pair, 2):
            forms = other.join(name.rsplit(one, 1)), name.replace(one, other, 1)
            partners[name] += [form for form in forms if form in names and form != name]
    for one, other in (pair for group in source.groups() for pair in pairwise(group)):
        if source.are_alike(one, other):
            partners[one].append(other)
            partners[other].append(one)
    return partners


def _exchanged(pattern: re.Pattern[str], new: Mapping[str, str], text: str) -> str:
    return pattern.sub(lambda found: new.get(found[0], found[0]), text)


def _twins(source: Source, text: str, partners: dict[str, list[str]]) -> Choices:
    """The text with names exchanged for their partners, and `[0]` for `[1]`."""
    names, made = unique(word for word in words(text) if partners[word]), []
    slots = [ranked([*unique(partners[name])[:2], name]) for name in names]
    for cost, chosen in joined(slots, most=8):
        twin = _exchanged(WORD, dict(zip(names, chosen.split(", "), strict=False)), text)
        turned = re.sub(r"\[([01])\]", lambda at: f"[{1 - int(at[1])}]", twin)
        made += [Choice(cost, turned), Choice(cost + 0.3, twin)]
    return [twin for twin in made if twin.text not in source.code]


def half_settings(program: Program) -> Edits:
    source, partners = program.source, _partners(program.source)
    for line in source.all(ast.Assign, ast.AugAssign):
        for cost, twin in _twins(source, source.lifted(line), partners)[:6]:
            is_needed = program.never_set.intersection(words(twin.partition("=")[0]))
            rarity = 0 if is_needed else 2 if isinstance(line, ast.AugAssign) else 3.5
            for gap in (Gap(line, True), Gap(line)):
                yield from program.written(gap, [Choice(cost, twin)], rarity)


def half_tests(program: Program) -> Edits:
    """The row is tested and the column is not, or the other way round."""
    source, partners = program.source, _partners(program.source)
    for test in source.all(ast.Compare):
        text, outer, joints = source.text(test), source.parent[test], ["and", "or"]
        if isinstance(outer, ast.BoolOp):
            joints = ["and" if isinstance(outer.op, ast.And) else "or"]
        twins = [] if "][" in text else _twins(source, text, partners)[:8]
        for (cost, twin), joint in product(twins, joints):
            yield Edit(2.5 + cost, test, [source.replace(test, f"{text} {joint} {twin}")])


def repeats(program: Program) -> Edits:
    """Two blocks are much alike, and one has a line that the other lacks."""
    source = program.source
    blocks = [source.block(gap.beside) for gap in source.block_ends()]
    for one, other in permutations(blocks, 2):
        for line, gap in _lacking(source, one, other):
            text = source.lifted(line)
            yield from program.written(gap, ranked([text, _analogue(source, line, other)]), 1.5)


def _lacking(
    source: Source, one: list[ast.stmt], other: list[ast.stmt]
) -> Iterator[tuple[ast.stmt, Gap]]:
    def first_words(block: list[ast.stmt]) -> list[str]:
        return [re.split(r"[^\w.]", source.text(line), maxsplit=1)[0] for line in block]

    matcher = SequenceMatcher(None, first_words(one), first_words(other))
    if matcher.ratio() > 0.6 or (len(one) == 1 and isinstance(other[0], ast.Pass)):
        for kind, start, end, at, _ in matcher.get_opcodes():
            if kind != "equal" and end == start + 1 and not hasattr(one[start], "body"):
                yield one[start], Gap(other[at]) if other[at:] else Gap(other[-1], True)


def _analogue(source: Source, line: ast.stmt, other: list[ast.stmt]) -> str:
    """The line, with the exchanges that turn the rest of its block and its test into the other."""

    def terms(block: list[ast.stmt]) -> list[str]:
        outer = source.parent[block[0]]
        head = [source.text(outer.test)] if isinstance(outer, ast.If) else []
        return _TERM.findall(" ".join(head + [source.text(s) for s in block if s is not line]))

    old, new, exchanges = terms(source.block(line)), terms(other), dict[str, str]()
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "replace" and end - start == new_end - new_start:
            exchanges.update(zip(old[start:end], new[new_start:new_end], strict=True))
    return _exchanged(_TERM, exchanges, source.lifted(line))


MAKERS = half_settings, half_tests, repeats
