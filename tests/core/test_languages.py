"""C, C++, Java and JavaScript: each site's forms compile and run, and faults have their lines."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazewalk.check.cases import small_inputs
from mazewalk.check.checking import check
from mazewalk.check.compiled import runner
from mazewalk.check.languages import (
    LANGUAGES,
    cpp,
    detect,
    failure_of,
    language_of_file,
    program,
    report_of,
)
from mazewalk.check.languages.native_build import sanitizers
from mazewalk.check.trials import job_for, judge_run
from mazewalk.model.errors import MazeError
from mazewalk.problems import PROBLEMS
from support.other_languages import FUNCTION_PROBLEM, FUNCTIONS, SCRIPT_PROBLEM, SCRIPTS

slow = pytest.mark.slow
as_on_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="it expects GCC's words and dialect, or Linux's stack and /dev"
)


def installed(name):
    found = next(filter(None, map(shutil.which, LANGUAGES[name].toolchain.commands)), None)
    return found or pytest.skip(f"it needs {LANGUAGES[name].needs}")


@contextmanager
def running(name, code, problem=None):
    installed(name)
    with runner(LANGUAGES[name], problem and PROBLEMS[problem].signature, code) as run:
        yield lambda text="", calls=(), seconds=10: run(
            {"input": text, "calls": calls, "seconds": seconds}
        )


def ran(name, code, text=""):
    with running(name, code) as run:
        return run(text)


def called(name, problem, code, *arguments):
    with running(name, code, problem) as run:
        return run(calls=[arguments])


def line_with(code, words):
    return code[: code.index(words)].count("\n") + 1


def cases(*rows):
    """Each row begins with a language, and those that take a second to compile are slow."""
    return [
        pytest.param(*row, id=f"{row[0]}-{at}", marks=[slow] * (row[0] in ("cpp", "java")))
        for at, row in enumerate(rows)
    ]


# Telling the language


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_language_is_told_from_its_skeletons_and_its_files(language):
    assert {detect(language.skeleton(p)).name for p in PROBLEMS.values()} == {language.name}
    assert all(language_of_file(f"a.b{suffix}") is language for suffix in language.suffixes)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *SCRIPTS.items(),
        *FUNCTIONS.items(),
        ("python", ""),
        ("python", "x = 7 // 2  # let n = 1; const m = 2 => public class A"),
        ("python", '"""\n#include <vector>\nusing namespace std;\n"""\nprint(1)'),
        ("c", '// vector<int> a; cout << a;\nint main() { puts("std::cin >> x"); }'),
        ("c", "#include <stdio.h>\nstruct P { int x; };\nstruct P p;\nint main() {}"),
        ("cpp", "#include <stdio.h>\nstruct P { int x; };\nP p;\nint main() {}"),
        ("cpp", "#include <stdio.h>\nbool seen[9];\nint main() {}"),
        ("java", "class Solution { int f(int[][] g) { var n = g.length; String s; } }"),
        ("javascript", "/*\ndef f(x):\n    pass\n*/\nconst f = (x) => x"),
    ],
)
def test_comments_and_strings_do_not_speak_for_a_language(name, code):
    assert detect(code).name == name


# Skeletons


@pytest.mark.parametrize("name", [pytest.param("c", marks=slow), "javascript"])
def test_every_skeleton_runs_and_is_a_wrong_answer(name):
    installed(name)
    for problem in PROBLEMS.values():
        with runner(LANGUAGES[name], problem.signature, LANGUAGES[name].skeleton(problem)) as run:
            inputs = small_inputs(problem)
            verdicts = (judge_run(problem, c, run(job_for(problem, c))).verdict for c in inputs)
            assert next(v for v in verdicts if v != "accepted") == "wrong-answer", problem.name


def skeleton_programs(name):
    language = LANGUAGES[name]
    return [program(language, p.signature, language.skeleton(p)) for p in PROBLEMS.values()]


