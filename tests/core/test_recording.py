"""A recording holds each line, call, variable and print, and does not change the program."""

import io
from contextlib import redirect_stdout

import pytest

from support.attempts import Attempt
from support.bridge import rows

MAZE = "S.#..\n#....\n..#..\n....E\n"
COUNTING = """\
def double(n):
    return 2 * n

def solve(grid, probe):
    "No step."
    total = 0
    for n in (1, 2):
        probe.visit(grid.start)
        total += double(
            n
        )
        print("total", total)
    return None
"""


def solver(*lines, text=MAZE, parameters="grid"):
    return Attempt(f"def solve({parameters}):" + "".join(f"\n    {line}" for line in lines), text)


@pytest.fixture(scope="module")
def counting():
    return Attempt(COUNTING, MAZE)


def test_a_step_is_a_statement_and_a_call_cuts_it_in_two(counting):
    recording, round_trip = counting.recording, [7, 9, 1, 2, 9, 12]
    assert recording["lines"] == [4, 6, *round_trip, *round_trip, 7, 13]
    assert recording["frames"] == [1, 1, 1, 1, 2, 2, 1, 1, 1, 1, 3, 3, 1, 1, 1, 1]
    marked = {step: call for step, call in enumerate(recording["returns"]) if call != -1}
    assert marked == {0: -2, 4: -2, 6: 2, 10: -2, 12: 3}


def test_a_probe_call_belongs_to_the_step_before_it(counting):
    assert counting.recording["events"] == [0] * 2 + [1] * 6 + [2] * 8


def test_calls_have_their_arguments_and_results(counting):
    calls = [call[:5] for call in counting.calls("double")]
    assert calls == [(1, 4, 6, "double(1)", "2"), (1, 10, 12, "double(2)", "4")]
    assert counting.calls("solve")[0].label == "solve()"


def test_a_variable_is_noted_at_the_step_that_changes_it(counting):
    assert counting.changes("total") == [(1, "0"), (6, "2"), (12, "6")]
    assert counting.changes("grid") == counting.changes("probe") == []


def test_prints_belong_to_their_step(counting):
    prints = [(step, counting.text(text)) for step, text in rows(counting.recording["prints"], 2)]
    assert prints == [(7, "total 2\n"), (13, "total 6\n")]
    assert counting.printed == "total 2\ntotal 6\n"


def test_a_cell_is_shown_as_its_place_and_a_number_as_a_number():
    lines = "cell, n = grid.neighbours(grid.start)[0], 1", "seen = {cell: [grid.start]}"
    ran = solver(*lines)
    assert [ran.values(name) for name in ("cell", "n")] == [["(0, 1)"], ["1"]]
    assert ran.values("seen") == ["{(0, 1): [(0, 0)]}"]
    assert solver(*lines, text="2 1 1\nS\n\nE\n").values("cell") == ["(1, 0, 0)"]


def test_a_change_in_place_is_noted_under_every_name():
    ran = solver("a = b = [[1]]", "a[0].append(2)", "a[0][0] = 3", "b += [4]", "del b[0]")
    wanted = ["[[1]]", "[[1, 2]]", "[[3, 2]]", "[[3, 2], 4]", "[4]"]
    assert ran.values("a") == ran.values("b") == wanted


def test_a_change_by_another_call_is_noted_on_the_return():
    ran = solver("n = 0", "def more():", "    nonlocal n", "    n += 1", "more()", "more()")
    frames = ran.recording["frames"]
    assert [value for step, value in ran.changes("n") if frames[step] == 1] == ["0", "1", "2"]


def test_values_are_short_and_run_none_of_the_program_s_code():
    ran = solver(
        "class Loud:",
        "    def __repr__(self): print('repr')",
        "loud, many, ring = Loud(), list(range(1000)), []",
        "loud.size, huge, long = 3, 10**5000, 'x' * 10**6",
        "ring.append(ring)",
        "rest = iter([1, 2, 3])",
        "next(rest)",
    )
    assert ran.values("loud") == ["Loud(…)", "Loud(size=3)"] and ran.printed == ""
    assert ran.values("many") == ["[0, 1, 2, … 991 more, 994, 995, 996, 997, 998, 999]"]
    assert ran.values("rest") == ["iter([1, 2, 3])", "iter([2, 3])"]
    assert max(map(len, ran.recording["texts"])) < 80 and ran.outcome == "wrong"


def test_a_table_is_an_overlay_with_its_first_values():
    ran = solver("maze[0][1] = 7", "maze[3][2] = maze[0][2]", parameters="maze, start, goal")
    assert ran.values("maze") == ["a table of 4×5"]
    assert ran.overlay("maze") == [(1, "7"), (17, "1")]
    initial = rows(ran.recording["overlays"][0]["initial"], 2)
    assert [cell for cell, text in initial if ran.text(text) == "1"] == [2, 5, 12]
    assert rows(ran.recording["touches"], 3) == [(1, 1, 1), (2, 2, 0), (2, 17, 1)]


