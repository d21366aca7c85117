// Gives each run the globals of a new process. A new worker would, too, at many times the cost.

/** A browser's, not Node's: `location = [0, 0]` must make a variable, and `close()` must fail. */
const BROWSER_ONLY =
  "close fonts location name navigator onerror onmessage origin postMessage self";

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } =
  Reflect;
const { is } = Object;

/** @returns {() => boolean} undoes what a run did to them, and says whether it could */
export function protectGlobals() {
  for (let owner = /** @type {object | null} */ (globalThis); owner; owner = getPrototypeOf(owner))
    for (const name of BROWSER_ONLY.split(" ")) deleteProperty(owner, name);
  const classes = [Object, Array, String, Number, Boolean, BigInt, Function, Map, Set, Error];
  const owners = [globalThis, Math, JSON, ...classes, ...classes.map(({ prototype }) => prototype)];
  const undoers = owners.map(remember);
  return () => undoers.map((undo) => undo()).every(Boolean);
}

/** @param {object} owner */
function remember(owner) {
  const before = new Map(ownKeys(owner).map((key) => [key, getOwnPropertyDescriptor(owner, key)]));
  return () => {
    let whole = true;
    for (const key of ownKeys(owner)) if (!before.has(key)) whole &&= deleteProperty(owner, key);
    for (const [key, old = {}] of before) {
      const now = getOwnPropertyDescriptor(owner, key);
      if (!now || !is(now.value, old.value) || now.get !== old.get)
        whole &&= defineProperty(owner, key, old);
    }
    return whole;
  };
}
