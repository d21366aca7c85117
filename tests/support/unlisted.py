"""A problem that the package does not know: count the islands, which join at corners too."""

ISLANDS = """\
while True:
    width, height = map(int, input().split())
    if not width:
        break
    rows = [input().split() for _ in range(height)]
    land = {(r, c) for r in range(height) for c in range(width) if rows[r][c] == "1"}
    islands = 0
    while land:
        islands += 1
        shore = [land.pop()]
        for r, c in shore:
            near = {(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)} & land
            land -= near
            shore += near
    print(islands)
"""
NO_DIAGONALS = ISLANDS.replace("1)} & land", "1) if not a * b} & land")
ISLANDS_SAMPLE = "3 2\n1 1 0\n0 1 0\n4 3\n0 0 0 1\n1 0 0 1\n1 0 0 0\n0 0\n"
