// Every setting has an owner, and one question has one answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { matching } from "../../web/state/judging.js";
import { Browser, HOME, linkTo } from "./browser.js";
import { catalog, uninstall } from "./python.js";
import { CORNERS, DUNGEON, DUNGEON_VERDICTS, GRID, OTHER } from "./samples.js";

const fresh = async (text = GRID, options = {}) =>
  (await new Browser().newTab("", options)).paste(text);

test("a pasted maze inherits nothing, and the view and the program stay", async () => {
  const tab = await fresh();
  tab.work.edit({ moves: "corner-cutting", flip: true, start: [0, 1, 1], problem: "rat" });
  tab.work.setView({ speed: 4, algorithm: "astar" });
  tab.session.checking.write("print(1)", true);
  await tab.paste(DUNGEON);
  assert.deepEqual(tab.answer.verdicts, DUNGEON_VERDICTS);
  assert.equal(tab.answer.judged, DUNGEON_VERDICTS.join("\n"));
  assert.deepEqual(tab.overrides, ["A*"]);
  assert.deepEqual([tab.work.view.value.speed, tab.work.program.value.code], [4, "print(1)"]);
});

test("a solver that came with a maze leaves with it, also after a reload", async () => {
  const tab = await fresh();
  tab.work.openExample("Wall follower");
  await (await tab.reload()).paste(DUNGEON);
  assert.equal(tab.answers.run.value.name, "bfs");
  await tab.follow(await linkTo({ text: GRID, algorithm: "greedy", moves: "diagonal" }));
  await tab.paste(OTHER);
  assert.deepEqual(tab.overrides, []);
});

test("undo brings a maze back with its solver, and an example leaves the user's", async () => {
  const tab = await fresh();
  const algorithm = () => tab.work.view.value.algorithm;
  tab.work.openExample("Wall follower");
  await tab.paste(OTHER);
  tab.work.undo();
  assert.equal(algorithm(), "lesson-robot");
  tab.work.setView({ algorithm: "astar" });
  tab.work.openExample("Terrain costs");
  assert.equal(algorithm(), "astar");
});

test("the user's solver returns after a maze that brought its own", async () => {
  const tab = await fresh();
  tab.work.setView({ algorithm: "astar" });
  tab.work.openExample("Wall follower");
  assert.equal((await tab.reload()).answers.run.value.name, "lesson-robot");
  assert.equal((await tab.paste(OTHER)).answers.run.value.name, "astar");
});

test("moved ends that are left with their case can be had back", async () => {
  const tab = await fresh(DUNGEON);
  tab.work.edit({ start: [0, 1, 1] });
  tab.session.pointer.watchCase(1);
  assert.deepEqual((await tab.idle()).answer.verdicts, DUNGEON_VERDICTS);
  await tab.press("Back to the ends I moved");
  assert.deepEqual([tab.answer.watched, tab.overrides], [0, ["Start at (1, 1)"]]);
});

test("strokes that wait for Python do not land in another case", async () => {
  const text = `${GRID}\n${OTHER}`;
  const tab = await fresh(text);
  tab.link.held = true;
  const pen = tab.session.drawing.pen();
  for (const cell of [1, 9]) pen.add(["start", cell, 0]);
  pen.lift();
  tab.session.pointer.watchCase(1);
  tab.link.release();
  assert.equal((await tab.idle()).text, text);
});

test("the user's solver gives way where it does not apply", async () => {
  const tab = await fresh();
  tab.work.setView({ algorithm: "wall-left" });
  await tab.paste("2 1 2\nS.\n\n#E\n\n0 0 0\n");
  assert.equal(tab.headline, "Escaped in 2 minute(s).");
  assert.match(tab.answers.run.value.answer.notes[0], /^Wall follower: left hand does not apply/);
  assert.equal(tab.session.playback.length.value, 7);
});

test("undo takes back the maze, and nothing else", async () => {
  const tab = await fresh();
  tab.work.openExample("Path Finder");
  tab.work.edit({ start: [0, 2, 0] });
  tab.work.setView({ algorithm: "astar", panel: "race" });
  tab.session.checking.write("mine", true);
  for (const text of [tab.text, GRID]) {
    tab.work.undo();
    const { start, algorithm, panel, code } = tab.work.doc.value;
    assert.deepEqual(
      [tab.text, start, algorithm, panel, code],
      [text, null, "astar", "race", "mine"],
    );
  }
});

