# ruff: noqa
# fmt: off
def solve(grid, probe):
    assert set(grid.directions) == set("URDL")
    walk, facing = [grid.start], 1
    for _ in range(8 * grid.size):
        if walk[-1] in grid.goals:
            return without_loops(walk)
        ahead = grid.step(walk[-1], "URDL"[facing])
        if ahead is None:
            facing = (facing + 1) % 4
            probe.turn(walk[-1], "URDL"[facing], hand=-1)
        else:
            walk.append(ahead)
            probe.walk(ahead, "URDL"[facing], hand=-1)
            facing = (facing - 1) % 4
    return GaveUp("It goes round in circles.")
