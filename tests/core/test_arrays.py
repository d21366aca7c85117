"""Arrays into a maze and out of it, against NumPy's own reading of them and networkx."""

import ctypes
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

from mazewalk import MazeError, distances, from_array, generate, read, solve, write
from support.oracle import best, mazes

DTYPES = ["?", "i1", "u1", "i2", ">u2", "i4", ">i4", "i8", ">i8", "u8", "f2", ">f2", "f4", ">f4"]
DTYPES += ["f8", ">f8", "g", "O"]
VALUES = [(0, 1), (0, 1, 2, 127), (0, 255, 256, 512), (-1, -128, 0, 3), (0.5, 2, -0.0, -3.5)]
VALUES += [(np.inf, -np.inf, 1, 7), (np.inf, 0.25, 300)]
VIEWS = {
    "plain": lambda a: a,
    "transposed": lambda a: a.T,
    "backwards": lambda a: a[::-1, ::-2],
    "broadcast": lambda a: np.broadcast_to(a[:1], a.shape),
    "one level": lambda a: a.reshape(1, -1, a.shape[-1]),
    "lists": lambda a: a.tolist(),
    "a tuple of arrays": tuple,
    "NumPy's scalars": lambda a: [list(row) for row in a],
    "nothing masked": np.ma.array,
}


@pytest.mark.parametrize("dtype", DTYPES)
def test_every_type_and_layout_is_read_as_numpy_reads_it(dtype):
    rng = np.random.default_rng(1)
    for values in VALUES:
        with np.errstate(invalid="ignore"):
            cast = np.array(values).astype(dtype)
        for shape in (
            [(4, 5), (2, 3, 3)] if abs(cast.astype(float)).max() < 1e9 or "f" in dtype else ()
        ):
            for name, view in VIEWS.items():
                source = view(rng.choice(cast, shape))
                numbers = np.array(source, dtype=float)
                costs = np.where((numbers > 0) & np.isfinite(numbers), numbers, 0)
                assert np.array_equal(from_array(walls=source), numbers == 0), (name, source)
                assert np.array_equal(from_array(costs=source), costs), (name, source)


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_one_maze_has_one_form_whatever_held_it():
    class Frame:
        def __array__(self):
            return np.array(rows)

    rows = [[1, 0, 9], [2, 255, 1]]
    sources = [np.array(rows, dtype) for dtype in ("u1", "i8", "f2", "f4", "f8")]
    sources += [np.matrix(rows), Frame(), memoryview(bytes([*rows[0], *rows[1]])).cast("B", (2, 3))]
    sources += [(ctypes.c_double * 3 * 2)(*map(tuple, rows))]
    sources += [[[True, -7.5, Fraction(9)], [Decimal(2), 255.0, np.True_]]]
    mazes = {from_array(costs=source) for source in sources}
    assert [maze.costs for maze in mazes] == [bytes([1, 0, 9, 2, 255, 1])]
    assert from_array(costs=[[1.0, np.inf]]) == from_array(walls=[[0, 1]])


def test_the_maze_is_a_copy_and_so_is_its_array():
    source = np.ones((2, 2), "u1") * 2
    maze = from_array(costs=source)
    source[:], np.asarray(maze)[:] = 0, 0
    assert np.asarray(maze).tolist() == [[2, 2], [2, 2]]


LOOP = []
LOOP.append(LOOP)


