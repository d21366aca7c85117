// Serves one whole release from the cache. The build puts RELEASE in front of this script.

/** @type {{version: string, files: Record<string, string>}} */
// @ts-expect-error
const release = RELEASE;
const worker = /** @type {any} */ (globalThis);
const scope = /** @type {string} */ (worker.registration.scope);
// Several copies of the site can share an origin, and so its caches.
const prefix = `mazewalk ${scope} `;
const cacheName = prefix + release.version;

async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(
    Object.entries(release.files).map(async ([path, integrity]) => {
      const hashed = path.startsWith("assets/");
      const kept = hashed ? await caches.match(path) : undefined;
      const response =
        kept ?? (await fetch(path, { integrity, cache: hashed ? "default" : "reload" }));
      if (!response.ok) throw new Error(`${path}: ${response.status}`);
      // A redirected response may not answer a navigation, but a copy of it may.
      const { redirected, headers } = response;
      await cache.put(path, redirected ? new Response(response.body, { headers }) : response);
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