@slow
@as_on_linux
def test_every_cpp_skeleton_compiles_with_the_header_that_we_supply(tmp_path):
    (tmp_path / "all.h").write_text(cpp.ALL_HEADERS)
    (tmp_path / "bits").mkdir()
    (tmp_path / "bits/stdc++.h").touch()
    compiler = [installed("cpp"), "-std=gnu++17", "-fno-exceptions", "-w", "-I."]
    subprocess.run([*compiler, "-xc++-header", "all.h"], cwd=tmp_path, check=True)
    for at, whole in enumerate(skeleton_programs("cpp")):
        (tmp_path / f"{at}.cpp").write_text(whole.source)
    files = tmp_path.glob("*.cpp")
    subprocess.run(
        [*compiler, "-fsyntax-only", "-include", "all.h", *files], cwd=tmp_path, check=True
    )


@slow
def test_every_java_skeleton_compiles(tmp_path):
    for at, whole in enumerate(skeleton_programs("java")):
        (tmp_path / str(at)).mkdir()
        (tmp_path / str(at) / whole.file).write_text(f"package p{at}; {whole.source}")
    subprocess.run([installed("java"), *tmp_path.glob("*/*.java")], check=True)


# Whole checks


@slow
@pytest.mark.parametrize(
    ("name", "problem", "code"),
    [(name, FUNCTION_PROBLEM, code) for name, code in FUNCTIONS.items() if name != "javascript"]
    + [(name, SCRIPT_PROBLEM, code) for name, code in SCRIPTS.items()],
    ids=lambda value: value if "\n" not in value else "",
)
def test_a_right_solution_is_accepted(name, problem, code):
    installed(name)
    steps = check(PROBLEMS[problem])
    run_by = runner(LANGUAGES[name], PROBLEMS[problem].signature, code)
    with run_by as run, pytest.raises(StopIteration) as stop:
        step = next(steps)
        while True:
            step = steps.send(run(step.job))
    assert stop.value.value.verdict == "accepted"


# Parameters and results

NUMBERS, LETTERS = [[0, 1, 2], [3, 4, 5]], [list("ab."), list("X+c")]
GIVEN = {
    "leetcode-505": (NUMBERS, [0, 7], [8, 0]),
    "leetcode-1293": (NUMBERS, 7),
    "leetcode-864": (["ab.", "X+c"],),
    "leetcode-1926": (LETTERS, [0, 7]),
    "programmers-1844": (NUMBERS,),
    "reach": (LETTERS, 1, 2, 3, 4),
    "directions": (LETTERS, 1, 2, 3, 4),
    "rat": (NUMBERS,),
    "rat-all-paths": ([[1, 2], [3, 4]],),
    "path-finder": ("..\nW.",),
    "path-finder-2": ("..\nW.",),
}


