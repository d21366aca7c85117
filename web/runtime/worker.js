// Boots Pyodide from the bytes that it is sent, then answers requests. It fetches nothing.
import { scriptUrl } from "./script-url.js";

const HOME = "https://pyodide.invalid/";

/** @type {any} Python's mazewalk.bridge.handle */
let handle;

/** @param {import("./download.js").Runtime} runtime */
async function boot(runtime) {
  /** @type {Record<string, ArrayBuffer>} */
  const files = { "pyodide.asm.wasm": runtime.wasm, "python_stdlib.zip": runtime.library };
  globalThis.fetch = async (url) => {
    const file = files[String(url).slice(HOME.length)];
    if (!file) throw new TypeError("There is no network here.");
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  const [loader, glue] = await Promise.all([
    import(scriptUrl(runtime.loader)),
    import(scriptUrl(runtime.glue)),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL: HOME,
    lockFileContents: new TextDecoder().decode(runtime.lock),
    createPyodideModule: glue.default,
  });
  handle = pyodide.pyimport("mazewalk.bridge").handle;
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

addEventListener("message", async ({ data: message }) => {
  try {
    if (message.runtime) {
      await boot(message.runtime);
      postMessage({ ready: true });
    } else {
      postMessage({ id: message.id, started: true });
      answer(message);
    }
  } catch (error) {
    postMessage({ fatal: String(error).trim().split("\n").at(-1) });
  }
});
