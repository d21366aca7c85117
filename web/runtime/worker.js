// Boots Pyodide from the bytes that it is sent, then answers requests. It fetches nothing.
import { scriptUrl } from "./script-url.js";

const HOME = "https://pyodide.invalid/";

/** @type {any} Python's mazewalk.bridge.handle */
let handle;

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
  /** @type {import("./download.js").Runtime} */
  const files = { "pyodide.asm.wasm": runtime.wasm, "python_stdlib.zip": runtime.library };
  globalThis.fetch = async (url) => {
    const file = files[String(url).slice(HOME.length)];
    if (!file) throw new TypeError("There is no network here.");
    return new Response(await file, { headers: { "Content-Type": "application/wasm" } });
  };
  const [loader, glue] = await Promise.all(
    [runtime.loader, runtime.glue].map(async (script) => import(scriptUrl(await script))),
  );
  const pyodide = await loader.loadPyodide({
    indexURL: HOME,
    lockFileContents: new TextDecoder().decode(await runtime.lock),
    createPyodideModule: glue.default,
  });
  handle = pyodide.pyimport("mazewalk.bridge").handle;
  postMessage({ ready: true });
}

/** @param {{id: number, op: string, args: object, data?: Uint8Array}} request */
function answer({ id, op, args, data }) {
  const reply = handle(op, JSON.stringify(args), data);
  const list = reply.get(1);
  /** @type {ArrayBuffer[]} */
  const buffers = [];
  for (const proxy of list) {
    const view = proxy.getBuffer("u8");
    buffers.push(view.data.slice().buffer);
    view.release();
  }
  const json = reply.get(0);
  list.destroy();
  reply.destroy();
  postMessage({ id, json, buffers }, { transfer: buffers });
}

/** @param {unknown} error */
const die = (error) => postMessage({ fatal: String(error).trim().split("\n").at(-1) });

addEventListener("message", ({ data: message }) => {
  if (message.role) return deliver[message.role]?.(message.bytes);
  postMessage({ id: message.id, started: true });
  try {
    answer(message);
  } catch (error) {
    die(error);
  }
});

boot().catch(die);