@pytest.mark.parametrize(
    ("name", "problem", "code", "returned"),
    cases(
        (
            "c",
            "leetcode-505",
            """int shortestDistance(int** m, int mSize, int* cs, int* s, int sSize, int* d,
                int dSize) {
                return m[mSize - 1][cs[1] - 1] * s[sSize - 1] * d[dSize - 2]; }""",
            280,
        ),
        (
            "c",
            "leetcode-1293",
            "int shortestPath(int** g, int gSize, int* gColSize, int k) { return k * 10 + gSize; }",
            72,
        ),
        (
            "c",
            "leetcode-864",
            "int shortestPathAllKeys(char ** grid, int n) { return strlen(grid[n - 1]); }",
            3,
        ),
        (
            "c",
            "programmers-1844",
            "int solution(int** m, size_t m_rows, size_t m_cols) { return m_rows * 10 + m_cols; }",
            23,
        ),
        (
            "c",
            "reach",
            """bool solveMaze(int h, int w, char maze[h][w], int a, int b, int x, int y) {
                return maze[1][0] == 'X' && w == 3 && a == 1 && y == 4; }""",
            True,
        ),
        (
            "c",
            "directions",
            """char *solve_maze(const char **maze, int rows, int cols, int a, int b, int x, int y) {
                return maze[1][2] == 'c' ? "R\\"D" : NULL; }""",
            'R"D',
        ),
        (
            "c",
            "rat-all-paths",
            """char **ratInMaze(int **maze, int n, int *count) {
                static char *paths[] = {"DR", "RD", "no"}; *count = n; return paths; }""",
            ["DR", "RD"],
        ),
        ("c", "path-finder-2", "int path_finder(const char *m) { return -(m[3] == 'W'); }", False),
        (
            "cpp",
            "leetcode-505",
            """#define x first
            int y1, visit[9];
            class Solution { int unset; int shortestDistance(int a) { return a; }
            public: long shortestDistance(vector<vector<int>> m, vector<int>& s,
                const vector<int> &d) { return m[1][2] * s[1] * d[0] + unset + y1 + *visit; } };
            int main() { return 1; }""",
            280,
        ),
        (
            "cpp",
            "leetcode-864",
            """typedef vector<string> vs;
            struct Solution { auto shortestPathAllKeys(vs& g) -> int { return g[1].size(); } };""",
            3,
        ),
        (
            "cpp",
            "directions",
            """string solveMaze(vector<vector<char>>& m, int a, int b, int x, int y,
                vector<vector<bool>>& seen) { return string(y, m[1][2] + seen[1][2]); }""",
            "cccc",
        ),
        (
            "cpp",
            "rat-all-paths",
            "vector<string> findPath(int m[MAX][MAX], int n) { return {to_string(m[1][n - 1])}; }",
            ["4"],
        ),
        ("cpp", "path-finder", 'bool path_finder(std::string m) { return m == "..\\nW."; }', True),
        (
            "java",
            "leetcode-1926",
            """package a.b;
            import javafx.util.Pair;
            public class Solution { public int nearestExit(char[][] m, int e[]) {
                return new Pair<>(m[1][2] - 'a', 0).getKey() * e[1]; }
                public static void main(String[] args) {} }""",
            14,
        ),
        (
            "java",
            "leetcode-864",
            "class Solution { int shortestPathAllKeys(String[] g) { return g[1].indexOf('c'); } }",
            2,
        ),
        (
            "java",
            "rat-all-paths",
            """class Solution { public static ArrayList<String> findPath(
                ArrayList<ArrayList<Integer>> m, int n) {
                return new ArrayList<>(List.of("D" + m.get(1).get(0), "R" + n)); } }""",
            ["D3", "R2"],
        ),
        (
            "java",
            "directions",
            """class Maze { private static String solveMaze(char[][] m, int a, int b, int x, int y,
                boolean[][] seen) { return "" + m[a][b] + y + seen[a][b]; } }""",
            "c4false",
        ),
        (
            "java",
            "path-finder-2",
            "public class Finder { static int pathFinder(String m) { return 1 - m.indexOf(10); } }",
            False,
        ),
        (
            "javascript",
            "leetcode-505",
            "var shortestDistance = function(m, s, d) { return m[1][2] * s[1] * d[0] }",
            280,
        ),
        ("javascript", "leetcode-864", "const shortestPathAllKeys = (g) => g[1] // end", "X+c"),
        ("javascript", "leetcode-1293", "function shortestPath(g, k) { return k / 0 }", "Infinity"),
        (
            "javascript",
            "directions",
            "export default function solve_maze(m, a, b, x, y, seen) { return [m[a][b], y] }",
            ["c", 4],
        ),
        (
            "javascript",
            "rat-all-paths",
            """process.stdin.on("end", () => { throw new Error("the site's driver") }).resume();
            class Solution { findPath(m, n) { return this.paths(n) } paths(n) { return [n] } }""",
            [2],
        ),
        ("javascript", "path-finder-2", "function pathFinder(m) { return m[3] !== 'W' }", False),
    ),
)
def test_each_sites_form_is_called(name, problem, code, returned):
    report = called(name, problem, code, *GIVEN[problem])
    assert "error" not in report
    assert [repr(call["returned"]) for call in report["calls"]] == [repr(returned)]


@pytest.mark.parametrize(
    ("name", "code"),
    cases(
        ("c", 'void solve_maze(int **m, int n) { printf("%d\\n", m[0][0]); }'),
        (
            "cpp",
            """void solve_maze(vector<vector<int>> m) {
                ios::sync_with_stdio(false); cout << m[0][0] << '\\n'; }""",
        ),
        ("java", 'class Rat { void solveMaze(int[][] m) { System.out.print(m[0][0] + "\\n"); } }'),
        ("javascript", "function solveMaze(m) { console.log(m[0][0]) }"),
    ),
)
def test_what_is_printed_stays_with_its_call(name, code):
    with running(name, code, "rat") as run:
        report = run(calls=[[[[0]]], [[[1]]]])
    assert [(c["printed"], c["returned"]) for c in report["calls"]] == [
        ("0\n", None),
        ("1\n", None),
    ]
    assert report["output"] == "0\n1\n"


