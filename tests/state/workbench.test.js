// The user's own solver, stepping by line, and homework.
import assert from "node:assert/strict";
import { test } from "node:test";
import { grownBy } from "../../web/state/call-tree.js";
import { soundTrace } from "../../web/state/distrust.js";
import { lineSentence } from "../../web/state/narration.js";
import { sceneOf } from "../../web/state/scene.js";
import { Browser, linkTo } from "./browser.js";
import { DUNGEON, GRID, OTHER } from "./samples.js";

const FORK = "S..\n.#.\n##E";
const RECURSIVE = `def solve(maze, start, goal):
    seen = set()
    def go(x, y):
        if x > 2 or y > 2 or maze[x][y]:
            return None
        seen.add((x, y))
        print("at", x, y)
        if (x, y) == goal:
            return [goal]
        rest = go(x + 1, y) or go(x, y + 1)
        return rest and [(x, y)] + rest
    return go(*start)
`;

function write(tab, code, replaces = true) {
  tab.session.mine.write(code, replaces);
  tab.session.mine.typedAt = Number.NEGATIVE_INFINITY; // no more keys follow
  return tab.idle();
}

async function withOwnSolver(text = FORK, code = RECURSIVE) {
  const tab = await (await new Browser().newTab()).paste(text);
  tab.session.stepping.openCode();
  await write(tab, code);
  tab.session.playback.jumpTo(0);
  return tab;
}

/** The line, and the call that it is in. */
function place({ session: { playback, stepping } }) {
  const lines = playback.lines.value;
  return [stepping.line.value, lines.call(lines.frame(playback.step.value)).label];
}

test("over passes a call, out leaves one, and each goes back the same way", async () => {
  const tab = await withOwnSolver();
  const { stepping } = tab.session;
  stepping.setLineBreaks([8]);
  stepping.toBreak(1);
  assert.deepEqual(place(tab), [8, "go(0, 0)"]);
  stepping.toBreak(1);
  assert.deepEqual(place(tab), [8, "go(1, 0)"]);
  stepping.clearBreaks();
  stepping.out(1);
  assert.deepEqual(place(tab), [10, "go(0, 0)"]);
  const { players, lines, step } = tab.session.playback;
  assert.equal(lineSentence(players.value[0], lines.value, step.value), "go(1, 0) returned None.");
  const back = step.value;
  stepping.over(1);
  assert.deepEqual(place(tab), [10, "go(0, 0)"]);
  assert.equal(lines.value.returned(step.value).label, "go(0, 1)");
  stepping.over(-1);
  assert.equal(step.value, back);
  assert.equal(lines.value.printed(back, 99), "at 0 0\nat 1 0\n");
  stepping.out(-1);
  assert.equal(place(tab)[0], 12);
});

test("a breakpoint on a cell stops where the program comes to it, and the overlay follows", async () => {
  const tab = await withOwnSolver();
  const { stepping, playback } = tab.session;
  const seen = () =>
    [...sceneOf(tab.session, 0).entries.now.keys()].filter(
      (cell) => sceneOf(tab.session, 0).entries.now[cell] >= 0,
    );
  stepping.toggleCellBreak(4);
  stepping.toBreak(1);
  assert.deepEqual(
    [place(tab), seen()],
    [
      [3, "go(1, 1)"],
      [0, 3],
    ],
  );
  const values = playback.lines.value.variables(playback.step.value);
  assert.equal(values.find(({ name }) => name === "goal").value, "(2, 2)");
  playback.jumpTo(playback.length.value);
  assert.deepEqual(seen(), [0, 1, 2, 3, 5, 8]);
});

test("the call tree has each call under its caller, and knows which failed", async () => {
  const { session } = await withOwnSolver();
  const nodes = session.stepping.tree.value;
  const told = nodes.map(({ label, caller, failed }) => [label, nodes[caller]?.label, failed]);
  assert.deepEqual(told, [
    ["go(0, 0)", undefined, false],
    ["go(1, 0)", "go(0, 0)", true],
    ["go(2, 0)", "go(1, 0)", true],
    ["go(1, 1)", "go(1, 0)", true],
    ["go(0, 1)", "go(0, 0)", false],
    ["go(1, 1)", "go(0, 1)", true],
    ["go(0, 2)", "go(0, 1)", false],
    ["go(1, 2)", "go(0, 2)", false],
    ["go(2, 2)", "go(1, 2)", false],
  ]);
  assert.deepEqual(
    nodes.map(({ column }) => column),
    [0, 1, 2, 1, 0, 1, 0, 0, 0],
  );
  assert.equal(grownBy(nodes, nodes[3].begin), 4);
});

test("changing the unit keeps the picture, and an old link keeps its event", async () => {
  const fields = { text: GRID, algorithm: "dfs-backtracking", panel: "code" };
  const tab = await new Browser().newTab(await linkTo(fields, 3));
  const { playback } = tab.session;
  assert.deepEqual([playback.lines.value, playback.step.value], [null, 3]);
  const looks = [...playback.players.value[0].looks];
  tab.work.setView({ unit: "lines" });
  await tab.idle();
  assert.ok(playback.step.value > 3);
  assert.deepEqual([...playback.players.value[0].looks], looks);
  const step = playback.step.value;
  assert.equal((await tab.reload()).session.playback.step.value, step);
});

