"""Every legend that a draft may have. The user's choices hold in all of them."""

from collections.abc import Iterator

from ...model.words import listing
from ..choices import Choices
from ..draft import Draft
from ..legend import Legend, UnknownSymbol, are_garbled, shown
from .census import Census
from .marks import with_marks
from .polarity import by_convention, other_way_round
from .usual import in_context, usual_meaning
from .walls import possible_walls, with_trail

_DIGITS_NOT_MARKS = -6
_ONLY_COST_IS_GOAL = -3
_UNKNOWN_IS_WALL = -2


def possible_legends(draft: Draft, choices: Choices) -> list[Legend]:
    """The conventional one first."""
    census = Census(draft, choices)
    guesses = [Legend(census.labels, {})] if choices.strict else list(_guesses(census, choices))
    best: dict[tuple[str, ...], Legend] = {}
    for legend in (_obeying(guess, census, choices) for guess in guesses):
        if not legend.unknown:
            key = tuple(map(legend.meanings.__getitem__, census.labels))
            if key not in best or legend.points > best[key].points:
                best[key] = legend
    if best:
        return list(best.values())
    legend = _obeying(guesses[0], census, choices)
    if choices.strict:
        char, allowed = legend.unknown[0], listing(map(shown, choices.symbols))
        message = f"This problem has no {shown(census.labels[char])}, only {allowed}."
        raise draft.error(message, draft.symbols.index(char))
    raise UnknownSymbol(draft, legend)


def _obeying(guess: Legend, census: Census, choices: Choices) -> Legend:
    meanings = dict(guess.meanings)
    if choices.wall is not None:
        walls = choices.walls_among(census.labels.values())
        for char, label in census.labels.items():
            if label in walls:
                meanings[char] = "wall"
            elif meanings.get(char, "wall") == "wall":
                meanings[char] = "open"
    meanings |= census.chosen
    changed = meanings != guess.meanings and not (choices.strict or guess.is_a_guess)
    return guess.but(meanings, why="as you chose" if changed else None)


def _guesses(census: Census, choices: Choices) -> Iterator[Legend]:
    draft = census.draft
    by_name = _by_name(census, choices)
    numbers = _free_numbers(census, by_name)
    usual = by_convention(by_name, draft, numbers) if numbers else by_name
    guessable = draft.guessable and not are_garbled(usual.unknown)
    if not guessable or (not usual.unknown and _is_beyond_doubt(census)):
        yield usual
        return
    if census.labels.keys() == {"0", "1"} and not draft.stated:
        # In a small grid with no named ends, open corners leave no room for other evidence.
        corners = {usual.meanings[draft.symbols[cell]] for cell in (0, -1)}
        settled = census.side < 5 and not draft.ends and corners == {"open"}
        yield from (usual, *(() if settled else other_way_round(usual, census)))
        return
    if lone := _lone_digits(census, by_name, numbers):
        yield usual.but({}, _DIGITS_NOT_MARKS)
        rest = {char: value for char, value in numbers.items() if char not in lone}
        usual = by_convention(by_name, draft, rest, marked=len(lone) == 2) if rest else by_name
    elif draft.name:
        yield from _with_a_goal_for_a_cost(usual, census)
    for floor in possible_walls(usual, census):
        for cleared in (floor, *with_trail(floor, census)):
            for marked in with_marks(cleared, census):
                yield from _with_strays(marked, census)


def _is_beyond_doubt(census: Census) -> bool:
    """In the commonest symbols of all, or with ends as we write them."""
    symbols, ends = census.labels.keys(), census.draft.ends
    plain = symbols <= set("#.SE") or symbols <= set("# SE")
    return (plain and census.draft.walls is None) or bool(ends and ends.exact)


def _by_name(census: Census, choices: Choices) -> Legend:
    draft = census.draft
    meanings = {
        char: meaning
        for char, label in census.labels.items()
        if (meaning := draft.known.get(char) or usual_meaning(label))
    }
    if draft.walls is None and not draft.always_framed:
        meanings |= in_context(meanings, census.counts)
    walls = {
        char: "wall"
        for char, label in census.labels.items()
        if label in choices.walls and char not in census.numbers
    }
    marks = {
        char: role for char, role in census.chosen.items() if role not in ("wall", "open", "cost")
    }
    return Legend(census.labels, meanings | walls | marks)


def _free_numbers(census: Census, by_name: Legend) -> dict[str, float]:
    """Once the user has explained every other number, 0 and 1 are no longer terrain."""
    numbers = {char: at for char, at in census.numbers.items() if char not in by_name.meanings}
    bits = {char: value for char, value in numbers.items() if value in (0, 1)}
    return bits if numbers.keys() - bits.keys() <= census.chosen.keys() else numbers


def _lone_digits(census: Census, by_name: Legend, numbers: dict[str, float]) -> list[str]:
    """Numbers that stand alone among walls and floor, and so are marks and not costs."""
    lone = [char for char in numbers if census.counts[char] == 1]
    drawn = by_name.meaning("wall") and (by_name.meaning("open") or 0 in numbers.values())
    if not drawn:
        lone = [char for char in lone if numbers[char] not in (0, 1)]
    rest = {value for char, value in numbers.items() if char not in lone}
    lacking = 2 - bool(by_name.meaning("start")) - bool(by_name.meaning("goal"))
    is_coded = len(lone) == 2 and census.side >= 5  # no terrain has just two odd cells
    plain = rest <= {0, 1} if drawn else len(rest) == 2 and (0 in rest or max(rest) < 0 or is_coded)
    return lone if plain and len(lone) <= lacking and census.draft.walls is None else []


def _with_a_goal_for_a_cost(usual: Legend, census: Census) -> Iterator[Legend]:
    """In a program, a single 9 among 1s may be the goal of a maze with no walls yet."""
    common, rare = census.commonest[0], census.commonest[-1]
    alone = len(census.labels) == 2 and census.counts[rare] == 1
    if alone and common == "1" and usual.meanings.get(rare) == "cost":
        yield usual.but({common: "open", rare: "goal"}, _ONLY_COST_IS_GOAL)


def _is_an_emoji(char: str) -> bool:
    return "\U0001f300" <= char <= "\U0001faff"


def _with_strays(legend: Legend, census: Census) -> Iterator[Legend]:
    """Letters or arrows strewn over a maze can be walked on, or else are more walls."""
    many_starts = [char for char in legend.meaning("start") if census.counts[char] > 2]
    strays = [char for char in (*legend.unknown, *many_starts) if char not in census.chosen]
    whole = census.side >= 5 and legend.meaning("wall") and legend.meaning("open")
    strewn = all((census.counts[c] > 1 and c.isalnum()) or _is_an_emoji(c) for c in strays)
    arrows = set(strays) <= set("<>^v←→↑↓") and legend.meaning("start") and legend.meaning("goal")
    if not ((arrows or (whole and strewn)) and 0 < len(strays) < 7):
        yield legend
    else:
        names = listing(shown(census.labels[char]) for char in strays)
        legend = legend._replace(is_a_guess=True)
        yield legend.but(dict.fromkeys(strays, "open"), why=f"for {names}, that is a guess")
        yield legend.but(dict.fromkeys(strays, "wall"), _UNKNOWN_IS_WALL)
