"""Small mazes that many tests use."""

GRID = "S.#.\n#.#.\n#..E\n"  # 5 steps
DUNGEONS = """\
2 3 4
S..#
##.#
...#

####
####
.#E.

2 3 3
###
S..
##.

###
###
E..

0 0 0
"""
VERDICTS = ["Escaped in 5 minute(s).", "Escaped in 6 minute(s)."]
SEALED = "1 1 3\nS#E\n\n"


def open_dungeon(side):
    cells = "S" + "." * (side**3 - 2) + "E"
    rows = [cells[at : at + side] for at in range(0, len(cells), side)]
    return f"{side} {side} {side}\n" + "\n".join(rows) + "\n0 0 0\n"


def open_grid(side):
    return "\n".join(["." * side] * side)


CORRIDOR = "S" + "." * 50_000 + "E"
