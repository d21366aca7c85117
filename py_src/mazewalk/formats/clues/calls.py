"""What a program's code shows of its ends: `solve(maze, 0, 0, 4, 4)`, `x == 8 && y == 8`."""

import re
from collections.abc import Iterator

from .coordinates import End, Number, end_at, numbers_in

_NUMBER = r"\d{1,9}"
_SEARCH = (
    "solve|path|search|bfs|dfs|star|walk|route|find|maze|travers|dijkstra|escape|way|explore|run"
)
_CALL = re.compile(r"(?<!\w)(\w{1,40}+)\s?\(((?:[^()]|\([^()]{0,40}\)){1,200}+)\)")
_TYPE = r"(?:new )?(?:\[\d?\])?(?:[\w:]{1,12}!?)?(?:\[\] ?)?"  # Point, []int, new int[], vec!
_PLACE = _TYPE + r"[(\[{] ?(\d{1,9}(?:, ?\d{1,9}){1,2}) ?[)\]}]"
_NEXT_ARGUMENTS = re.compile(rf"[\s)]{{0,9}},\s*+{_PLACE}(?:,\s*+{_PLACE})?")
_ALONE = re.compile(r"(?:^|[,=:({\[])\s*(\d{1,9})\s*(?=$|[,)}\]])")
_COMPARED = re.compile(
    rf"\b([\w.]{{1,12}}) ?===? *({_NUMBER})\)? ?(?:&&|and) ?\(?([\w.]{{1,12}}) ?===? *({_NUMBER})\b"
)


def ends_in_calls(
    text: str, maze_name: str, has_levels: bool, within: tuple[int, ...] = ()
) -> Iterator[list[End]]:
    """The coordinates that each call of a search is given."""
    for call in _CALL.finditer(text, *within):
        name, arguments = call.groups()
        if re.match(r"(?:print|assert|expect|if|while|log)", name, re.IGNORECASE):
            found = ends_in_calls(text, maze_name, has_levels, call.span(2))
            yield from ([end._replace(offset=call.start()) for end in ends] for ends in found)
        elif re.search(_SEARCH, name, re.IGNORECASE) or maze_name in re.split(
            r"[\s,$]+", arguments
        ):
            found_alone = _ALONE.finditer(_bare(arguments))
            alone = [Number(int(one[1]), call.start(2) + one.start(1)) for one in found_alone]
            axes = 3 if has_levels and len(alone) > 2 else 2
            # A last odd number is a count of steps, or a size.
            places = [alone[at : at + axes] for at in (0, axes) if at + axes <= len(alone)]
            roles = zip(("start", "goal"), places, strict=False)
            form = "tuple" if re.search(r"(?<![\w>])[(\[] *\d+(?:, *\d+)+[)\]]", arguments) else ""
            if ends := [end_at(role, place, form, call.start()) for role, place in roles]:
                yield ends


def next_arguments(after: str, start_role: str) -> list[End]:
    """The places that follow a maze in a call or a table of tests: `, (0, 0), (2, 5)`."""
    if not (match := _NEXT_ARGUMENTS.match(after)):
        return []
    roles = enumerate(("start" if match[2] else start_role, "goal"), 1)
    return [end_at(role, numbers_in(match, at), "tuple", 0) for at, role in roles if match[at]]


def _bare(arguments: str) -> str:
    """Without indices, as in `maze[0].length`."""
    return re.sub(r"(?<=\w)\[\d+\]", lambda index: "_" * len(index[0]), arguments)


def goal_in_tests(text: str) -> End | None:
    """As in `if (x == 8 && y == 8)`."""
    for match in _COMPARED.finditer(text):
        if match[1] != match[3] and int(match[2]) + int(match[4]) > 1:
            return end_at("goal", numbers_in(match, 2) + numbers_in(match, 4), "", match.start())
    return None


def first_index(text: str) -> str:
    """Gives "x" if a program indexes its grid `[x][y]`, "y" for `[y][x]`, or "" if unclear."""
    index = r"\[[\w.>-]{0,14}?(?<![a-df-mo-su-z]{2})([xy])\d?(?:\s?[-+][^][]{1,9})?\]"
    found = {a.lower() for a, b in re.findall(index * 2, text, re.IGNORECASE) if a != b}
    return found.pop() if len(found) == 1 else ""