# What judges accept


@pytest.mark.parametrize(
    ("name", "code"),
    cases(
        ("c", "char s[9];\nvoid main() { gets(s); puts(s); return; }"),
        (
            "c",
            """#include <stdio.h>
            main(n) {
            #ifndef ONLINE_JUDGE
                freopen("input.txt", "r", stdin);
            #endif
                scanf("%d", &n); printf("%d\\n", n + (int)sqrt(n - 7)); }""",
        ),
        (
            "c",
            """#include <stdio.h>
            \u200b
            int div;
            int\xa0main(a, b) {
            #ifndef BOJ
                freopen("input.txt", "r", stdin);
            #endif
            \xa0 \u3000 scanf("%d", &b); printf("%d\\n", a * b + div + strlen("\xa0") - 2); }""",
        ),
        (
            "cpp",
            """#include <cmath>
            #include <iostream>
            #include <map>
            using namespace std;
            int y1, next[2], data = 0, size, map[3][3], end;
            struct Box { int size; } box;
            int main() { string s; cin >> s; fill(&map[0][0], &map[3][0], 1);
                memset(next, 0, sizeof next); size = s.size() + box.size;
                cout << s[size - map[2][2] + y1 + *next + data + end] << endl; }""",
        ),
        (
            "cpp",
            """#include <iostream>
            using namespace std;
            int size(0);
            int main() { cin >> size; cout << size << endl; }""",
        ),
        (
            "cpp",
            """#include <cstdio>
            #include <set>
            int main() { printf("%d\\n", 6 + std::set<int>{1}.contains(1)); }""",
        ),
        (
            "java",
            """package boj; // 미로
            class Maze { public static void main(String... args) {
                if (System.getProperty("ONLINE_JUDGE") == null) return;
                new Thread(null, () ->
                System.out.println(new java.util.Scanner(System.in).next()), "", 1 << 20).start();
            } }""",
        ),
        (
            "java",
            """import java.io.*;
            public class Fast { public static void main(String[] args) throws IOException {
                new FileOutputStream(FileDescriptor.out).write(
                    new FileInputStream(FileDescriptor.in).readAllBytes()); } }""",
        ),
        ("javascript", "console.log(+require('fs').readFileSync('./dev/stdin'))"),
        (
            "javascript",
            """const fs = require("fs");
            const path = fs.existsSync("/dev/stdin") ? "/dev/stdin" : "input.txt";
            console.log(+fs.readFileSync(fs.openSync(path, "r")))""",
        ),
        (
            "javascript",
            """import fs, { readFileSync as read } from "node:fs";
            import * as readline from 'readline'
            for await (const line of readline.createInterface(process.stdin)) console.log(line)""",
        ),
    ),
)
@as_on_linux
def test_what_a_judge_accepts_runs(name, code):
    report = ran(name, code, "7\n")
    assert (report.get("error"), report["output"]) == (None, "7\n")


DEEP = {
    "c": """#include <stdio.h>
        int down(int n) { volatile int here = n;
            return n ? down(n - 1) + (here > 0) : 0; }
        int main() { int n; scanf("%d", &n); printf("%d", down(n)); }""",
    "java": """public class Main {
        static int down(int n) {
            return n != 0 ? down(n - 1) + 1 : 0; }
        public static void main(String[] args) {
            System.out.print(down(new java.util.Scanner(System.in).nextInt())); } }""",
    "javascript": """
        function down(n) {
            return n ? down(n - 1) + 1 : 0; }
        console.log(down(+require("fs").readFileSync(0)));""",
}


@pytest.mark.parametrize(("name", "code"), cases(*DEEP.items()))
@as_on_linux
def test_recursion_may_be_deep_but_not_endless(name, code):
    with running(name, code) as run:
        assert run("50000" + " " * 3000)["output"].strip() == "50000"
        report = run("-1")
    if name != "c" or sanitizers(installed(name)):
        assert (report["cause"], report["line"]) == ("RecursionError", 3)