test("a second maze opens, or becomes another case", async () => {
  for (const [first, second, verdicts] of [
    [GRID, OTHER, ["Solved in 5 steps.", "Solved in 8 steps."]],
    [DUNGEON, DUNGEON, [...DUNGEON_VERDICTS, ...DUNGEON_VERDICTS]],
    [DUNGEON, "1 1 2\nSE\n", [...DUNGEON_VERDICTS, "Escaped in 1 minute(s)."]],
    [DUNGEON, OTHER, [...DUNGEON_VERDICTS, "Escaped in 8 minute(s)."]],
    ["[[0, 0], [1, 0]]", "[[0, 0, 0], [1, 1, 0]]", ["Solved in 2 steps.", "Solved in 3 steps."]],
  ]) {
    const tab = await (await fresh(first)).paste(second);
    assert.equal(tab.text, second);
    await tab.press("Add it as another case instead");
    assert.deepEqual(tab.answer.verdicts, verdicts);
  }
});

test("mazes that cannot share a text say so, and can still be inserted", async () => {
  const tab = await (await fresh()).paste("+-+-+\n|S E|\n+-+-+");
  await tab.press("Add it as another case instead");
  assert.match(tab.notices[0], /too differently/);
  await tab.press("Insert it at the cursor");
  assert.equal(tab.text, `${GRID}+-+-+\n|S E|\n+-+-+`);
});

test("a short paste replaces an example; a row, or the box's own text, is an edit", async () => {
  const tab = await fresh("S.#\n#.E");
  assert.equal(tab.headline, "Solved in 3 steps.");
  await tab.paste("\n...");
  tab.session.pasting.copied("\n...\n###");
  await tab.paste("\n...\n###");
  assert.equal(tab.text, "S.#\n#.E\n...\n...\n###");
});

test("a pasted link opens, even bracketed and wrapped", async () => {
  const link = HOME + (await linkTo({ text: CORNERS, moves: "corner-cutting" }));
  const tab = await (await fresh()).paste(`<${link.slice(0, 50)}\n${link.slice(50)}>\n`);
  assert.equal(tab.headline, "Solved in 1 step.");
  assert.equal((await tab.press("Back to my draft")).text, GRID);
  assert.equal((await tab.paste(`Look at this: ${link} thanks`)).text, CORNERS);
});

test("a paste past the limit never enters the document", async () => {
  const tab = await (await fresh()).paste(".".repeat(70_000_000));
  assert.deepEqual(
    [tab.text, tab.notices],
    [GRID, ["That text is too large: the limit is 64 MB."]],
  );
});

test("the problem sets the moves for the headline and the judge alike", async () => {
  const tab = await fresh(CORNERS);
  tab.work.edit({ moves: "right-down", flip: true });
  tab.session.judging.choose("leetcode-1091");
  await tab.idle();
  assert.deepEqual(
    [tab.headline, tab.answer.judged],
    ["Solved in 1 step. The answer is 2 cells.", "2"],
  );
  assert.equal(tab.session.checking.exercise.value.name, "leetcode-1091");
});

test("moving an end asks another question, and leaves the judge's output alone", async () => {
  const tab = await fresh(DUNGEON);
  tab.work.edit({ start: [0, 1, 1] });
  await tab.idle();
  assert.deepEqual(tab.answer.verdicts, ["Solved in 0 steps.", DUNGEON_VERDICTS[1]]);
  assert.equal(tab.answer.judged, DUNGEON_VERDICTS.join("\n"));
  assert.deepEqual(tab.overrides, ["Start at (1, 1)"]);
});

test("a failing case brings its problem, and takes it away again", async () => {
  const tab = await fresh();
  const { judging, checking, replaying } = tab.session;
  tab.work.setView({ panel: "check" });
  judging.choose("leetcode-1091");
  checking.write("class Solution:\n  def shortestPathBinaryMatrix(self, grid): return -1", true);
  await checking.run();
  await replaying.watchFailure();
  assert.equal(replaying.replay.value.outcome, "Your program gives -1 – but the answer is 1");
  await tab.paste(CORNERS, { selectAll: true });
  assert.match(tab.headline, /^Unreachable/);
  assert.equal(checking.exercise.value.name, "leetcode-1091");
});

