// The real package in the real Pyodide, behind a port like a worker's.
import { loadPyodide } from "pyodide";
import { parseWithBuffers } from "../../web/runtime/buffers.js";
import { Interpreter } from "../../web/runtime/interpreter.js";
import { Python } from "../../web/runtime/python.js";
import { respond } from "../../web/runtime/respond.js";

const pyodide = await loadPyodide({ stdLibURL: "_build/library.zip" });
const { Bridge } = pyodide.pyimport("mazewalk.bridge");

const first = respond(Bridge(), { op: "catalog", request: {} });
export const catalog = parseWithBuffers(first.json, first.buffers).value;

/** While `link.held` is set, replies wait for `link.release()`. */
export function connectedPython() {
  const waiting = [];
  const link = {
    requests: [],
    held: false,
    release() {
      link.held = false;
      for (const reply of waiting.splice(0)) reply();
    },
  };
  link.python = new Python(async () => {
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
  });
  return link;
}
