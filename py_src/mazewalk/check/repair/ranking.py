"""Which edits to try first. Beside how usual its slip is, an edit is judged by the program itself:
code for a grid repeats its phrases, so a slip tends to make one that stands nowhere else."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator

from .program import Program
from .source import Change, Edit

# Rounded from a fit to seeded slips, as steps of rarity.
_AT_THE_CRASH, _READS_THE_UNUSED, _KNOWN_PHRASES = 1.5, 1.5, 1.5
_NAMED = 5  # the edit is for the mistake that the check named
_PHRASE = 3  # tokens
_TOKEN = re.compile(r""""[^"\n]*"|'[^'\n]*'|\w+|[-+*/<>=!|&]+|\S""")


class Ranking:
    def __init__(self, program: Program, fault: str) -> None:
        self._source, self._crashes, self._fault = program.source, program.crashes, fault
        self._unused = program.never_read
        found = [*_TOKEN.finditer(self._source.code)]
        self._tokens = [token[0] for token in found]
        self._starts, self._ends = [t.start() for t in found], [t.end() for t in found]
        self._phrases = Counter(_phrases(self._tokens))

    def __call__(self, edit: Edit) -> float:
        rank = edit.rarity
        if edit.mistake and edit.mistake.fault == self._fault:
            rank -= _NAMED
        if any(line in self._crashes for line in self._source.own_lines(edit.near)):
            rank -= _AT_THE_CRASH
        if len(edit.changes) == 1 and not edit.is_a_line:
            rank += self._oddness(edit.changes[0])
        return rank

    def _oddness(self, change: Change) -> float:
        start, end, text = change
        first = bisect_right(self._ends, start)
        last = max(first, bisect_left(self._starts, end))
        old, new = self._tokens[first:last], _TOKEN.findall(text)
        while old and new and old[0] == new[0]:
            old, new, first = old[1:], new[1:], first + 1
        while old and new and old[-1] == new[-1]:
            old, new, last = old[:-1], new[:-1], last - 1
        before = self._tokens[max(0, first - _PHRASE + 1) : first]
        after = self._tokens[last : last + _PHRASE - 1]
        lost, made = ([*_phrases([*before, *tokens, *after])] for tokens in (old, new))

        def known(phrases: list[tuple[str, ...]]) -> float:
            elsewhere = sum(self._phrases[phrase] > lost.count(phrase) for phrase in phrases)
            return elsewhere / max(1, len(phrases))

        reads_the_unused = not self._unused.isdisjoint(new)
        return _KNOWN_PHRASES * (known(lost) - known(made)) - _READS_THE_UNUSED * reads_the_unused


def _phrases(tokens: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(tokens[at:] for at in range(_PHRASE)), strict=False)