test("the last problem is offered for a maze that is its input, and never applied", async () => {
  const tab = await fresh("[[0, 0], [0, 0]]");
  const { judging } = tab.session;
  judging.choose("leetcode-1091");
  await tab.paste(GRID);
  assert.deepEqual(judging.suggestions.value, []);
  await tab.paste(CORNERS);
  assert.match(tab.headline, /^Unreachable/);
  assert.equal(judging.suggestions.value[0].name, "leetcode-1091");
});

test("on a plain maze, a program is checked as the problem whose function it has", async () => {
  const tab = await fresh();
  const { checking } = tab.session;
  tab.work.setView({ panel: "check" });
  const code = `class Solution:
  def orangesRotting(self, grid):
    return deepcopy(pow(2, 3, 5)) + len(string.ascii_lowercase) + bisect.bisect_left([0], 1)`;
  checking.write(code, true);
  await checking.run();
  const { exercise, got } = checking.finding.value;
  assert.deepEqual([exercise, got], ["leetcode-994", "30\n"]);
});

test("a script that prints on any input is not blamed for a problem that nobody chose", async () => {
  const tab = await fresh();
  const { checking, judging } = tab.session;
  tab.work.setView({ panel: "check" });
  checking.write("import sys\nprint(len(sys.stdin.read().split()))", true);
  await checking.run();
  assert.equal(checking.finding.value.verdict, "wrong-answer");
  assert.equal(checking.doubtsGuess.value, true);

  judging.choose("baekjoon-2178");
  await tab.paste("2 2\n11\n01"); // which leaves the Problem behind
  await checking.run();
  assert.deepEqual([checking.guessed.value, checking.doubtsGuess.value], [true, false]);

  judging.choose("baekjoon-2206");
  await tab.paste("2 3\n110\n011"); // which has that layout, but a wall at each end
  await checking.run();
  assert.equal(checking.doubtsGuess.value, true);
});

test("typing during a check or after it changes neither its problem nor its question", async () => {
  const tab = await fresh("2 2\n11\n11");
  const { checking } = tab.session;
  tab.work.setView({ panel: "check" });
  const code = "rows, columns = map(int, input().split())\nprint(rows + columns - 1)";
  checking.write(code, true);
  const stop = checking.progress.subscribe((progress) => {
    if (progress?.job) checking.write(`${code} # a note`, false);
  });
  await checking.run();
  stop();
  assert.deepEqual(
    [checking.finding.value.exercise, checking.outdated.value],
    ["baekjoon-2178", true],
  );

  checking.write("print(1 / 0)", true);
  await checking.run();
  checking.write("print(1 / 0) # a note", false);
  assert.equal(checking.doubtsGuess.value, true);
});

test("a script finds its input at /dev/stdin, and is told that no other file has it", async () => {
  const tab = await fresh("2 2\n11\n01");
  const { checking, judging, replaying } = tab.session;
  tab.work.setView({ panel: "check" });
  judging.choose("baekjoon-2178");
  for (const [file, said] of [
    ["/dev/stdin", /gives 3 – which is right/],
    ["input.txt", /read it from sys.stdin/],
  ]) {
    checking.write(`print(open("${file}").read().count("1"))`, true);
    await replaying.record(false);
    assert.match(replaying.replay.value.outcome, said);
  }
});

test("a problem is found as students name it", () => {
  for (const [query, ...names] of [
    ["Shortest Path in a Grid with Obstacles Elimination", "leetcode-1293"],
    ["1926. Nearest Exit from Entrance in Maze", "leetcode-1926"],
    ["BOJ2206", "baekjoon-2206"],
    ["lc 994", "leetcode-994"],
    ["abc184e", "atcoder-abc184-e"],
    ["https://www.acmicpc.net/problem/2178", "baekjoon-2178"],
    ["https://leetcode.com/problems/rotting-oranges/description/?envType=x", "leetcode-994"],
    ["https://atcoder.jp/contests/abc007/tasks/abc007_3", "atcoder-abc007-c"],
    ["cses.fi/problemset/task/1194/", "cses-monsters"],
    ["https://school.programmers.co.kr/learn/courses/30/lessons/1844", "programmers-1844"],
    ["https://www.acmicpc.net/problem/7569"],
  ]) {
    const found = matching(catalog.problems, query).map(({ name }) => name);
    assert.deepEqual(found, names, query);
  }
});

