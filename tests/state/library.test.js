// The library in its two pieces, and the shortcuts that Python takes as it starts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadPyodide } from "pyodide";
import { respond } from "../../web/runtime/respond.js";

const pyodide = await loadPyodide({ stdLibURL: "_build/first.zip" });
const bridge = pyodide.pyimport("mazewalk.bridge").Bridge();
const ask = (op, request, extras) => JSON.parse(respond(bridge, { op, request, ...extras }).json);
const zip = (name) => new Uint8Array(readFileSync(`_build/packages/${name}.zip`)).buffer;

test("the build's compiled patterns are used, and are those that Python would make", () => {
  const [kept, differing] = pyodide.runPython(`
import marshal, re, sitecustomize, _sre
assert re._compiler.compile.__module__ == "sitecustomize"
kept = marshal.loads(sitecustomize.loader.get_data(sitecustomize.PATTERNS))
untouched = {"__package__": "re"}
exec(re._compiler.__loader__.get_code("re._compiler"), untouched)
len(kept), sum(_sre.compile(key[0], *rest) != untouched["compile"](*key) for key, rest in kept.items())`);
  assert.ok(kept > 100);
  assert.equal(differing, 0);
});

test("a codec that is in the rest is asked for, and never called unknown", () => {
  pyodide.runPython(`
from mazewalk.bridge.packages import RestNeeded
try:
    b"a".decode("shift_jis")
except RestNeeded:
    pass
else:
    raise AssertionError("it was in the first piece")`);
});

test("the rest may be brought twice, and then a module that is nowhere is simply missing", () => {
  const request = { code: "int main() {}\n#include <cstdio>", accepted: "" };
  assert.deepEqual(ask("recognise", request), { missing: "rest" });
  for (const _ of [1, 2])
    assert.equal(
      ask("recognise", request, { packages: { rest: zip("rest") } }).value.language,
      "cpp",
    );
  assert.equal(pyodide.runPython('import fractions; str(fractions.Fraction("2/4"))'), "1/2");
  assert.equal(pyodide.runPython('b"\\x96\\xc0".decode("shift_jis")'), "迷");
  const data = new Uint8Array([0x96, 0xc0, 0x98, 0x48]);
  assert.deepEqual(ask("load_file", {}, { data }), { missing: "chardet" });
});

test("asyncio is not loaded at the start, and is the real one when a program imports it", () => {
  assert.equal(pyodide.runPython('import sys; "asyncio" in sys.modules'), false);
  assert.equal(pyodide.runPython("import asyncio.queues; asyncio.Queue(3).maxsize"), 3);
});
