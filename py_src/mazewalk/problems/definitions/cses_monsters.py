"""CSES 1194: Monsters. To be safe from any monster is to stay ahead of a fire."""

from dataclasses import replace

from .. import answers
from . import baekjoon_4179

PROBLEM = replace(
    baekjoon_4179.PROBLEM,
    name="cses-monsters",
    site="CSES",
    number="1194",
    title="CSES Monsters",
    known_as="",
    statement=(
        "You are A, each M is a monster, and # is a wall. Whenever you take a step, so may "
        "they. If you can get to a border cell where no monster could meet you on the way, "
        "print YES, the length of such a route and its moves as L, R, U and D. Otherwise print "
        "NO."
    ),
    example="4 6\n##.###\n#M.A.#\n####..\n######\n",
    time_limit="1 s",
    prints="Any safe route is accepted; monsters are drawn as fire.",
    symbols={"#": "wall", ".": "open", "A": "start", "M": "fire"},
    inputs=baekjoon_4179.inputs("M"),
    needs={"start": "start, A"},
    asks=answers.route(any_route=True),
)