test("a replay's picture is the maze that the program is given", async () => {
  const matrix = "[[0, 0], [1, 0]]";
  for (const [exercise, fields, shown] of [
    ["leetcode-1091", { text: matrix }, matrix],
    ["leetcode-1091", { text: matrix, start: [0, 0, 1] }, "grid = [[0, 0],\n        [1, 0]]\n"],
    ["dungeon", { text: "A.\nXB" }, "1 2 2\nS.\n#E\n\n0 0 0\n"],
  ]) {
    const tab = await fresh();
    tab.work.open({ ...fields, exercise, code: "pass", panel: "check" });
    await tab.session.replaying.record(false);
    const { problem, misfit, maze } = tab.answers.opened.value;
    assert.deepEqual([tab.text, problem, misfit, maze.start], [shown, exercise, "", 0]);
    assert.ok(tab.session.replaying.replay.value);
  }
});

test("a link shows no other maze while Python starts", async () => {
  const tab = await new Browser().newTab(await linkTo({ text: GRID }));
  await tab.reload({ held: true });
  assert.deepEqual([tab.text, tab.answers.opened.value], [GRID, null]);
});

test("a slow file does not replace what was pasted meanwhile", async () => {
  const tab = await fresh();
  const opening = tab.session.files.open([new File([DUNGEON], "late.in")]);
  await tab.paste(OTHER);
  await opening;
  assert.equal(tab.text, OTHER);
});

test("a package downloads when a file needs it, and holds nothing else up", async () => {
  uninstall("chardet");
  const tab = await fresh();
  const { getPackage } = tab.link;
  let arrive;
  const asked = new Promise((resolve) => {
    tab.link.getPackage = (name) =>
      new Promise((deliver) => {
        arrive = () => deliver(getPackage(name));
        resolve(name);
      });
  });
  const first = tab.session.files.open([new File([GRID], "first.txt")]);
  assert.equal(await asked, "chardet");
  await tab.paste(DUNGEON);
  assert.deepEqual(tab.answer.verdicts, DUNGEON_VERDICTS);
  tab.link.getPackage = getPackage;
  await tab.session.files.open([new File([OTHER], "second.txt")]);
  arrive();
  await first;
  await tab.idle();
  assert.deepEqual([tab.text, tab.notices], [OTHER, []]);
});

test("a file can be read in another encoding until its text changes", async () => {
  const tab = await fresh();
  const { files } = tab.session;
  await files.open([new File([Buffer.from("96c098480a532e45", "hex")], "maze.txt")]);
  await files.rereadText("Shift-JIS");
  assert.deepEqual([tab.text, files.textFile.value.encoding], ["迷路\nS.E", "Shift-JIS"]);
  await files.rereadText("UTF-8");
  assert.deepEqual(tab.notices, ["maze.txt: This is not valid UTF-8 text."]);
  await tab.paste(OTHER, { selectAll: true });
  assert.equal(files.textFile.value, null);
});

test("a text crosses to Python once", async () => {
  const tab = await fresh();
  tab.work.edit({ moves: "diagonal" });
  await tab.idle();
  const questions = tab.link.requests.flatMap(({ request }) => request.question ?? []);
  assert.equal(questions.length, 6); // twice: the answer, its search and its likely problems
  assert.deepEqual(
    questions.flatMap(({ text }) => text ?? []),
    [GRID],
  );
});

test("the race gives its rows one by one, stops, and goes on", async () => {
  const tab = await fresh();
  const { racing } = tab.session;
  const rows = () => Object.keys(racing.table.peek()?.rows ?? {}).length;
  const stop = racing.table.subscribe((table) => {
    if (table?.running && rows() === 3) queueMicrotask(() => tab.answers.stop());
  });
  tab.work.setView({ panel: "race" });
  await tab.idle();
  stop();
  assert.deepEqual([rows(), racing.table.value.running], [3, ""]);
  racing.run();
  await tab.idle();
  assert.equal(rows(), 18);
  assert.match(racing.csv(), /^algorithm,outcome,.*\nbfs,solved,5,5,6,1,0\n(.*\n){17}$/);
});
