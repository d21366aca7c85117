// Downloads that stall, fail or are cut short, and the copies that are kept of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Download } from "../../web/runtime/download.js";

const FILES = { rest: { url: "rest.zip", size: 4 } };
const text = (bytes) => new TextDecoder().decode(bytes);
const whole = async () => new Response("four");
const stalling = async (_, { signal }) => {
  const start = (stream) => {
    stream.enqueue(new Uint8Array(1));
    signal.onabort = () => stream.error(signal.reason);
  };
  return new Response(new ReadableStream({ start }));
};

/** Let up to 100 s go by. */
async function pass(t, isEnough) {
  for (let second = 0; second < 100; second++) {
    await nextTurn();
    if (isEnough()) return;
    t.mock.timers.tick(1000);
  }
}

for (const [fault, fetch] of Object.entries({
  stalls: stalling,
  "is cut short": async () => new Response("fo"),
  "is a sign-in page": async () => new Response("<html>Please sign in"),
  "is gone": async () => new Response("four", { status: 404 }),
}))
  test(`a file that ${fault} is reported, and its request goes on after a retry`, async (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const { mock } = t.mock.method(globalThis, "fetch", fetch);
    const download = new Download(FILES);
    const waiting = [download.file("rest"), download.file("rest")];
    await pass(t, () => download.stuck.value);
    assert.deepEqual([download.stuck.value, mock.callCount()], [true, 1]);
    mock.mockImplementation(whole);
    download.retry();
    assert.deepEqual((await Promise.all(waiting)).map(text), ["four", "four"]);
    assert.equal(download.stuck.value, false);
  });

test("a failed file is tried again unasked, and its notice stays until it has come", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { mock } = t.mock.method(globalThis, "fetch", async () => Response.error());
  const [download, notices] = [new Download(FILES), []];
  download.stuck.subscribe((stuck) => notices.push(stuck));
  const waiting = download.file("rest");
  await pass(t, () => mock.callCount() === 3);
  await download.eventually(async () => "another part");
  await nextTurn();
  assert.equal(mock.callCount(), 4);
  mock.mockImplementation(whole);
  await pass(t, () => !download.stuck.value);
  assert.deepEqual(notices, [false, true, false]);
  assert.equal(text(await waiting), "four");
});

test("a file is kept for the next worker, until it is released", async (t) => {
  const { mock } = t.mock.method(globalThis, "fetch", whole);
  const download = new Download(FILES);
  const first = await download.file("rest");
  structuredClone(first, { transfer: [first] });
  const second = download.file("rest");
  download.release();
  assert.deepEqual([text(await second), mock.callCount()], ["four", 1]);
  assert.deepEqual([text(await download.file("rest")), mock.callCount()], ["four", 2]);
});