@slow
def test_javas_runs_share_a_machine_and_nothing_else():
    code = """public class Main { static int runs;
        public static void main(String[] args) throws Exception {
            int order = new java.util.Scanner(System.in).nextInt();
            System.out.print(++runs);
            while (order == -1) {}
            while (order == -2) System.out.print("more".repeat(999));
            try { if (order < 9) System.exit(order); } catch (Throwable thrown) {}
            System.out.print("!");
            System.out.close(); } }"""
    with running("java", code) as run:
        assert [run(order)["output"] for order in "909"] == ["1!", "1", "1!"]
        assert run("3")["error"] == "It exited with status 3."
        assert run("-1", seconds=0.3)["stopped"] == "time-limit"
        assert run("-2")["stopped"] == "output-limit"
        assert run("9")["output"] == "1!"


# Faults


@pytest.mark.parametrize(
    ("name", "is_script", "words"),
    cases(
        ("c", True, "index -1 out of bounds for type 'char"),
        ("c", False, "undefined behaviour"),
        ("cpp", False, "out of bounds"),
        ("java", False, "ArrayIndexOutOfBoundsException: Index -1 out of bounds"),
        ("javascript", True, "TypeError: Cannot read properties of undefined"),
        ("javascript", False, "TypeError: Cannot read properties of undefined"),
    ),
)
@as_on_linux
def test_a_missing_bound_is_reported_with_its_line(name, is_script, words):
    if name in ("c", "cpp") and not sanitizers(installed(name)):
        pytest.skip("the compiler has no sanitizers")
    code = (SCRIPTS if is_script else FUNCTIONS)[name].replace("r < 0 || ", "")
    if is_script:
        report = ran(name, code, "2 2\n11\n11\n")
    else:
        report = called(name, FUNCTION_PROBLEM, code, [[0, 0], [0, 0]])
    assert words in report["error"]
    assert report["line"] == line_with(code, "if (grid[r][c]")


@as_on_linux
def test_each_crash_of_a_program_keeps_its_own_line():
    if not any("address" in flag for flag in sanitizers(installed("c"))):
        pytest.skip("the compiler has no address sanitizer")
    code = """#include <stdlib.h>
        int main() { volatile char *volatile one = malloc(1); int order = getchar();
            if (order == 'r') return one[1];
            one[2] = 0; }"""
    with running("c", code) as run:
        assert [run(order)["line"] for order in "rwrw"] == [3, 4, 3, 4]
    code = 'char word[2];\nint main() { scanf("%s", word); }'
    assert ran("c", code, "overflowing")["line"] == 2  # and not where the array is declared


@pytest.mark.parametrize(("name", "call"), cases(("c", "freopen"), ("cpp", "std::freopen")))
@as_on_linux
def test_reopening_the_input_as_a_file_is_named(name, call):
    report = ran(name, f'#include <stdio.h>\nint main() {{\n{call}("in.txt", "r", stdin); }}')
    assert report["line"] == 3
    assert "in.txt. The input is in no file" in report["error"]


@pytest.mark.parametrize(
    ("name", "code", "words", "line"),
    cases(
        ("c", "int f(int** g) {\n  return 1\n}", "expected", 2),
        ("c", "int orangesRotting(int** g, int n) {\n  if (n) {\n}", "expected", 3),
        ("c", "int main() {}", "There is no function called orangesRotting.", None),
        (
            "c",
            "int orangesRotting(int n) {}",
            "has other parameters than the problem's: grid.",
            None,
        ),
        ("c", "int orangesRotting(int g[4][4]) {}", "is not told the maze's size", None),
        (
            "java",
            "class Solution {\n int orangesRotting(int[][] g) {\n return n; } }",
            "variable n",
            3,
        ),
        ("java", "class Solution {}", "There is no function called orangesRotting.", None),
        ("javascript", "let a;\nlet b = ;", "SyntaxError", 2),
        ("javascript", "function orangesRotting(g) {\n  return 1;\n", "SyntaxError", 2),
        ("javascript", "let a;", "There is no function called orangesRotting.", None),
    ),
)
@as_on_linux
def test_a_compile_error_is_in_the_users_terms(name, code, words, line):
    report = called(name, "leetcode-994", code, [[0]])
    assert (report["stopped"], report.get("line")) == ("compile-error", line)
    assert words in report["error"]
    assert not any(noise in report["error"] for noise in ("/", "mw_", "driver", "azewalk"))


