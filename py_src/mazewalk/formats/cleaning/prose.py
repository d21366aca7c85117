"""Tells words from rows of a maze."""

import re

_WORD = re.compile(r"[^\W\d_]{2,}")
_MAZE_LETTERS = set("xwosegtabpfh")
_VALUES = {"true", "false", "none", "null", "nan", "inf", "infinity", "wall", "open", "start"}
_VALUES |= {"end", "goal"}
_SHORT_WORDS = {"yes", "no", "ok", "sep", "map"}
_LONGEST = 400  # a sentence shows itself long before this


def is_prose(text: str) -> bool:
    """Whether a line is a title or a sentence. A row with a stray letter in it is not.

    >>> [is_prose(line) for line in ("My maze:", "# Test 2", "SOOX", "..ab?.#", "xxoo")]
    [True, True, False, False, False]
    """
    text = text[:_LONGEST]
    words = [word for word in _WORD.findall(text) if _is_word(word)]
    if not words:
        return False
    fields = re.split(r"[,;\t]", text)
    if len(fields) > 2 and 2 * sum(len(field.strip('" ')) == 1 for field in fields) > len(fields):
        return False  # a table's row, with a word in one cell
    if len(text.split()) > 1 and max(map(len, words)) > 3:
        return "|" not in text or sum(map(text.count, "#.+-")) < 3
    return 2 * sum(map(text.count, "#.%*+@|")) < len(text)


def _is_word(word: str) -> bool:
    letters = set(word.lower())
    if not word.isascii():
        return len(letters) > 1 and not letters <= set("口囗田回墙")
    if word.lower() in _VALUES:
        return False
    if letters <= set("udlr") or (len(letters) > 3 and word.islower() and letters - _MAZE_LETTERS):
        return True  # a route in letters, or a plain word
    if word.istitle() and len(word) > 3 and len(letters) > 2 and not letters & set("xwo"):
        return True  # "Test" is spelt in marks, but nobody draws a maze so
    return word.lower() in _SHORT_WORDS or (len(letters) > 2 and len(letters - _MAZE_LETTERS) > 1)
