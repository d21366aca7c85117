// Gets the bytes that Python boots from, and the packages that it asks for later.

/** @typedef {Record<string, Promise<ArrayBuffer>>} Runtime each file, as it arrives */

const STALL_MS = 30_000;

export class Download {
  /** @type {Runtime} Kept, so that a retry or another worker downloads nothing twice. */
  #runtime = {};
  /** @type {Record<string, number>} */
  #loaded = {};
  #files;

  /** @param {import("./embedded-data.js").Site["runtime"]} files */
  constructor(files) {
    this.#files = Object.entries(files);
  }

  /** @param {(share: number) => void} onProgress */
  start(onProgress = () => {}) {
    const total = this.#files.reduce((sum, [, file]) => sum + file.size, 0);
    for (const [role, file] of this.#files) {
      this.#runtime[role] ??= fetchWhole(file, (bytes) => {
        this.#loaded[role] = bytes;
        onProgress(Object.values(this.#loaded).reduce((sum, part) => sum + part) / total);
      }).catch(() => {
        delete this.#runtime[role];
        throw new Error("Its files did not download. Check the connection.");
      });
      this.#runtime[role].catch(() => {}); // whoever waits for it reports the failure
    }
    return { ...this.#runtime };
  }
}

/** A download that is worth trying again. */
export class DownloadFailed extends Error {}

/**
 * A function from a package's name to its zip, which is kept for the next worker.
 * @param {import("./embedded-data.js").Site["packages"]} files
 */
export function packageSource(files) {
  /** @type {Runtime} */
  const kept = {};
  return (/** @type {string} */ name) => {
    if (!files[name]) return undefined;
    kept[name] ??= fetchWhole(files[name], () => {}).catch(() => {
      delete kept[name];
      throw new DownloadFailed("A part of Mazewalk did not download. Check the connection.");
    });
    return kept[name];
  };
}

/** In the single file, the runtime lies in the page itself. @param {string} selector */
function unpack(selector) {
  const tag = document.querySelector(selector);
  const text = atob(tag?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/**
 * @param {{url: string, size: number}} file
 * @param {(bytes: number) => void} onChunk
 * @param {AbortSignal} [cancelled]
 */
export async function fetchWhole({ url, size }, onChunk, cancelled) {
  const stalled = new AbortController();
  cancelled?.throwIfAborted();
  cancelled?.addEventListener("abort", () => stalled.abort());
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  try {
    const response = url.startsWith("#")
      ? unpack(url)
      : await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const reader = response.body.getReader();
    const bytes = new Uint8Array(size);
    let at = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, at);
      at += chunk.value.length;
      onChunk(at);
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_MS);
    }
    if (at !== size) throw new Error(`${url} is cut short`);
    return bytes.buffer;
  } finally {
    clearTimeout(timer);
  }
}
