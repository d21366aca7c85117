// Clang's files: downloaded only when asked for, and then kept for use offline.
import { signal } from "@preact/signals";
import { fetchWhole } from "../download.js";
import { Store } from "./store.js";

/** @typedef {"unavailable" | "absent" | "downloading" | "ready" | "failed"} Phase */

/** No fault of the program that was to be compiled. */
export class ClangMissing extends Error {}

export class ClangDownload {
  /** @type {import("@preact/signals").Signal<{phase: Phase, share?: number, why?: string}>} */
  status = signal({ phase: "unavailable" });
  #parts;
  /** Those that are not here yet. After an update, that is only what changed. */
  #missing;
  #store = new Store();
  /** @type {{done: Promise<void>, stop: AbortController} | undefined} */
  #downloading;

  /** @param {import("../embedded-data.js").Site["clang"]} parts */
  constructor(parts = {}) {
    this.#parts = parts;
    this.#missing = Object.values(parts);
    if (this.#missing.length) this.status.value = { phase: "absent" };
    /** Settles once the status says what is stored. */
    this.known = this.#missing.length ? this.#tidy() : Promise.resolve();
  }

  /** How many bytes there are to download. */
  get size() {
    return this.#missing.reduce((sum, { size }) => sum + size, 0);
  }

  /** It never rejects: the status says how it went. */
  download() {
    if (["absent", "failed"].includes(this.status.peek().phase)) {
      const stop = new AbortController();
      this.status.value = { phase: "downloading", share: 0 };
      this.#downloading = { stop, done: this.#fetchMissing(stop.signal) };
    }
    return this.#downloading?.done ?? Promise.resolve();
  }

  cancel() {
    if (this.status.peek().phase !== "downloading") return;
    this.#downloading?.stop.abort();
    this.status.value = { phase: "absent" };
  }

  /** Each part's bytes, unpacked, by its name. */
  async unpack() {
    await this.known;
    if (this.status.peek().phase !== "ready") throw new ClangMissing("Clang is not downloaded.");
    const unpacking = Object.entries(this.#parts).map(async ([name, { url }]) => {
      try {
        const packed = /** @type {Blob} */ (await this.#store.get(url)).stream();
        const bytes = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
        return /** @type {const} */ ([name, await bytes.arrayBuffer()]);
      } catch {
        await this.#store.remove(url);
        await this.#look();
        const why = "The browser's copy of Clang is lost or damaged. Download it again.";
        this.status.value = { phase: "failed", why };
        throw new ClangMissing(why);
      }
    });
    return Object.fromEntries(await Promise.all(unpacking));
  }

  async #tidy() {
    await this.#store.keepOnly(Object.values(this.#parts).map(({ url }) => url));
    await this.#look();
    if (!this.#missing.length) this.status.value = { phase: "ready" };
  }

  async #look() {
    const parts = Object.values(this.#parts);
    const found = await Promise.all(parts.map(({ url }) => this.#store.has(url)));
    this.#missing = parts.filter((_, at) => !found[at]);
  }

  /** @param {AbortSignal} signal */
  async #fetchMissing(signal) {
    await this.known;
    await this.#look(); // another tab may have fetched some
    const total = this.size;
    let done = 0;
    const show = (/** @type {number} */ bytes) => {
      const share = (done + bytes) / total;
      if (!signal.aborted && share - (this.status.peek().share ?? 0) >= 0.01)
        this.status.value = { phase: "downloading", share };
    };
    try {
      for (const part of this.#missing) {
        await this.#store.put(part.url, new Blob([await fetchWhole(part, show, signal)]));
        this.#missing = this.#missing.filter((other) => other !== part);
        done += part.size;
      }
      if (!signal.aborted) this.status.value = { phase: "ready" };
    } catch {
      const why = "Clang did not download. Check the connection.";
      if (!signal.aborted) this.status.value = { phase: "failed", why };
    }
  }
}
