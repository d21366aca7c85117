// Random sequences of what users do, in two tabs, held to two rules:
//   1. a newly opened maze gets the answer that a clean page gives it;
//   2. everything that the user made can still be reached.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { BLANK, MAZE, overlaid, serialise } from "../../web/state/fields.js";
import { Browser, HOME, linkTo, Tab } from "./browser.js";
import { catalog } from "./python.js";
import { CORNERS, DUNGEON, DUNGEON_VERDICTS, GRID, OTHER } from "./samples.js";

const RUNS = process.env.MAZEWALK_QUICK ? 10 : 80;
const TEXTS = [
  GRID,
  OTHER,
  CORNERS,
  DUNGEON,
  "0 0 1\n1 0 1\n1 0 0\n",
  "1 1 2\nS.\n0 0 0\n",
  "S?\n.E",
];
const SENT = [
  { text: GRID, flip: true, algorithm: "wall-left" },
  { text: GRID, goal: [0, 0, 1], speed: 4, code: "theirs" },
  { text: CORNERS, moves: "corner-cutting", panel: "race" },
  { text: CORNERS, problem: "leetcode-1091", panel: "check" },
  { text: OTHER, solver: "their_solver()", algorithm: "mine", title: "Week 1", tests: true },
  { text: "a.S.A.E\n", rules: ["keys"] },
  { text: DUNGEON, case: 1, isolate: 1, view: "3d" },
];
const SETTINGS = [
  { moves: "corner-cutting" },
  { moves: "right-down" },
  { flip: true },
  { assume: ["no-levels"] },
  { symbols: { "#": "open" } },
  { format: "grid" },
  { start: [0, 0, 1] },
  { goal: [0, 0, 0] },
  { order: "RD" },
  { rules: ["break=1", "turn=2"] },
];
const VIEWS = [
  ...["", "wall-left", "dfs-stack"].map((algorithm) => ({ algorithm })),
  ...["", "code", "check", "make"].map((panel) => ({ panel })),
  { speed: 15 },
];

/** The last maze of every run: the corpus's thirteen dungeons, where there is a corpus. */
const FINALE = (() => {
  const path = `${process.env.MAZEWALK_CORPUS}/dungeon/uva532_13cases.in`;
  if (!existsSync(path)) return { text: DUNGEON, verdicts: DUNGEON_VERDICTS };
  const table = readFileSync(`${process.env.MAZEWALK_CORPUS}/expected.tsv`, "utf8");
  const steps = /^dungeon\/uva532_13cases.in\t\t(.*)\t/m.exec(table)[1].split(" ");
  const verdict = (one) => (one === "unreachable" ? "Trapped!" : `Escaped in ${one} minute(s).`);
  return { text: readFileSync(path, "utf8"), verdicts: steps.map(verdict) };
})();

/** What makes one piece of work: the maze and its settings, but not which part is in view. */
const mazeOf = (doc) => JSON.stringify({ ...overlaid(MAZE, doc), case: 0, isolate: 0 });

const cleanAnswers = new Map();
async function cleanAnswer(fields) {
  const key = JSON.stringify(overlaid(MAZE, { ...fields, name: "" }));
  if (!cleanAnswers.has(key)) {
    // An embedded page has no storage, and so cannot disturb the browser under test.
    const tab = await new Tab({}, await linkTo(JSON.parse(key)), { query: "?embed" }).load();
    cleanAnswers.set(key, tab.answer);
  }
  return cleanAnswers.get(key);
}

/** What the user has made, and would miss. It knows nothing of the history's entries. */
class Model {
  mazes = new Set();
  programs = new Set();
  solvers = new Set();
  /** By tab: whether the user has brought or changed the maze that it shows. */
  made = [false, false];

  /** The user is done with a maze, as it then stood. */
  leave(which, doc) {
    const isExample = catalog.examples.some(({ text }) => text === doc.text);
    if (this.made[which] && !isExample) this.mazes.add(mazeOf(doc));
  }
}

/**
 * `act` gives the fields of the maze that it opens, if it opens one. In a hurry, the next action
 * follows before Python or the storage has answered.
 */
const action = (name, input, act, { makes = false } = {}) =>
  fc.tuple(fc.nat(1), input, fc.boolean()).map(([which, value, hurried]) => ({
    check: () => true,
    toString: () =>
      `tab ${which}: ${name} ${JSON.stringify(value)}${hurried ? ", in a hurry" : ""}`,
    async run(model, tabs) {
      const tab = tabs[which];
      const [{ work }, before, { id }] = [tab, tab.work.doc.peek(), tab.work.maze.peek()];
      const opened = await act(tab, value);
      if (work.maze.peek().id !== id) {
        model.leave(which, before);
        model.made[which] = false;
      }
      model.made[which] ||= makes;
      const { code } = tab.work.program.peek();
      if (code) model.programs.add(code);
      const { solver } = tab.work.solver.peek();
      if (solver) model.solvers.add(solver);
      if (hurried) return;
      await tab.idle();
      if (opened) assert.deepEqual(tab.answer, await cleanAnswer(opened));
    },
  }));
