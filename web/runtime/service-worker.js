// Serves one whole release from the cache. The build puts RELEASE in front of this script.

/** @type {{version: string, files: Record<string, string>}} */
// @ts-expect-error
const release = RELEASE;
const worker = /** @type {any} */ (globalThis);
const scope = /** @type {string} */ (worker.registration.scope);
// Several copies of the site can share an origin, and so its caches.
const prefix = `mazewalk ${scope} `;
const cacheName = prefix + release.version;
const STALL_MS = 30_000;

/** One file that hangs would hold the release up for minutes, and the page's own try at it too. */
class Watchdog {
  #stalled = new AbortController();
  #timer = 0;
  signal = this.#stalled.signal;

  /** Files wait their turn for a connection, so the progress of any counts for all. */
  reset() {
    clearTimeout(this.#timer);
    this.#timer = worker.setTimeout(() => this.#stalled.abort(), STALL_MS);
  }
}

/**
 * The hash is checked here, since `fetch` shows no progress when it does that itself.
 * @param {string} path
 * @param {RequestCache} cache
 * @param {Watchdog} watchdog
 */
async function fetchChecked(path, cache, watchdog) {
  watchdog.reset();
  const { ok, status, body, headers } = await fetch(path, { cache, signal: watchdog.signal });
  if (!ok) throw new Error(`${path}: ${status}`);
  const watching = new TransformStream({
    transform(chunk, stream) {
      watchdog.reset();
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(body?.pipeThrough(watching)).arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...hash))}` !== release.files[path])
    throw new Error(`${path} is not this release's`);
  return new Response(bytes, { headers }); // which, unlike a redirected one, may answer a navigation
}

async function install() {
  const [cache, watchdog] = [await caches.open(cacheName), new Watchdog()];
  await Promise.all(
    Object.keys(release.files).map(async (path) => {
      const hashed = path.startsWith("assets/");
      const kept = hashed ? await caches.match(path) : undefined;
      const response = kept ?? (await fetchChecked(path, hashed ? "default" : "reload", watchdog));
      await cache.put(path, response);
    }),
  );
}

async function activate() {
  // The release before stays: a tab that is still open may yet ask for its parts.
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const cached = await caches.match(path, path.startsWith("assets/") ? {} : { cacheName });
  return cached ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope))
    event.respondWith(respond(request));
};
