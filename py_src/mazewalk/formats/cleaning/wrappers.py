"""Takes off what chats, blogs and editors put round a maze."""

import re
from itertools import pairwise

from .lines import Line
from .prose import is_prose

_FENCE = re.compile(r"\s*(?:```|~~~)[\w+-]*\s*$")
_QUOTE = re.compile(r"[ \t]*(?:>(?: ?>)*|//)(?: |$)|>(?:>)*(?=[^>])")
_NUMBER = re.compile(r"[ \t]*(\d{1,7})(?:([:)|]|\.(?= |$)| [|│](?= |$))[ \t]?|[ \t]|$)")
_LABEL = r"[\s#*]{0,9}(?:(?:sample|expected|example)[ _]?)?"
_OUTPUT = re.compile(_LABEL + r"(?:output|explanation)\b|\W{0,9}(?:样例输出|输出|出力)", re.I)
_INPUT = re.compile(_LABEL + r"(?:input|example)\b|\W{0,9}(?:样例输入|输入|示例|入力)", re.I)


def unquote(lines: list[Line], repairs: list[str]) -> list[Line]:
    """Cut the `> ` of mail and chat, or the `// ` of a comment."""
    found = _prefixes(lines, _QUOTE)
    if not found:
        return lines
    repairs.append("The quoting before each line was dropped.")
    return _cut(lines, found)


def unfence(lines: list[Line], repairs: list[str]) -> list[Line]:
    """Keep what code fences hold, and the sentences outside them, which may name the ends."""
    fences = [at for at, line in enumerate(lines) if _FENCE.match(line.text)]
    if not fences:
        return _without_inline_ticks(lines, repairs)
    repairs.append("Code fences were dropped.")
    kept, inside, marks = [], False, set(fences)
    for at, line in enumerate(lines):
        inside ^= at in marks
        wanted = inside or len(fences) == 1 or is_prose(line.text)
        kept.append(line if wanted and at not in marks else line.blanked())
    return kept


def _without_inline_ticks(lines: list[Line], repairs: list[str]) -> list[Line]:
    filled = [at for at, line in enumerate(lines) if not line.blank]
    if not filled:
        return lines
    first, last = filled[0], filled[-1]
    if not (lines[first].text.startswith("```") and lines[last].text.rstrip().endswith("```")):
        return lines
    repairs.append("Code fences were dropped.")
    lines = lines.copy()
    lines[last] = lines[last].part(0, len(lines[last].text.rstrip()) - 3)
    lines[first] = lines[first].part(3)
    return lines


def unnumber(lines: list[Line], repairs: list[str]) -> list[Line]:
    """Cut line numbers, unless they could be the first column of a grid of numbers."""
    found = _prefixes(lines, _NUMBER)
    numbers = [int(match[1]) for match in found.values()]
    if len(numbers) < 2 or any(b != a + 1 for a, b in pairwise(numbers)):
        return lines
    rest = " ".join(match.string[match.end() :] for match in found.values())
    if not all(match[2] for match in found.values()):
        values = set(re.findall(r"\d+", rest))
        binary = len(numbers) > 2 and "0" in values and values <= {"0", "1"}
        spaced = re.fullmatch(r"[-\d.\s]*", rest) and re.search(r"(?<!\d)\d{1,3}(?!\d)", rest)
        if not rest.strip() or (spaced and not binary):
            return lines
    repairs.append("Line numbers were dropped.")
    return _cut(lines, found)


def drop_output(lines: list[Line], repairs: list[str]) -> list[Line]:
    """Blank a problem statement's sample output, which may itself look like a maze."""
    kept: list[Line] = []
    dropping = dropped = False
    for line in lines:
        if _OUTPUT.match(line.text):
            dropping = any(not earlier.blank for earlier in kept)
        elif dropping and _INPUT.match(line.text):
            dropping = False
        dropped |= dropping
        kept.append(line.blanked() if dropping else line)
    if dropped:
        repairs.append("The sample output was left out.")
    return kept


def _prefixes(lines: list[Line], pattern: re.Pattern[str]) -> dict[int, re.Match[str]]:
    """The pattern's match on each line, provided that every row of the maze has one."""
    found = {}
    for at, line in enumerate(lines):
        if match := pattern.match(line.text):
            found[at] = match
        elif not line.blank and not is_prose(line.text):
            return {}
    return found


def _cut(lines: list[Line], found: dict[int, re.Match[str]]) -> list[Line]:
    return [line.part(found[at].end()) if at in found else line for at, line in enumerate(lines)]
