// Gets the bytes that Python boots from, and the packages and views that are asked for later.
import { computed, signal } from "@preact/signals";
import { free } from "./buffers.js";

/** @typedef {Record<string, Promise<ArrayBuffer>>} Runtime each file, as it arrives, for one worker */

const STALL_MS = 30_000;
const RETRY_MS = 10_000;
const TO_BOOT = ["worker", "loader", "glue", "lock", "wasm", "library"];

export class Download {
  /** The loads that have failed, since the user last asked for another try. */
  #failed = signal(/** @type {unknown[]} */ ([]));
  /** Whether someone is waiting for a file that did not come. */
  stuck = computed(() => this.#failed.value.length > 0);
  /** @type {Runtime | null} Until `release`, so that nothing downloads twice. */
  #kept = {};
  /** @type {Record<string, number>} */
  #loaded = {};
  /** @type {Set<() => void>} */
  #waiting = new Set();
  #files;
  /** Those that are not imported yet. */
  #modules;

  /**
   * @param {import("./embedded-data.js").Files} files
   * @param {import("./embedded-data.js").Site["modules"]} [modules]
   */
  constructor(files, modules) {
    this.#files = files;
    this.#modules = { ...modules };
  }

  /** @param {string} name */
  has(name) {
    return Object.hasOwn(this.#files, name);
  }

  /**
   * A file's bytes, which are the caller's to give away.
   * @param {string} name
   * @param {() => void} [onChunk]
   */
  file(name, onChunk) {
    return this.eventually(() => this.#fetch(name, onChunk));
  }

  /**
   * @param {string} name
   * @param {() => void} [onChunk]
   */
  #fetch(name, onChunk) {
    const kept = this.#kept;
    const fetched =
      kept?.[name] ??
      fetchWhole(this.#files[name], (bytes) => {
        this.#loaded[name] = bytes;
        onChunk?.();
      }).catch((error) => {
        delete kept?.[name];
        throw error;
      });
    if (!kept) return fetched;
    kept[name] = fetched;
    return fetched.then((bytes) => bytes.slice(0));
  }

  /**
   * One try at a view. Most browsers remember a failed `import()` until the page is reloaded, for
   * every module that shares a file with it. So `load` is called only once its files have come.
   * @template Module
   * @param {string} name
   * @param {() => Promise<Module>} load
   */
  async module(name, load) {
    await Promise.all((this.#modules[name] ?? []).map((file) => fetchWhole(file, () => {})));
    const module = await load();
    delete this.#modules[name];
    return module;
  }

  /**
   * A file or a module, however many retries it takes. Whatever needs it therefore only waits, and
   * no caller can take a bad connection for an answer about a maze or a program.
   * @template Part
   * @param {() => Promise<Part>} load
   */
  async eventually(load) {
    const others = () => this.#failed.peek().filter((other) => other !== load);
    for (;;) {
      try {
        const part = await load();
        this.#failed.value = others();
        this.#resume(); // they all share the connection's fate
        return part;
      } catch {
        this.#failed.value = [...others(), load];
        await this.#pause();
      }
    }
  }

  /** A connection may come back without an `online` event, so a pause also ends by itself. */
  #pause() {
    return new Promise((resolve) => {
      const resume = () => {
        clearTimeout(timer);
        this.#waiting.delete(resume);
        resolve(null);
      };
      const timer = setTimeout(resume, RETRY_MS);
      this.#waiting.add(resume);
    });
  }

  #resume() {
    for (const resume of this.#waiting) resume();
  }

  /** At once. Unlike a try of our own, it takes the notice away until it has failed too. */
  retry() {
    this.#failed.value = [];
    this.#resume();
  }

  /**
   * What the page's Python boots from.
   * @param {(share: number) => void} onProgress
   * @returns {Runtime}
   */
  runtime(onProgress) {
    const sum = (/** @type {(name: string) => number} */ bytes) =>
      TO_BOOT.reduce((total, name) => total + bytes(name), 0);
    const report = () =>
      onProgress(sum((name) => this.#loaded[name] ?? 0) / sum((name) => this.#files[name].size));
    return Object.fromEntries(TO_BOOT.map((name) => [name, this.file(name, report)]));
  }

  /**
   * The same with the rest of the library, since a user's program may import anything.
   * @returns {Promise<Runtime>}
   */
  async wholeRuntime() {
    const files = Object.fromEntries([...TO_BOOT, "rest"].map((n) => [n, this.file(n)]));
    const { rest, ...runtime } = files;
    await Promise.all(Object.values(files));
    return { ...runtime, library: new Blob([await runtime.library, await rest]).arrayBuffer() };
  }

  /** Hold no more copies: from now on each file can be had again without the network. */
  release() {
    for (const file of Object.values(this.#kept ?? {})) file.then(free, () => {});
    this.#kept = null;
  }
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
      if (chunk.value.length === chunk.value.buffer.byteLength) free(chunk.value.buffer);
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