const making = (name, input, act) => action(name, input, act, { makes: true });
const one = (list) => fc.constantFrom(...list);

const ACTIONS = [
  making("paste over", one(TEXTS), (tab, text) => {
    tab.session.pasting.paste(text, { before: "", after: "" });
    return { text };
  }),
  making("paste at the end", one(TEXTS), async (tab, text) => {
    await tab.paste(text);
    return { text };
  }),
  making("open a file", one(TEXTS), async (tab, text) => {
    await tab.session.files.open([new File([text], "maze.txt")]);
    return { text };
  }),
  making("open a saved file", one(SENT), async (tab, fields) => {
    const json = serialise({ doc: { ...BLANK, ...fields }, step: 1 });
    await tab.session.files.open([new File([json], "maze.mazewalk")]);
    return fields;
  }),
  making("generate", fc.nat(3), async (tab, seed) => {
    tab.session.generating.amend({ seed, size: [1, 3, 3] });
    await tab.session.generating.generate(false);
    return { text: tab.text };
  }),
  making("begin a blank maze", fc.boolean(), async (tab, thin) => {
    await tab.session.drawing.openBlank([1, 2, 3], thin);
    return { text: tab.text };
  }),
  action("open an example", fc.nat(catalog.examples.length - 1), (tab, at) => {
    const { title, text, options, rules } = catalog.examples[at];
    tab.work.openExample(title);
    return { text, rules, ...options };
  }),
  action("follow a link", one(SENT), async (tab, fields) => {
    await tab.follow(await linkTo(fields));
    return fields;
  }),
  action("paste a link", one(SENT), async (tab, fields) => {
    await tab.paste(HOME + (await linkTo(fields)));
    return fields;
  }),
  action("go", one([-1, 1]), async (tab, by) => (await tab.go(by)).work.doc.peek()),
  action("open earlier work", fc.nat(5), async (tab, at) => {
    const earlier = (await tab.history())[at];
    if (earlier) await tab.session.navigation.openDraft(earlier.id);
    return earlier;
  }),
  making("type", one([".", "\n..", "#"]), (tab, more) =>
    tab.session.pasting.typed(tab.text + more, false),
  ),
  making("set", one(SETTINGS), (tab, patch) => tab.work.edit(patch)),
  making("choose", one(["", "rat", "dungeon", "leetcode-1091"]), (tab, name) =>
    tab.session.judging.choose(name),
  ),
  action("view", one(VIEWS), (tab, patch) => tab.work.setView(patch)),
  action("pause", fc.nat(5), (tab, step) => tab.session.playback.jumpTo(step)),
  action("write a program", fc.nat(99), (tab, number) =>
    tab.session.checking.write(`print(${number})`, true),
  ),
  action("write a solver", fc.nat(99), ({ session }, number) => {
    session.mine.write(`def solve(grid): return [${number}]`, true);
    session.mine.typedAt = Number.NEGATIVE_INFINITY; // no more keys follow
  }),
  action("undo or redo", one(["undo", "redo"]), ({ work }, way) => {
    const { code, panel, speed } = work.doc.peek();
    work[way]();
    assert.deepEqual(work.doc.peek(), { ...work.doc.peek(), code, panel, speed });
  }),
  action("reload", fc.constant(""), async (tab) => {
    const before = tab.work.doc.peek();
    await tab.reload();
    assert.deepEqual(tab.work.doc.peek(), before);
    return before;
  }),
];

test("nothing carries over, and nothing is lost", async () => {
  const plays = fc.commands(ACTIONS, { maxCommands: 30, size: "max" });
  const property = fc.asyncProperty(plays, async (commands) => {
    const browser = new Browser();
    const [model, tabs] = [new Model(), [await browser.newTab(), await browser.newTab()]];
    await fc.asyncModelRun(() => ({ model, real: tabs }), commands);
    for (const [which, tab] of tabs.entries()) model.leave(which, tab.work.doc.peek());
    await tabs[0].paste(FINALE.text);
    assert.deepEqual(tabs[0].answer.verdicts, FINALE.verdicts);
    assert.equal(tabs[0].answer.judged, FINALE.verdicts.join("\n"));
    for (const tab of tabs) tab.close();

    const history = await (await browser.newTab()).history();
    const lost = (made, kept) => [...made].filter((one) => !history.map(kept).includes(one));
    assert.deepEqual(lost(model.mazes, mazeOf), []);
    assert.deepEqual(
      lost(model.programs, ({ code }) => code),
      [],
    );
    assert.deepEqual(
      lost(model.solvers, ({ solver }) => solver),
      [],
    );
  });
  await fc.assert(property, { seed: 11, numRuns: RUNS });
});
