"""The page's runtime for C, C++ and JavaScript, without the panel. Compiling is slow, so each
program does many things, and its input chooses one."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from support.site import SITE
from tasks.site import write_service_worker

EVERYWHERE = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)

OLD_CPP = r"""#include <iostream>
using namespace std;
int y1, next[3], size; char map[4][8];
struct Cell { int x; bool operator<(const Cell& other) { return x < other.x; } };
int depth(int n) { static volatile int at; if (n) at = depth(n - 1) + at; return at + 1; }
void hoard(int n) { volatile char local[9000000]; local[n] = 1; if (n) hoard(n - 1); local[0] = 1; }
main() {
  string what; int n; cin >> what >> n;
  vector<vector<int> > rows(2, vector<int>(3)); queue<int> waiting; long narrow = n;
  if (what == "old") {
    int seen[n][n] = {7}, more[n] = {0}; Cell cells[] = {{2}, {1}}; sort(cells, cells + 2);
    cin >> map[1] + 1; size += rows.size(); y1 = __gcd(12, -n * -2); memset(next, 0, sizeof next);
    try { cout << seen[0][0] << seen[1][1] << more[1] << cells[0].x; } catch (exception& e) {}
    cout << size << y1 << map[1] + 1 << (INT_MAX > 0) << ONLINE_JUDGE;
  }
  if (what == "array") cout << map[1][n];
  if (what == "vector") cout << rows[1][n];
  if (what == "string") cout << what[n];
  if (what == "empty") cout << waiting.front();
  if (what == "throw") cout << rows.at(n)[0];
  if (what == "depth") cout << depth(n);
  if (what == "locals") hoard(n);
  if (what == "long") cout << narrow * n;
  if (what == "int") cout << n * n;
  if (what == "memory") for (;;) rows.push_back(vector<int>(n));
  if (what == "print") for (;;) cout << what;
  while (what == "loop") {}
}"""
OLD_C = r"""#include <stdio.h>
#include <memory.h>
#include <assert.h>
#line 1 "solution.c"
int runs, table[5]; long far = 1e18;
main() {
  char line[20]; int *nowhere = 0; gets(line);
  long long n = atoi(line + 1);
  if (*line == 'i') return table[n];
  if (*line == 'd') return 6 / n;
  if (*line == 'n') return *nowhere;
  assert(*line != 'a');
  printf("%d", ++runs); fprintf(stderr, "note"); return n;
}"""
READERS = [
    'console.log(require("fs").readFileSync("/dev/stdin").toString().trim().split("\\n").join())',
    'import fs from "node:fs"\nfs.writeSync(1, fs.readFileSync(0, "utf8").replace("\\n", ","))',
    """const lines = []; require("readline").createInterface({ input: process.stdin })
       .on("line", (line) => lines.push(line)).on("close", () => console.log(lines.join()))""",
    """const rl = require("readline").createInterface(process.stdin, process.stdout);
       rl.question("", (a) => rl.question("", (b) => { console.log("%s,%s", a, b) }))""",
    """import { createInterface } from "readline"; const lines = [];
       for await (const line of createInterface({ input: process.stdin })) lines.push(line);
       await new Promise((done) => setTimeout(done, 9000)); console.log(lines.join())""",
    """text = ""; process.stdin.on("data", (chunk) => text += chunk).on("end", () => {
       process.stdout.write(text.replace("\\n", ",")); process.exit(); console.log("more") })""",
]


@pytest.fixture(scope="module")
def script():
    esbuild = SITE.parent / "node_modules/.bin/esbuild"
    bundle = subprocess.check_output(
        [esbuild, "--bundle", "programs.js"], cwd=SITE.parent / "tests/browser"
    )
    return f"() => {{ {bundle.decode()} }}"


class Programs:
    def __init__(self, page, script):
        self.page, self.script = page, script
        page.evaluate(script)

    def reload(self):
        self.page.reload()
        self.page.evaluate(self.script)

    def phase(self, after="known"):
        return self.page.evaluate(
            f"async () => (await programs.clang.{after}, programs.clang.status.value.phase)"
        )

    def run(self, suffix, source, input="", seconds=20):
        runtime = "javascript" if suffix == "js" else "clang"
        program = {"runtime": runtime, "file": f"solution.{suffix}", "source": source}
        job = {"program": program, "input": input, "seconds": seconds, "maxOutput": 1000}
        return self.page.evaluate("(job) => programs.run(job)", job)


@pytest.fixture
def programs(visit, server, script):
    server.refuse = lambda path: "/assets/wasm-" in path  # so that no Python starts
    return Programs(visit().page, script)


def has(result, words="", **fields):
    assert {name: result.get(name) for name in fields} == fields, result
    assert words in result.get("error", "") + result["complaint"], result


def test_cpp_compiles_as_at_a_judge_and_tells_faults_from_the_browsers_limits(programs):
    assert programs.phase("download()") == "ready"

    def run(input, **options):
        return programs.run("cpp", OLD_CPP, input, **options)

    has(run("old 4 ab"), output="700124ab11", status=0, doubt=None)
    has(run("array -1"), "index -1 ", cause="index", line=16)
    has(run("vector 3"), "index 3 is out of bounds for a vector of size 3", line=17)
    has(run("string -2"), "index -2 ", cause="index", line=18)
    has(run("empty 0"), cause="empty", line=19)
    has(run("int 65536"), "Line 24", output="0", status=0)
    has(run("locals 3"), status=0)
    for input, words in {
        "throw 2": "exception",
        "depth 1000000": "stack",
        "locals 9": "stack",
        "long 65536": "32 bits",
    }.items():
        has(run(input), words, stopped="inconclusive")
    has(run("memory 1000000"), stopped="memory-limit")
    has(run("print 0"), stopped="output-limit")
    programs.page.evaluate("void programs.compiling.subscribe((is) => { self.compiled ||= is })")
    has(run("loop 0", seconds=0.1), stopped="time-limit")
    has(run("old 4 ab"), output="700124ab11")
    assert not programs.page.evaluate("compiled")

    wrong = programs.run("cpp", "int main() {\n  return nothing;\n}")
    has(wrong, "undeclared identifier 'nothing'", stopped="compile-error", line=2)
    has(programs.run("cpp", "#include <ext/rope>"), "<ext/rope>", stopped="inconclusive")


@EVERYWHERE
def test_c_runs_from_a_fresh_state_even_where_storage_is_blocked(programs):
    programs.page.evaluate("void Object.defineProperty(self, 'caches', { get() { throw 0 } })")
    assert programs.phase("download()") == "ready"
    for _ in range(2):
        has(programs.run("c", OLD_C, "r3\n"), output="1", complaint="note", status=3)
    has(programs.run("c", OLD_C, "i-7\n"), "index -7 ", cause="index", line=5)
    for input, cause, line in [("d0", "division", 6), ("n", "null", 7), ("a", "assertion", 8)]:
        has(programs.run("c", OLD_C, input), cause=cause, line=line)
    assert "they have 32" in programs.run("c", OLD_C, "r0")["doubt"]
    has(programs.run("c", "int main() { int f() { return 0; } }"), stopped="inconclusive")
    has(programs.run("c", "int f() { int main() { return 0; }"), stopped="compile-error")


@EVERYWHERE
def test_javascript_runs_as_under_node(programs, browser):
    def run(source, **options):
        return programs.run("js", source, "a\nb\n", **options)

    for source in READERS:
        has(run(source), output="a,b\n", status=0)
    has(run("console.log([1, 'a'], { b: 2n }, -0)"), output="[ 1, 'a' ] { b: 2n } -0\n")
    leaky = """console.log(typeof runs, [].last); runs = 1; location = [runs]; name = location;
        Object.defineProperty(Array.prototype, "last", { value: name[0] }); Math.max = null"""
    for _ in range(2):
        has(run(leaky), output="undefined undefined\n", status=0)
    has(run("runs = 1; Math.max = null"), status=0)
    has(run("console.log(typeof runs, Math.max(1, 2))"), output="undefined 2\n")
    has(run("const grid = [];\n\ngrid[0][0]"), cause="TypeError", line=3)
    if browser.browser_type.name == "chromium":  # Firefox also logs it, which fails any visit
        has(run("(async () => {\n await 0;\n missing() })()"), cause="ReferenceError", line=3)
    has(run("\nrequire('fs').readFileSync('input.txt')"), "ENOENT", line=2)
    has(run("let a;\nlet a"), "SyntaxError", stopped="compile-error", line=2)
    has(run("(function down() { down() })()"), "stack", stopped="inconclusive")
    has(run("require('lodash')"), "lodash", stopped="inconclusive")
    has(run("for (;;) console.log(1)"), stopped="output-limit")
    has(run("for (;;);", seconds=0.1), stopped="time-limit")
    has(run("try { indexedDB.open('any') } catch { console.log('no') }"), output="no\n")


def test_discard_ends_what_runs_and_what_waits(programs):
    outcomes = programs.page.evaluate("""async () => {
      const program = { runtime: "javascript", file: "solution.js", source: "for (;;);" };
      const job = { program, input: "", seconds: 1000, maxOutput: 9 };
      const runs = [programs.run(job), programs.run(job)];
      setTimeout(() => programs.discard(), 300);
      return (await Promise.allSettled(runs)).map(({ status }) => status);
    }""")
    assert outcomes == ["rejected"] * 2
    has(programs.run("js", "console.log(1)"), output="1\n")


@pytest.mark.usefixtures("caching")
def test_clang_downloads_when_asked_and_outlives_updates(visit, server, script, tmp_path):
    page = visit().page
    expect(page.get_by_text("Ready, also offline")).to_be_visible()
    programs = Programs(page, script)
    assert programs.phase() == "absent" and not any("/clang/" in path for path in server.requests)
    sizes = [part.stat().st_size for part in (SITE / "clang").iterdir()]
    assert page.evaluate("programs.clang.size") == sum(sizes) and max(sizes) < 25_000_000
    page.evaluate("programs.clang.download(); programs.clang.cancel()")
    assert programs.phase() == "absent"
    server.refuse = lambda path: "/clang/" in path
    assert programs.phase("download()") == "failed"
    server.refuse = lambda path: False
    assert programs.phase("download()") == "ready"

    # The next release renames one part.
    server.folder = shutil.copytree(SITE, tmp_path / "next")
    part = min((server.folder / "clang").iterdir(), key=lambda part: part.stat().st_size)
    part.rename(part.with_name("new.bin"))
    index = server.folder / "index.html"
    index.write_text(index.read_text().replace(part.name, "new.bin"))
    write_service_worker(server.folder)
    page.evaluate("navigator.serviceWorker.getRegistration().then((it) => void it.update())")
    with page.expect_navigation():
        page.get_by_role("button", name="Update ready: reload").click()
    programs = Programs(page, script)
    assert programs.phase() == "absent" and page.evaluate("programs.clang.size") == min(sizes)
    assert not page.evaluate("(url) => caches.match(url).then(Boolean)", f"clang/{part.name}")
    assert programs.phase("download()") == "ready"

    server.stop()
    programs.reload()
    assert programs.phase() == "ready"
    has(programs.run("c", "int main() { return 4; }"), status=4)


def test_the_single_file_has_javascript_but_no_clang(visit, script):
    programs = Programs(visit((SITE / "mazewalk.html").as_uri()).page, script)
    assert programs.phase("download()") == "unavailable"
    has(programs.run("js", "console.log(1)"), output="1\n")
