// Keeps files in a cache of their own, which outlives the service worker's releases. Where storage
// is blocked or full, they stay in memory for this visit.

export class Store {
  /** @type {Map<string, Blob>} */
  #memory = new Map();

  /** Several copies of the site can share an origin, and so its caches. */
  get #name() {
    return `mazewalk-clang ${new URL(".", location.href)}`;
  }

  /** @param {string} url @param {Blob} file */
  async put(url, file) {
    try {
      await (await caches.open(this.#name)).put(url, new Response(file));
    } catch {
      this.#memory.set(url, file);
    }
  }

  /** @param {string} url */
  async has(url) {
    return this.#memory.has(url) || Boolean(await this.#cached((cache) => cache.match(url)));
  }

  /** @param {string} url */
  async get(url) {
    return this.#memory.get(url) ?? (await this.#cached((cache) => cache.match(url)))?.blob();
  }

  /** @param {string} url */
  async remove(url) {
    this.#memory.delete(url);
    await this.#cached((cache) => cache.delete(url));
  }

  /** @param {string[]} urls */
  keepOnly(urls) {
    return this.#cached(async (cache) => {
      for (const request of await cache.keys())
        if (!urls.some((url) => request.url.endsWith(url))) await cache.delete(request);
    });
  }

  /**
   * Use the cache, if there is one.
   * @template T
   * @param {(cache: Cache) => Promise<T>} use
   */
  async #cached(use) {
    try {
      return (await caches.has(this.#name)) ? await use(await caches.open(this.#name)) : undefined;
    } catch {
      return undefined;
    }
  }
}
