"""The inputs on which programs are replayed, by problem."""

# None is its own mirror image, so a row that is taken for a column shows.
SEALED = "...W...\nW..W.W.\n..W..W.\n.W..W..\n...W..W\nW.WW.W.\n...W.W.\n"
OPEN = "....W.\nWW.W..\n......\n.WWWW.\n...W..\nW.WW..\n"
MATRIX = "[[0,0,0,1,0], [1,1,0,1,0], [0,0,0,1,1], [0,1,1,0,0], [0,0,0,1,0]]"
INPUTS = {
    "dungeon": "2 3 5\n.S..#\n.##.#\n..##.\n\n..#.#\n#..##\n#...E\n\n0 0 0\n",
    "path-finder": OPEN,
    "cses-labyrinth": "4 6\n.A..#.\n.##.#.\n...#.#\n#...B#\n",
    "leetcode-1091": f"grid = {MATRIX}",
    "leetcode-1926": "maze = "
    + str([list(row) for row in ("++++++", "+...++", "+.+..+", "+.++..", "++++++")])
    + "\nentrance = [1, 2]",
    "rat-all-paths": "maze = [[1,1,1,0], [1,0,1,1], [1,1,0,1], [0,1,1,1]]",
}
GOALS = {"dungeon": 29, "leetcode-1926": 23, "rat-all-paths": 15}


def floor_of(problem):
    symbols = [char for char in INPUTS[problem].partition("entrance")[0] if char in ".#SEABW+01"]
    wall = {"leetcode-1091": "1", "rat-all-paths": "0"}.get(problem, "#W+")
    symbols = symbols if wall in "01" else [char for char in symbols if char not in "01"]
    return {cell for cell, char in enumerate(symbols) if char not in wall}
