"""Installs into clean environments outside the checkout, and runs the package inside Pyodide."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from mazewalk.solvers import SOLVERS
from support.oracle import MOVES, random_maze
from support.samples import GRID
from support.solutions import PATH_FINDER_2

ROOT = Path(__file__).parents[2]
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd=None, env=CLEAN, **options):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """The working tree as a repository of its own."""
    copy = tmp_path / "source"
    for name in run(
        "git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT
    ).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*who, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *command, cwd=copy)
    return copy


@pytest.fixture
def tools(tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    return tmp_path / "env/bin"


def install(tools, what, **options):
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        tools / "python",
        "install",
        "--no-compile",
        what,
        **options,
    )


def test_everything_works_once_installed(source, tools, tmp_path):
    install(tools, f"git+{source.as_uri()}")  # pip builds the wheel, and installs that
    shutil.rmtree(source)
    (tmp_path / "mine.py").write_text(PATH_FINDER_2)
    (tmp_path / "m.scen").write_text("version 1\n0 m 4 3 0 0 1 0 1\n")
    for command, words in {
        "convert --to movingai --output m.map": "",
        "scenario m.map m.scen": "0 off",
        "generate --output m.png": "",
        "solve m.png --from picture": "Solved",
        "compare": "shortest",
        "list generators": "wilson",
        "check path-finder-2 mine.py": "Accepted",
    }.items():
        assert words in run(tools / "mazewalk", *command.split(), cwd=tmp_path, input=GRID)
    assert (
        run(tools / "python", "-m", "mazewalk", "judge", "reach", cwd=tmp_path, input="S.E")
        == "true\n"
    )
    [package] = tools.parent.glob("lib/*/site-packages/mazewalk")
    assert (package / "py.typed").exists()
    [licences] = package.parent.glob("mazewalk-*.dist-info/licenses")
    notices = (package / "site/notices.txt").read_bytes()
    assert (licences / "notices.txt").read_bytes() == notices
    for name in (b"preact", b"chardet", b"Expat", b"libmpdec", b"zstd", b"libffi", b"LLVM"):
        assert name in notices
    assert not (package / "site/clang").exists()
    assert '"clang":{' not in (package / "site/index.html").read_text()
    with subprocess.Popen(
        [tools / "mazewalk", "serve", "--port=0"], stdout=subprocess.PIPE, text=True, env=CLEAN
    ) as server:
        try:
            url, fetch = server.stdout.readline().split()[3], build_opener(ProxyHandler({})).open
            release = json.loads(fetch(url + "service-worker.js").readline()[16:-2])
            assert len(release["files"]) > 10 and all(
                fetch(url + name).read() for name in release["files"]
            )
        finally:
            server.terminate()


def test_without_node_the_terminal_installs_and_serve_says_why(source, tools, tmp_path):
    install(tools, source, env=CLEAN | {"PATH": str(tools)})
    assert "5 steps" in run(tools / "mazewalk", "solve", cwd=tmp_path, input=GRID)
    serve = subprocess.run([tools / "mazewalk", "serve"], capture_output=True, text=True, env=CLEAN)
    assert serve.returncode == 2 and "Node" in serve.stderr


SOLVE_ALL = """
import json
from mazewalk import Maze, MazeError, solve
from mazewalk.solvers import SOLVERS
answers = []
for maze in eval(MAZES):
    for name in [None, *SOLVERS.keys() - {"dfs-exhaustive", "iddfs"}]:
        try:
            result = solve(Maze(*maze), algorithm=name)
            answers.append([str(name), result.outcome, result.cost or 0, result.directions])
        except MazeError:
            pass
results = json.dumps(sorted(answers))
"""
IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const python = await loadPyodide({ stdLibURL: `${process.cwd()}/_build/library.zip` });
console.log(python.runPython(`${readFileSync(process.argv[1], "utf8")}\\nresults`));
"""


def test_pyodide_gives_identical_results(tmp_path):
    rng = random.Random(2)
    mazes = [
        random_maze(rng, moves, costs=at % 3 == 0, largest=50) for at, moves in enumerate(MOVES * 6)
    ]
    mazes += [random_maze(rng, levels=3, thin=thin, largest=25) for thin in (False, True)]
    fields = [(m.shape, m.cells, m.start, m.goals, m.walls, m.costs, m.moves) for m in mazes]
    program, native = f"MAZES = {repr(fields)!r}\n{SOLVE_ALL}", {}
    exec(program, native)
    (tmp_path / "program").write_text(program)
    there = run("node", "--input-type=module", "-e", IN_PYODIDE, tmp_path / "program", cwd=ROOT)
    assert json.loads(there) == json.loads(native["results"])
    solved = {name for name, outcome, *_ in json.loads(there) if outcome == "solved"}
    assert solved == {"None", *SOLVERS} - {"dfs-exhaustive", "iddfs"}
