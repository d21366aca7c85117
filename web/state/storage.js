// Reading and writing localStorage, which may be blocked, full or damaged.

/**
 * Storage throws when it is blocked or full.
 * @template T
 * @param {() => T} use
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * @param {Window} host
 * @param {string} key
 * @returns {any} null if there is nothing readable
 */
export const load = (host, key) => attempt(() => JSON.parse(host.localStorage.getItem(key) ?? ""));

/**
 * @param {Window} host
 * @param {string} key
 * @param {object} value
 * @returns {boolean} whether the browser took it
 */
export const store = (host, key, value) =>
  attempt(() => host.localStorage.setItem(key, JSON.stringify(value))) !== null;

/**
 * The stored fields that have their default's type.
 * @template {object} Fields
 * @param {Fields} defaults
 * @param {any} stored
 * @returns {Fields}
 */
export function like(defaults, stored) {
  const fitting = Object.entries(defaults).filter(
    ([key, blank]) => stored?.[key]?.constructor === blank?.constructor && stored?.[key] != null,
  );
  return { ...defaults, ...Object.fromEntries(fitting.map(([key]) => [key, stored[key]])) };
}
