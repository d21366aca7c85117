"""Drawing, generating, walking and saving."""

from ..api import generating
from ..api.saving import TARGETS, save
from ..api.solving import cheapest, solve
from ..editing.changes import painted, resized
from ..editing.rewriting import rewrite
from ..export.worksheet import PAPERS
from ..export.worksheet import worksheet as lay_out
from ..formats.writing import write_text
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.limits import MAX_SHEET_CELLS, MAX_SHEET_MAZES
from ..model.probe import Probe
from ..model.words import pick, size_text
from ..trace.recorder import Recorder
from .desk import cases_of, choices_of, chosen_case, grid_of, text_of
from .wire import Json, maze_json, trace_json


def edit(request: Json) -> Json:
    """The fields of the document that change."""
    maze = grid_of(request).as_asked()
    maze = (
        resized(maze, request["size"]) if "size" in request else painted(maze, request["strokes"])
    )
    unmoved: Json = {"start": None, "goal": None, "origin": []}
    if "to" in request:
        as_found = {"case": 0, "format": "", "symbols": {}, "flip": False, "swap": False}
        return unmoved | as_found | {"text": write_text(maze, request["to"])[0]}
    text, choices, keeps_ends = rewrite(
        text_of(request), choices_of(request), cases_of(request), chosen_case(request)[0], maze
    )
    ends = {} if keeps_ends else {"start": maze.start, "goal": maze.goals[0]}
    return unmoved | ends | {"text": text, "symbols": dict(choices.symbols), "flip": choices.flip}


def generate(request: Json) -> Json:
    generator, plot = generating.prepare(
        request["generator"], request["size"], request["seed"], request["loops"]
    )
    recorder = Recorder()
    generator.run(plot, recorder if request["watch"] else Probe())
    bare = Grid(generating.as_maze(generator, plot))
    maze = generating.finish(generator, plot, request["loops"], request["costs"])
    trace = trace_json(generator.name, generator.title, "generator", generator.run, recorder)
    whole = 0 < recorder.total <= recorder.cap  # it is played from the finished maze backwards
    return {"text": write_text(maze)[0], "trace": trace if whole else None, "bare": maze_json(bare)}


def worksheet(request: Json) -> str:
    number, per_page, (levels, rows, columns) = (
        request["count"],
        request["perPage"],
        request["size"],
    )
    pick(PAPERS, request["paper"], "paper")
    if (
        not (1 <= number <= MAX_SHEET_MAZES and 1 <= per_page <= 6)
        or levels * rows * columns > MAX_SHEET_CELLS
    ):
        raise MazeError(
            f"A worksheet has 1 to {MAX_SHEET_MAZES} mazes, 1 to 6 a page, "
            f"of up to {MAX_SHEET_CELLS:,} cells each."
        )
    options = {key: request[key] for key in ("size", "loops", "costs")}
    solved = [
        (
            f"{request['generator']}, {size_text(request['size'])}, seed {seed}",
            solve(generating.generate(algorithm=request["generator"], seed=seed, **options)),
        )
        for seed in range(request["seed"], request["seed"] + number)
    ]
    return lay_out(solved, per_page, request["paper"])


def character(request: Json) -> Json | None:
    counts = generating.character(chosen_case(request)[1].maze)
    return counts._asdict() if counts else None


def exits(request: Json) -> Json:
    """What the page needs to let someone walk: for each move, its bit in a cell's exits."""
    grid = grid_of(request)
    moves = {
        move.letter: [1 << grid.rules.moves.index(move), move.offset(grid.maze.shape)]
        for move in grid.moves
    }
    return {"exits": grid.exits, "moves": moves}


def export(request: Json) -> Json:
    grid, target = grid_of(request), request["to"]
    data, notes = save(grid.as_asked(), target, cheapest(grid).route if request["route"] else ())
    return {"data": data, "notes": notes, "ending": TARGETS[target]}