@pytest.mark.parametrize("name", ["walls", "costs"])
@pytest.mark.parametrize(
    ("source", "said"),
    [
        ([[0, 0], [0]], "A[1] has 1 item, but A[0] has 2 items"),
        ([[[0], [0]], [[0], [0, 1]]], "A[1][1] has 2 items, but A[0][0] has 1 item"),
        ([[0, 0], 5], "A[1] is 5"),
        ([[0, 0], "01"], "A[1] is '01'"),
        ([[0, [0]]], "A[0][1] is [0]"),
        ([[0, 0], [0, "1"]], "A[1][1] is '1'"),
        ([[0, None]], "A[0][1] is None"),
        ([[0, 10**400]], "A[0][1] is too large"),
        ([[1, 1], [float("nan"), 1]], "A[1][0] is NaN"),
        (np.array([[[1, np.nan]]], "f2"), "A[0][0][1] is NaN"),
        (np.array([["0", "1"]]), "A[0][0] is '0'"),
        (np.ones((2, 2), complex), "A[0][0] is (1+0j)"),
        (np.ones((2, 2), "M8[ns]"), "A holds datetime64"),
        (np.ones((2, 2), "i4,i4"), "cannot be read as numbers"),
        (np.ma.masked_equal([[1, 2], [1, 1]], 2).T, "A[1][0] is masked"),
        ([np.ma.masked_equal([1, 2], 2)], "A[0][1] is None"),
        ("01\n00", "Give text to read"),
        (["01", "00"], "Give read the lines"),
        ({(0, 0): 1}, "not dict"),
        (read("S.E")[0], "numpy.asarray makes one"),
        ([0, 1], "has 1 dimension"),
        (np.float64(1), "has 0 dimensions"),
        (np.ones((2, 2, 2, 2)), "more than 3 dimensions"),
        (LOOP, "more than 3 dimensions"),
        ([], "A is empty"),
        ([[]], "A is empty"),
        (np.ones((0, 3)), "A is empty"),
        (np.ones((16, 20, 3), "u1"), "colour image"),
        (np.ones((20, 16, 4)) < 128, "colour image"),
        (np.broadcast_to(1.0, (10**6, 10**6)), "the limit is 17,000,000 cells"),
        ([[1] * 10**5] * 10**5, "the limit is 17,000,000 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_maze_is_refused_with_its_place(name, source, said):
    with pytest.raises(MazeError) as raised:
        from_array(**{name: source})
    assert said.replace("A", name, said.count("A[") or said.startswith("A ")) in str(raised.value)


def test_a_cost_past_the_limit_is_not_taken_for_a_wall():
    with pytest.raises(MazeError, match=r"costs\[0\]\[1\] is 2,000,000,000.*give 0 or infinity"):
        from_array(costs=np.array([[1, 2 * 10**9]]))


@pytest.mark.parametrize("source", [[[0, 1]], np.zeros((2, 2))])
def test_a_misplaced_array_is_shown_the_way(source):
    calls = [read, solve, write, distances, from_array]
    for call in [*calls, lambda a: from_array(), lambda a: from_array(walls=a, costs=a)]:
        with pytest.raises(TypeError, match=r"from_array.*walls=A"):
            call(source)


@pytest.mark.parametrize("end", ["start", "goal"])
@pytest.mark.parametrize(
    "cell", [(2, 0), (-1, 0), (0.0, 1), (1,), "01", 3, np.array(3), np.ones(2), (1, 0, 0), []]
)
def test_a_bad_end_is_refused(end, cell):
    with pytest.raises(MazeError, match=end):
        from_array(walls=np.zeros((2, 2)), **{end: cell})


def test_a_corner_that_is_a_wall_stays_the_end_and_says_so():
    maze = from_array(walls=[[1, 0], [0, 0]])
    assert (maze.start, maze.goals) == ((0, 0, 0), ((0, 1, 1),))
    for notes in solve(maze).notes, distances(maze).notes:
        assert "start=" in notes[0] and notes[-1] == "The start (0, 0) is a wall."
    moved = solve(maze, start=np.array([0, 1]))
    assert moved.steps == 1 and "start" not in " ".join(moved.notes)


@pytest.mark.parametrize("kind", [list, set, iter, np.array])
def test_the_nearest_of_several_goals_is_reached(kind):
    goals, costs = [(0, 2), (2, 1), (1, 1)], [[1, 9, 1], [1, 0, 1], [1, 1, 1]]
    assert solve(from_array(costs=costs, goal=kind(goals))).path[-1] == (0, 2, 1)
    for algorithm, end in (None, (0, 2, 1)), ("astar", (0, 2, 1)), ("bfs", (0, 0, 2)):
        assert solve(from_array(costs=costs), goal=kind(goals), algorithm=algorithm).path[-1] == end


@pytest.mark.parametrize("given", [np.nonzero, np.asarray])
def test_goals_by_axis_or_as_a_mask_are_not_taken_for_cells(given):
    mask = np.zeros((6, 6), bool)
    mask[1, 4] = mask[2, 5] = True
    maze = from_array(walls=np.zeros((6, 6)))
    with pytest.raises(MazeError, match="argwhere"):
        solve(maze, goal=given(mask))
    assert solve(maze, goal=np.argwhere(mask)).path[-1] == (0, 1, 4)


def test_an_occupancy_grid_as_text_keeps_its_obstacles():
    text = "0,100,0\n0,100,0\n0,-1,0\n0,0,0\n-1,-1,0"
    assert solve(*read(text), goal=(0, 2)).steps == 8
    assert solve(*read(text, wall="100"), goal=(0, 2)).steps == 6


def test_endless_goals_are_refused():
    with pytest.raises(MazeError, match="limit is 100,000"):
        solve(from_array(walls=[[0]]), goal=iter(lambda: (0, 0), None))


@pytest.mark.parametrize("values", [(1, 2, 9), (1, 300.0, 10**9), (1e-7, 0.1, 2.5)])
def test_costs_of_any_size_are_solved_and_written(values):
    costs = np.random.default_rng(2).choice(values, (40, 30))
    maze, graph = from_array(costs=costs), nx.grid_2d_graph(40, 30)
    least = nx.dijkstra_path_length(graph, (0, 0), (39, 29), lambda a, b, _: costs[b])
    solution = solve(maze)
    assert [solution.cost, costs[solution.indices][1:].sum()] == pytest.approx([least] * 2)
    assert read(write(maze)) == [maze]


@given(mazes(thin=[False]))
def test_blocks_go_round_through_an_array(maze):
    back = from_array(costs=np.asarray(maze), start=maze.start, goal=maze.goals)
    assert (back.shape, back.cells, back.costs) == (maze.shape, maze.cells, maze.costs)
    assert solve(back, moves=maze.moves).cost == pytest.approx(best(maze))


@pytest.mark.parametrize(("size", "shape"), [((4, 6), (9, 13)), ((2, 3, 4), (3, 7, 9))])
def test_thin_walls_become_blocks(size, shape):
    maze = generate(size=size, seed=3)
    start, goal = ((2 * z, 2 * y + 1, 2 * x + 1) for z, y, x in (maze.start, *maze.goals))
    with pytest.warns(UserWarning, match="indices do not fit"):
        costs = np.asarray(maze)
    blocks = from_array(costs=costs, start=start, goal=goal)
    assert costs.shape == shape and solve(blocks).steps == 2 * solve(maze).steps


def test_an_array_says_that_it_has_lost_the_rules():
    with pytest.warns(UserWarning, match="leaves out keys"):
        assert np.asarray(read("aS#AE", rules="keys")[0]).tolist() == [[1, 1, 0, 1, 1]]


@pytest.mark.parametrize("shape", [(3, 4), (1, 3, 4), (2, 3, 4), (1, 1)])
def test_indices_pick_the_route_out_of_the_array(shape):
    numbers = np.arange(np.prod(shape)).reshape(shape)
    solution = solve(from_array(walls=np.zeros(shape)))
    assert numbers[solution.indices].tolist() == [12 * z + 4 * y + x for z, y, x in solution.path]
    assert numbers[solve(from_array(walls=np.ones(shape))).indices].shape == (0,)


def test_indices_under_rules_are_cells_and_not_states():
    [maze] = read("a.S.A.E", rules="keys")
    assert solve(maze).indices == ([0] * 9, [2, 1, 0, 1, 2, 3, 4, 5, 6])


def test_numpy_is_never_imported():
    code = (
        "import sys, mazewalk as m; maze = m.from_array(costs=[[1, 2.5]]); "
        "assert m.distances(maze)[0, 1] == 2.5 and maze.__array_interface__; "
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", f"import sys; sys.path = {sys.path}; {code}"], check=True)