test("a solver in a link runs nowhere until it is asked for", async () => {
  const code = { text: FORK, solver: RECURSIVE, algorithm: "mine", race: ["bfs", "mine"] };
  for (const more of [{}, { panel: "code" }, { panel: "race" }, { tests: true }]) {
    const tab = await new Browser().newTab(await linkTo({ ...code, ...more }));
    tab.answers.togglePlay();
    await write(tab, `${RECURSIVE} `, false);
    await tab.reload();
    assert.deepEqual([tab.sandbox.runs, tab.answers.held.value], [0, true]);
    tab.session.mine.allow();
    const [player] = (await tab.idle()).session.playback.players.value.slice(-1);
    assert.deepEqual([player.trace.name, player.trace.answer.steps], ["mine", 4]);
    await tab.follow(await linkTo({ ...code, solver: "print('another')" }));
    assert.equal(tab.answers.held.value, true);
  }
});

test("typing in another solver keeps the last one, and so does Reset", async () => {
  const tab = await withOwnSolver();
  const { solvers, mine } = tab.session;
  tab.work.setView({ algorithm: "astar" });
  const copy = `${solvers.named("astar").source}# mine`;
  await write(await tab.idle(), copy, false);
  assert.deepEqual([tab.headline, mine.originalTitle.value], ["Solved in 4 steps.", "A*"]);
  mine.reset();
  assert.equal(mine.code.value, solvers.named("astar").source);
  mine.bringBack();
  await tab.idle();
  assert.equal(mine.code.value, copy);
  assert.ok((await tab.history()).some(({ solver }) => solver === RECURSIVE));
});

test("homework hides the route, tests each case, and gives out none of the teacher's code", async () => {
  const tab = await withOwnSolver(DUNGEON, "def solve(grid): return None");
  tab.work.edit({ title: "Week 1", hideRoute: true, tests: true, starter: "# yours" });
  await tab.idle();
  const { homework, solvers } = tab.session;
  assert.deepEqual(
    homework.marks.value.map(({ passed }) => passed),
    [true, false],
  );
  assert.deepEqual(
    solvers.offered.value.map(({ name }) => name),
    ["mine"],
  );
  const student = await new Browser().newTab(await linkTo(homework.handout().doc));
  assert.deepEqual(
    [student.session.mine.code.value, sceneOf(student.session, 0).route],
    ["# yours", []],
  );
  student.session.pasting.typed(DUNGEON.replace("S##", "S.#"), false);
  assert.equal(student.session.homework.altered.value, true);
  student.session.homework.restoreMazes();
  assert.deepEqual([student.text, student.session.homework.altered.value], [DUNGEON, false]);
  await write(student, "def solve(grid): return 8");
  await student.paste(OTHER);
  assert.deepEqual(
    [student.session.homework.isSet.value, student.headline],
    [false, "It says 8 steps, which is right."],
  );
  await student.press("Set it for this maze");
  assert.equal(student.work.maze.value.title, "Week 1");
});

test("a student's reading or moves count as a change to the homework, and are restored", async () => {
  const tab = await withOwnSolver();
  tab.work.edit({ title: "Week 2", tests: true });
  const student = await new Browser().newTab(await linkTo(tab.session.homework.handout().doc));
  const { homework } = student.session;
  student.work.edit({ case: 0, order: "DRUL" });
  assert.equal(homework.altered.value, false);
  for (const change of [{ moves: "diagonal" }, { symbols: { "#": "open" } }]) {
    student.work.edit(change);
    assert.equal(homework.altered.value, true);
    homework.restoreMazes();
    const { moves, symbols, text } = student.work.maze.value;
    assert.deepEqual([moves, symbols, text, homework.altered.value], ["", {}, FORK, false]);
  }
});

test("breakpoints and the paused step are still there after Race or Check", async () => {
  const tab = await withOwnSolver();
  const { stepping, playback } = tab.session;
  stepping.setLineBreaks([8]);
  stepping.toBreak(1);
  stepping.toBreak(1);
  const step = playback.step.value;
  for (const panel of ["race", "check"]) {
    tab.work.setView({ panel });
    await tab.idle();
    stepping.openCode();
    await tab.idle();
    assert.deepEqual([stepping.lineBreaks.value, playback.step.value], [[8], step], panel);
  }
});

test("a check that is stopped says so, until the next one", async () => {
  const { checking } = (await withOwnSolver()).session;
  checking.write("print(1)", true);
  const running = checking.run();
  checking.stop();
  await running;
  assert.deepEqual([checking.stopped.value, checking.finding.value], [true, null]);
  await checking.run();
  checking.stop();
  assert.deepEqual([checking.stopped.value, checking.finding.value.code], [false, "print(1)"]);
});

test("a solver whose rivals were a lesson's gets others", async () => {
  const race = ["lesson-rat", "mine"];
  const tab = await new Browser().newTab(
    await linkTo({ text: FORK, solver: RECURSIVE, panel: "race", race }),
  );
  assert.deepEqual(
    tab.session.playback.players.value.map(({ trace }) => trace.name),
    ["bfs", "astar"],
  );
});

test("the call tree leaves with the recursion, but not with a slip in typing", async () => {
  const tab = await withOwnSolver();
  await write(tab, `${RECURSIVE}(`, false);
  assert.equal(tab.session.stepping.hasTree.value, true);
  await write(tab, "def solve(grid): return None");
  assert.equal(tab.session.stepping.hasTree.value, false);
});

test("a forged recording is refused", async () => {
  const { trace } = (await withOwnSolver()).session.playback.players.value[0];
  assert.equal(soundTrace(trace, 9).recording, trace.recording);
  for (const [field, at] of [
    ["touches", 1],
    ["frames", 0],
    ["calls", 0],
    ["changes", 2],
  ]) {
    const recording = { ...trace.recording, [field]: trace.recording[field].with(at, 9999) };
    assert.throws(() => soundTrace({ ...trace, recording }, 9), /tampered/, field);
  }
});
