// Starts a worker for users' programs. A worker alone would not do: it can reach the site's storage.
import { scriptUrl } from "./script-url.js";

/**
 * A worker inside a frame that has no origin and no network. Ending it removes the frame.
 * @param {import("./embedded-data.js").Site["sandbox"]} frameScript
 * @param {ArrayBuffer} workerScript
 * @param {WorkerType} type
 * @returns {Promise<import("./interpreter.js").Port>}
 */
export async function sandboxWorker({ script, hash }, workerScript, type) {
  const policy = `default-src 'none'; script-src '${hash}' data: 'wasm-unsafe-eval'; worker-src data:`;
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${script}</${"script"}>`;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage({ url: scriptUrl(workerScript), type }, "*", [port2]);
  return Object.assign(port1, { onerror: null, terminate: () => frame.remove() });
}
