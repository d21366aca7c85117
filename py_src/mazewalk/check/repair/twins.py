"""Edits that add a line after the pattern of one that is there. Code for a grid says most things
twice: for the row and for the column, or for the start and for the goal."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise, product

from .choices import Choice, Choices, joined, ranked, unique
from .roles import Roles
from .source import Edit, Edits
from .variables import WORD, Gap, words

_LETTERS = "xy", "rc", "ij", "nm", "hw", "sg", "se", "st", "ab", "yz", "XY", "RC", "NM", "HW", "12"
_PARTNERS = [
    *map(tuple, _LETTERS),
    ("row", "col"),
    ("row", "column"),
    ("start", "end"),
    ("start", "goal"),
    ("Row", "Col"),
]


def _partners(roles: Roles) -> dict[str, list[str]]:
    """For each variable, those that are named like it or set together with it."""
    source, partners = roles.source, defaultdict(list)
    names = {name.id for name in source.all(ast.Name)}
    for name, (one, other) in product(sorted(names), (*_PARTNERS, *(p[::-1] for p in _PARTNERS))):
        forms = other.join(name.rsplit(one, 1)), name.replace(one, other, 1)
        partners[name] += [form for form in forms if form in names - {name}]
    groups = [
        words(source.text(group))
        for group in source.all(ast.Tuple)
        if isinstance(group.ctx, ast.Store)
    ]
    groups += [[arg.arg for arg in given.args] for given in source.all(ast.arguments)]
    for one, other in (pair for group in groups for pair in pairwise(group)):
        if source.are_alike(one, other):
            partners[one].append(other)
            partners[other].append(one)
    return partners


def _twins(roles: Roles, text: str, partners: dict[str, list[str]]) -> Choices:
    """The text with names exchanged for their partners, and with its other coordinate."""
    names = unique(word for word in words(text) if partners[word])
    made = []
    for cost, chosen in joined([ranked([*partners[name][:2], name]) for name in names], most=8):
        new = dict(zip(names, chosen.split(", "), strict=False))
        twin = WORD.sub(lambda word: new.get(word[0], word[0]), text)  # noqa: B023 (used at once)
        turned = re.sub(r"\[([01])\]", lambda at: f"[{1 - int(at[1])}]", twin)
        made += [Choice(cost, turned), Choice(cost + 0.3, twin)]
    return [twin for twin in made if twin.text not in roles.source.code]


def twins(roles: Roles) -> Edits:
    source, partners = roles.source, _partners(roles)
    for line in source.all(ast.Assign, ast.AugAssign):  # type: ignore[arg-type]
        for cost, twin in _twins(roles, source.lifted(line), partners)[:6]:
            is_needed = roles.never_set.intersection(words(twin.partition("=")[0]))
            rarity = 0 if is_needed else 2 if isinstance(line, ast.AugAssign) else 3.5
            for is_after in (True, False):
                yield from roles.written(Gap(line, is_after), ranked([twin]), rarity + cost)


def half_tests(roles: Roles) -> Edits:
    """The row is tested and the column is not, or the other way round."""
    source, partners = roles.source, _partners(roles)
    for test in source.all(ast.Compare):
        text, outer = source.text(test), source.parent[test]
        if "][" in text:
            continue
        joints = ["and", "or"]
        if isinstance(outer, ast.BoolOp):
            joints = ["and" if isinstance(outer.op, ast.And) else "or"]
        twins = _twins(roles, text, partners)
        for (cost, twin), joint in product(twins[:4], joints):
            yield Edit(2.5 + cost, test, [source.replace(test, f"{text} {joint} {twin}")])


def locks(roles: Roles) -> Edits:
    """Every door is taken for locked."""
    for test in roles.source.all(ast.If):
        gap, text = Gap(test), roles.source.text(test.test)
        for keys, bit in product(roles.numbers(gap)[:8], roles.bits(gap)):
            locked = f"{text} and not {keys} & {bit}"
            yield Edit(
                2 if re.search("upper|A|lock|door", text) else 5,
                test,
                [roles.source.replace(test.test, locked)],
            )


def repeats(roles: Roles) -> Edits:
    """Two blocks are much alike, and one has a line that the other lacks."""
    source = roles.source
    blocks = [source.block(gap.beside) for gap in roles.block_ends()]
    for one, other in product(blocks, repeat=2):
        if one is not other:
            for line, gap in _lacking(roles, one, other):
                text = source.lifted(line)
                lines = ranked([text]) + _analogues(roles, text, one, other)
                yield from roles.written(gap, lines, 1.5)


def _shape(roles: Roles, line: ast.stmt) -> str:
    head = roles.source.text(line).partition("\n")[0]
    return re.match(r"[\w.]*", head)[0] + type(line).__name__  # type: ignore[index]


def _lacking(
    roles: Roles, one: list[ast.stmt], other: list[ast.stmt]
) -> Iterator[tuple[ast.stmt, Gap]]:
    shapes = [[_shape(roles, line) for line in block] for block in (one, other)]
    matcher = SequenceMatcher(None, *shapes)
    if matcher.ratio() > 0.6 or (isinstance(other[0], ast.Pass) and len(one) == 1):
        for kind, start, end, at, _ in matcher.get_opcodes():
            if kind != "equal" and end == start + 1 and not hasattr(one[start], "body"):
                yield one[start], Gap(other[at]) if other[at:] else Gap(other[-1], True)


def _analogues(roles: Roles, text: str, one: list[ast.stmt], other: list[ast.stmt]) -> Choices:
    """The line, with the exchanges that turn the one block's heading and lines into the other's."""
    source = roles.source

    def tokens(block: list[ast.stmt]) -> list[str]:
        outer = source.parent[block[0]]
        head = [outer.test] if isinstance(outer, ast.If) else []
        whole = " ".join(source.text(node) for node in (*head, *block))
        return re.findall(
            r"\w+(?: ?[-+] ?1\b)?|\S", whole.replace(text, "") if block is one else whole
        )

    old, new = tokens(one), tokens(other)
    swaps = {
        pair[0]: pair[1]
        for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes()
        if kind == "replace" and end - start == new_end - new_start
        for pair in zip(old[start:end], new[new_start:new_end], strict=True)
    }
    return ranked([re.sub(r"\w+(?: ?[-+] ?1\b)?", lambda word: swaps.get(word[0], word[0]), text)])
