// The real package in the real Pyodide, behind a port like a worker's.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { parseWithBuffers } from "../../web/runtime/buffers.js";
import { Interpreter } from "../../web/runtime/interpreter.js";
import { Python } from "../../web/runtime/python.js";
import { respond } from "../../web/runtime/respond.js";

const pyodide = await loadPyodide({ stdLibURL: "_build/library.zip" });
const { Bridge } = pyodide.pyimport("mazewalk.bridge");

const first = respond(Bridge(), { op: "catalog", request: {} });
export const catalog = parseWithBuffers(first.json, first.buffers).value;

/** All tabs share one Python, so a test of downloading first takes the package away. */
export function uninstall(name) {
  pyodide.runPython(`
import sys
sys.path[:] = [path for path in sys.path if not path.endswith("/${name}.zip")]
for module in [module for module in sys.modules if module.split(".")[0] == "${name}"]:
    del sys.modules[module]`);
}

/** Runs users' code in this same Python, and counts the runs. */
export function openSandbox() {
  const bridge = Bridge();
  const ask = (op, request) => {
    sandbox.runs++;
    const { json, buffers } = respond(bridge, { op, request });
    return parseWithBuffers(json, buffers).value;
  };
  const sandbox = {
    runs: 0,
    warm() {},
    discard() {},
    run: async (job) => ask("run_program", { job }),
    solve: async (request) => ask("run_solver", request),
  };
  return sandbox;
}

/** While `link.held` is set, replies wait for `link.release()`. */
export function connectedPython() {
  const waiting = [];
  const link = {
    requests: [],
    held: false,
    getPackage: async (name) => new Uint8Array(readFileSync(`_build/packages/${name}.zip`)).buffer,
    release() {
      link.held = false;
      for (const reply of waiting.splice(0)) reply();
    },
  };
  link.python = new Python(
    async () => {
      let bridge = Bridge();
      const send = (data) => bridge && port.onmessage({ data });
      const port = {
        postMessage(message) {
          link.requests.push(message);
          const reply = () => setImmediate(() => bridge && send(respond(bridge, message)));
          queueMicrotask(() => send({ started: true }));
          if (link.held) waiting.push(reply);
          else reply();
        },
        terminate() {
          bridge?.destroy();
          bridge = null;
        },
      };
      setImmediate(() => send({ ready: true }));
      return new Interpreter({}, port);
    },
    { has: () => true, file: (name) => link.getPackage(name) },
  );
  return link;
}
