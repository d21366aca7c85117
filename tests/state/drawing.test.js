// Strokes, sizes and ends, while Python is slow to answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Layout } from "../../web/views/layout.js";
import { Browser } from "./browser.js";

const OPEN = "S...\n....\n...E\n";

async function drawingOn(text, tool) {
  const tab = await (await new Browser().newTab()).paste(text);
  tab.session.pointer.take(tool);
  return tab;
}

function spotAt(tab, [row, column]) {
  const layout = new Layout(tab.answers.maze.value.shape, 1000, 100, 0); // levels side by side
  const [x, y] = [column + 0.5, row + 0.5];
  return { cell: layout.cellAt(x, y), x, y, layout };
}

/** Press on the first place, and move through the others. */
function press(tab, first, ...places) {
  const drag = tab.session.pointer.grab(spotAt(tab, first));
  for (const place of places) drag?.move(spotAt(tab, place));
  return drag;
}

const draw = (tab, ...places) => press(tab, ...places)?.end();
const undos = (tab) => tab.work.past.value.length;

function release(tab) {
  tab.link.release();
  return tab.idle();
}

test("undo takes back one gesture, however slow it is or however soon the next comes", async (t) => {
  const tab = await drawingOn(OPEN, "wall");
  const slow = press(tab, [1, 0]);
  await tab.idle();
  assert.equal(tab.session.playback.length.value, 0, "the search waits for the hand");
  const later = performance.now() + 60_000;
  t.mock.method(performance, "now", () => later);
  tab.link.held = true;
  slow.move(spotAt(tab, [1, 2]));
  slow.end();
  draw(tab, [0, 3]);
  draw(tab, [2, 0]);
  tab.session.drawing.undo();
  assert.equal((await release(tab)).text, "S..#\n###.\n...E\n");
  assert.ok(tab.session.playback.length.value);
  for (const text of ["S...\n###.\n...E\n", OPEN]) {
    tab.session.drawing.undo();
    assert.equal(tab.text, text);
  }
});

test("quick changes of size all count, and a refused one leaves its field", async () => {
  const tab = await drawingOn(OPEN, "wall");
  const { drawing } = tab.session;
  const shown = [];
  tab.link.held = true;
  draw(tab, [1, 1]);
  for (const rows of [4, 5, 6, 7, 8]) drawing.resize(1, rows);
  drawing.resize(0, 99_999_999);
  drawing.resize(2, 6);
  drawing.size.subscribe(([, rows, columns]) => shown.push(`${rows}×${columns}`));
  await release(tab);
  assert.deepEqual([...new Set(shown)], ["8×6"]);
  assert.deepEqual(drawing.size.value, [1, 8, 6]);
  assert.deepEqual(tab.answer.maze.shape, [1, 8, 6]);
  assert.equal(tab.text.split("\n")[1], ".#....");
  assert.equal(tab.notices.length, 1, "the refusal outlasts the change that followed it");
});

test("a stroke never lands on a maze that has changed under it", async () => {
  const tab = await drawingOn(OPEN, "wall");
  tab.link.held = true;
  tab.session.drawing.resize(2, 5);
  draw(tab, [1, 1]);
  assert.doesNotMatch((await release(tab)).text, /#/);
  assert.match(tab.notices[0], /changed its size/);

  tab.link.held = true;
  draw(tab, [1, 1]);
  await nextTurn();
  tab.session.pasting.typed("S.E", false);
  assert.equal((await release(tab)).text, "S.E");
  assert.match(tab.notices[0], /text changed/);
});

test("an end is written with a tool in hand, and is otherwise a what-if", async () => {
  const tab = await drawingOn(OPEN, "");
  draw(tab, [0, 0], [0, 1], [0, 2]);
  draw(tab, [2, 3], [2, 2]);
  await tab.idle();
  assert.deepEqual([tab.text, tab.overrides], [OPEN, ["Start at (0, 2)", "Goal at (2, 2)"]]);
  for (const _ of "SE") tab.work.undo();
  await tab.idle();
  tab.session.pointer.take("erase");
  draw(tab, [0, 0], [0, 1]);
  tab.session.pointer.take("goal");
  draw(tab, [1, 1]);
  await tab.idle();
  assert.deepEqual([tab.text, tab.overrides], [".S..\n.E..\n....\n", []]);
  await tab.paste(OPEN, { selectAll: true });
  assert.equal(tab.session.pointer.tool.value, "", "another maze puts the tool down");
});

test("what cannot be done says why, and is nothing to undo", async () => {
  const thin = "Level 0\n+-+-+\n|S  |\n+-+-+\n\nLevel 1\n+-+-+\n|  E|\n+-+-+\n";
  for (const [text, tool, columns, why] of [
    ["S#E", "", [0, 1], /start cannot stand on a wall/],
    ["S#E", "", [0, 1, 2], /cannot share a cell/],
    ["S#E", "goal", [0], /cannot share a cell/],
    ["S.EE", "goal", [2, 3], /a goal there already/],
    ["S#E", "wall", [2, 5], /goal cannot leave the maze/],
    ["S#E", "wall", [3], /outside the maze/],
    ["S#E", "wall", [0], /start/],
    ["S.E", "piece", [1], /Choose a piece/],
    [thin, "stairs", [3], /this is the last/],
  ]) {
    const tab = await drawingOn(text, tool);
    const before = undos(tab);
    draw(tab, ...columns.map((column) => [0, column]));
    await tab.idle();
    assert.match(tab.notices.join(), why);
    assert.deepEqual([tab.text, undos(tab)], [text, before]);
  }

  const tab = await drawingOn("S#E", "wall");
  const before = undos(tab);
  draw(tab, [0, 1]);
  assert.equal(undos(await tab.idle()), before);
  tab.session.pasting.typed("S#E?", false);
  draw(await tab.idle(), [0, 1]);
  assert.match(tab.notices.join(), /does not read as a maze/);
});

test("an offer of another format draws the whole gesture, and keeps the tool", async () => {
  const tab = await drawingOn("1 1 5\nS...E\n\n0 0 0\n", "cost");
  const drag = press(tab, [0, 1]);
  assert.deepEqual((await tab.idle()).notices, []);
  drag.move(spotAt(tab, [0, 3]));
  drag.end();
  await tab.idle();
  await tab.press(tab.session.notices.shown.value.edit.actions[0].label);
  assert.deepEqual([...tab.answer.maze.costs], [1, 5, 5, 5, 1]);
  assert.equal(tab.session.pointer.tool.value, "cost");
});

test("a finger that begins a pinch draws nothing", async () => {
  for (const tool of ["wall", "start"]) {
    const tab = await drawingOn(OPEN, tool);
    const drag = tab.session.pointer.grab(spotAt(tab, [1, 1]), true);
    drag.cancel();
    drag.end();
    assert.equal((await tab.idle()).text, OPEN);
  }
});

test("the text as it came stays in the history, beside what was drawn on it", async () => {
  const tab = await drawingOn(OPEN, "wall");
  for (const column of [1, 2]) {
    draw(tab, [1, column]);
    await tab.idle();
  }
  const { drafts } = tab.session;
  const kept = await Promise.all((await drafts.list()).map(({ id }) => drafts.get(id)));
  assert.deepEqual(
    kept.map(({ doc }) => doc.text),
    ["S...\n.##.\n...E\n", OPEN],
  );
});

test("a brush paints over many goals, and drags none", async () => {
  const tab = await drawingOn("SEEE\n...E\n", "wall");
  draw(tab, [0, 1], [0, 2]);
  assert.equal((await tab.idle()).text, "S##E\n...E\n");
});