@pytest.mark.parametrize(("name", "code"), cases(("c", "int f() {}"), ("java", "class A {}")))
@as_on_linux
def test_a_script_needs_a_main(name, code):
    assert ran(name, code)["error"].startswith("There is no main")


def test_leetcodes_own_libraries_are_no_fault_of_the_users():
    report = called("javascript", "leetcode-994", "const orangesRotting = () => new Deque()", [[0]])
    assert report["stopped"] == "inconclusive"
    assert "Deque" in report["error"]


@pytest.mark.parametrize("own", ["", "class Queue extends globalThis.Queue {}"])
def test_leetcodes_queue_is_there(own):
    code = """var orangesRotting = () => {
        const q = new Queue([1]).enqueue(2).push(3);
        return q.dequeue() * 1000 + q.front() * 100 + q.back() * 10 + q.size() + q.isEmpty() };"""
    assert called("javascript", "leetcode-994", code + own, [[0]])["calls"][0]["returned"] == 1232


def test_use_strict_still_counts():
    code = '"use strict";\nvar orangesRotting = () => (undeclared = 1);'
    assert "undeclared is not defined" in called("javascript", "leetcode-994", code, [[0]])["error"]


@pytest.mark.parametrize(
    ("header", "stopped"), [("atcoder/absent", "inconclusive"), ("mine.h", "compile-error")]
)
def test_only_a_judges_own_header_may_be_missing(header, stopped):
    report = ran("cpp", f"#include <{header}>\nint main() {{}}")
    assert report["stopped"] == stopped
    assert header in report["error"]


def test_a_missing_compiler_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(MazeError, match="install a JDK"), runner(LANGUAGES["java"], None, ""):
        pass


@pytest.mark.parametrize(
    ("complaint", "status", "expected"),
    [
        ("noise", 0, {}),
        ("", -11, {"cause": "-11"}),
        ("", 0xC0000094, {"error": "Arithmetic error: often a division by zero."}),
        ("no maze\n", 2, {"error": "It exited with status 2. no maze"}),
        ("what():  std::bad_alloc", -6, {"stopped": "memory-limit"}),
        (
            'Traceback (most recent call last):\n  File "a.py", line 9, in <module>\n'
            '  File "a.py", line 4, in f\n  File "/lib/heapq.py", line 70, in g\nKeyError: 3\n',
            1,
            {"error": "KeyError: 3", "cause": "KeyError", "line": 4},
        ),
        (
            'Exception in thread "main" java.util.NoSuchElementException\n'
            "\tat java.base/java.util.Scanner.next(Scanner.java:1594)\n"
            "\tat Main.read(Main.java:12)\n\tat Main.main(Main.java:5)\n",
            1,
            {"error": "NoSuchElementException", "line": 12},
        ),
    ],
)
def test_any_commands_failure_is_read(complaint, status, expected):
    report = failure_of({"output": "", "complaint": complaint, "status": status, "seconds": 0.1})
    assert report.items() >= expected.items()
    assert bool(status) == ("error" in report or "stopped" in report)


def test_the_line_ends_of_windows_are_no_part_of_the_output():
    raw = {"output": '\x1e1\r\n\x1e["f", null]\x1e', "status": 0}
    assert report_of(LANGUAGES["c"], PROBLEMS["rat"].signature, raw)["calls"][0]["printed"] == "1\n"


_PIECES = "\x1e", '["f",', "[", "]", "1", "{}", "\n", "solution.c:", ": error: ", "runtime error: "
_TEXTS = st.lists(st.sampled_from([*_PIECES, "compile-error", "9" * 5000])).map("".join)
_FIELDS = "output", "complaint", "status", "seconds", "stopped", "error", "cause", "line"


@given(
    st.sampled_from(list(LANGUAGES.values())),
    st.dictionaries(
        st.sampled_from(_FIELDS),
        _TEXTS | st.integers() | st.floats() | st.none() | st.lists(st.none()),
    ),
)
def test_nothing_that_a_run_leaves_makes_us_raise(language, raw):
    for report in (report_of(language, PROBLEMS["rat"].signature, raw), failure_of(raw)):
        assert isinstance(report["output"], str)
        assert isinstance(report["seconds"], float)
