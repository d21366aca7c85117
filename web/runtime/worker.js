// Boots Pyodide from the bytes that it is sent, then answers requests. It fetches nothing.
import { alarmAfter } from "./alarm.js";
import { free } from "./buffers.js";
import { respond } from "./respond.js";
import { scriptUrl } from "./script-url.js";

const HOME = "https://pyodide.invalid/";

/** @type {any} Python's mazewalk.bridge.Bridge */
let bridge;
/** @type {any} */
let pyodide;

/** @type {Record<string, (bytes: ArrayBuffer) => void>} */
const deliver = {};
/** Booting begins while the large files are still on their way. */
const runtime = Object.fromEntries(
  ["loader", "glue", "lock", "wasm", "library"].map((role) => [
    role,
    /** @type {Promise<ArrayBuffer>} */ (
      new Promise((resolve) => {
        deliver[role] = resolve;
      })
    ),
  ]),
);

async function boot() {
  // Pyodide can only fetch its two large files. A real Response would make a copy of each.
  globalThis.fetch = async (url) => {
    if (!String(url).startsWith(HOME)) throw new TypeError("There is no network here.");
    return Object.assign(new Response(), { arrayBuffer: () => runtime.library });
  };
  WebAssembly.instantiateStreaming = async (_, imports) =>
    WebAssembly.instantiate(await runtime.wasm, imports);
  const [loader, glue] = await Promise.all(
    [runtime.loader, runtime.glue].map(async (script) => import(scriptUrl(await script))),
  );
  pyodide = await loader.loadPyodide({
    indexURL: HOME,
    lockFileContents: new TextDecoder().decode(await runtime.lock),
    createPyodideModule: glue.default,
  });
  bridge = pyodide.pyimport("mazewalk.bridge").Bridge();
  postMessage({ ready: true });
  for (const file of Object.values(runtime)) free(await file); // Pyodide has its own copies
}

/** @param {unknown} error */
const die = (error) => postMessage({ fatal: String(error).trim().split("\n").at(-1) });

addEventListener("message", ({ data: message }) => {
  if (message.role) return deliver[message.role]?.(message.bytes);
  postMessage({ started: true });
  try {
    pyodide.setInterruptBuffer(message.alarm && alarmAfter(message.alarm));
    const reply = respond(bridge, message);
    postMessage(reply, { transfer: reply.buffers });
  } catch (error) {
    die(error);
  }
});

boot().catch(die);