def test_the_call_tree_has_each_call_s_cell_and_greys_what_failed():
    ran = solver(
        "def go(r, c):",
        "    if r > 1 or c > 2 or maze[r][c]: return False",
        "    return (r, c) == goal or go(r, c + 1) or go(r + 1, c)",
        "return go(0, 0)",
        text="S..\n#E#\n",
        parameters="maze, start, goal",
    )
    assert [(c.label, c.parent, c.cell, c.failed, c.recursive) for c in ran.calls("go")] == [
        ("go(0, 0)", 1, 0, 0, 1),
        ("go(0, 1)", 2, 1, 0, 1),
        ("go(0, 2)", 3, 2, 1, 1),
        ("go(0, 3)", 4, -1, 1, 1),
        ("go(1, 2)", 4, 5, 1, 1),
        ("go(1, 1)", 3, 4, 0, 1),
    ]


def test_an_exception_that_is_caught_is_stepped_through():
    ran = solver("def f():", " [][0]", "try:", " f()", "except IndexError:", " x = 1", "return x")
    assert ran.recording["lines"] == [1, 4, 5, 2, 3, 6, 7, 8]
    assert ran.calls("f")[0].end == -1 and ran.calls("solve")[0].result == "1"


@pytest.mark.parametrize(
    ("lines", "cut"),
    [
        (["x = 0", "while True: x += 1"], "the loop at line 3, 'while True: x += 1'"),
        (["import itertools", "[0 for _ in itertools.count()]"], "line 3"),
        (["import itertools", "any(0 for _ in itertools.count())"], "line 3"),
    ],
)
def test_a_recording_has_an_end(lines, cut):
    ran = solver(*lines)
    assert ran.recording["cut"] == cut and len(ran.recording["lines"]) <= 20_000 + 40 * 20
    assert (ran.outcome, ran.answer["line"]) == ("failed", 3)


def test_output_has_an_end():
    ran = solver("print('x' * 10**6)", "print('y' * 999)")
    assert ran.printed == "x" * 100_000


IDIOMS = """\
import heapq, queue
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass, field

@dataclass(order=True)
class Entry:
    cost: int
    cells: list[int] = field(default_factory=list)

class Stack(list):
    def pop(self): return "own", super().pop()
    def get(self, at): return self[at]

def walk(n):
    if n: yield from walk(n - 1)
    yield n

def solve(grid):
    a, d, s, q = [3, 1, 2], defaultdict(list), {1, 2}, deque([1], maxlen=2)
    a[0], a[-1] = a[-1], a[0]
    a[1:] = a[:0:-1]; a += (4,); a.extend(x for x in (5, 6)); a.insert(0, 7); a.remove(1)
    del a[0], a[:1]
    d[1, 2].append(3); d[4] += [5]; d.update({6: []}); d.setdefault(7, []).append(8)
    s |= {3}; s.update([4], [5]); s.discard(9); s.add((1, 2)); s.remove(1); s.discard({1})
    q.extend([2, 3]); q.appendleft(4); q.rotate(); q[0] += 1
    counts, order = Counter("aab"), OrderedDict(a=1, b=2)
    counts["c"] += 1; counts.update("ab"); order.popitem(False); del counts["z"]
    heap, line, own = [], queue.PriorityQueue(), Stack([1, 2])
    for cost in (2, 1):
        heapq.heappush(heap, Entry(cost)); line.put((cost, 0))
    text, table = "ab", [[0] * 5] * 4
    text += "c"; table[1][2] += 1; table[True][-1] = 2
    for x in a:
        if x == 4: a.append(0)
    numbers = iter(range(9))
    try:
        d.pop(0)
    except KeyError as error:
        print(repr(error))
    finally:
        print(3 in numbers, next(numbers), 0 < 2 in a, "b" in text, d.get(9), 9 in d)
    match a:
        case [first, *_] if first in a: print(first)
    print(a, dict(d), sorted(s, key=str), q, counts, order, table, text[1][0], [*walk(3)])
    print(heapq.heappop(heap), line.get(), own.get(0), own.pop(), dict[int, int](), dict.get(d, 4))
"""


def test_watching_changes_nothing_that_the_program_does():
    space, printed = {"__name__": "builtins"}, io.StringIO()
    with redirect_stdout(printed):
        exec(IDIOMS, space)
        space["solve"](None)
    ran = Attempt(IDIOMS, MAZE)
    assert ran.printed == printed.getvalue(), ran.headline
