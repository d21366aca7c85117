// The history of earlier work. A draft leaves only by age, when room is needed.
import { signal } from "@preact/signals";
import { Database, entryOf, sameBody, sizeOf } from "./database.js";
import { deserialise, MAZE, overlaid, PROGRAM } from "./fields.js";
import { Journal } from "./journal.js";

/** @import { Draft, Entry } from "./database.js" */

export class Drafts {
  /** How many drafts the browser has refused. They last as long as this visit. */
  unwritten = signal(0);

  /** @type {Map<string, Draft>} Not yet written, and meanwhile found here. */
  #pending = new Map();
  /** @type {WeakSet<Draft>} */
  #refused = new WeakSet();
  /** @type {WeakSet<Draft>} From the journal, where they outlast this visit even if refused. */
  #recovered = new WeakSet();
  /** @type {Promise<void> | undefined} */
  #writing;
  /** The last draft for which making room did not help. */
  #hopeless = { id: "", size: 0 };
  #database = new Database();
  #host;
  #journal;

  /** @param {Window} host */
  constructor(host) {
    this.#host = host;
    this.#journal = new Journal(host);
  }

  /** Take in what version 1 stored, and what a closing tab had no time to write. */
  recover() {
    for (const draft of this.#journal.read()) {
      this.#recovered.add(draft);
      this.put(draft);
    }
    return this.written();
  }

  /** @param {Draft} draft */
  put(draft) {
    this.#journal.noteUse();
    this.#pending.set(draft.id, draft);
    this.#writing ??= this.#writeAll();
  }

  /** Settles when nothing is being written. */
  async written() {
    await this.#writing;
  }

  /**
   * For a closing tab, which cannot wait for IndexedDB.
   * @returns {boolean} whether everything is now safe
   */
  secure() {
    const newestFirst = [...this.#pending.values()].sort((a, b) => b.saved - a.saved);
    return newestFirst.map((draft) => this.#journal.write(draft)).every(Boolean);
  }

  /**
   * @param {string} id
   * @returns {Promise<Draft | undefined>}
   */
  async get(id) {
    return this.#pending.get(id) ?? this.#database.read(id).catch(() => undefined);
  }

  /** The id of the newest draft that is the user's own. */
  async newestOwn() {
    if (this.#journal.isFirstVisit) return undefined;
    return (await this.list()).find((entry) => !entry.fromLink)?.id;
  }

  /** @returns {Promise<Entry[]>} the newest first; the same work stands once */
  async list() {
    const unwritten = [...this.#pending.values()].map(entryOf);
    const stored = await this.#database.entries().catch(() => []);
    const byId = new Map([...stored, ...unwritten].map((entry) => [entry.id, entry]));
    /** @type {Map<string, Entry[]>} */
    const alike = new Map();
    const entries = [];
    for (const entry of [...byId.values()].sort((a, b) => b.saved - a.saved)) {
      const likeness = likenessOf(entry);
      const others = alike.get(likeness) ?? [];
      if (!likeness || (await this.#repeats(entry, others))) continue;
      alike.set(likeness, [...others, entry]);
      entries.push(entry);
    }
    return entries;
  }

  /**
   * @param {Entry} entry
   * @param {Entry[]} others that differ from it in their bodies, if at all
   */
  async #repeats(entry, others) {
    const body = others.length ? (await this.get(entry.id))?.doc : undefined;
    for (const other of body ? others : []) {
      if (sameBody(body, (await this.get(other.id))?.doc)) return true;
    }
    return false;
  }

  async #writeAll() {
    const next = () => [...this.#pending.values()].find((draft) => !this.#refused.has(draft));
    await null; // so that the changes of one action are written together
    for (let draft = next(); draft; draft = next()) {
      if (await this.#writeMakingRoom(draft)) this.#forget(draft);
      else this.#refused.add(draft);
    }
    this.#writing = undefined;
    this.unwritten.value = [...this.#pending.values()].filter(
      (draft) => !this.#recovered.has(draft),
    ).length;
  }

  /** It is in the database, or has given up its room there. @param {Draft} draft */
  #forget(draft) {
    if (this.#pending.get(draft.id) !== draft) return;
    this.#pending.delete(draft.id);
    this.#journal.remove(draft.id);
  }

  /**
   * Let the oldest drafts go, one by one, until this one fits. If it never does, they come back.
   * One transaction would not do: a browser frees the room only once a deletion is committed.
   * @param {Draft} draft
   */
  async #writeMakingRoom(draft) {
    const size = sizeOf(draft);
    /** @type {Draft[]} */
    const evicted = [];
    for (let freed = 0; ; ) {
      const error = await this.#database.write(draft).catch((error) => error);
      if (!error) {
        // Whatever is older than the evicted goes with them, or it would outlive newer work.
        const until = Math.max(...evicted.map(({ saved }) => saved));
        for (const old of this.#pending.values())
          if (this.#refused.has(old) && old.saved <= until) this.#forget(old);
        return true;
      }
      // Text may take two bytes a character. Past that, it is not our drafts that fill the disk.
      const hopeful = error.name === "QuotaExceededError" && freed < 2 * size;
      const oldest = hopeful && (await this.#mayFit(draft)) && (await this.#evictOldest(draft));
      if (!oldest) break;
      evicted.push(oldest);
      freed += sizeOf(oldest);
    }
    if (evicted.length) this.#hopeless = { id: draft.id, size };
    for (const old of evicted)
      await this.#database.write(old).then(
        () => this.#forget(old),
        () => {},
      );
    return false;
  }

  /** @param {Draft} draft */
  async #mayFit(draft) {
    if (draft.id === this.#hopeless.id && sizeOf(draft) >= this.#hopeless.size) return false;
    const room = await this.#host.navigator?.storage?.estimate().catch(() => undefined);
    return sizeOf(draft) < (room?.quota ?? Number.POSITIVE_INFINITY);
  }

  /** @param {Draft} newer */
  async #evictOldest(newer) {
    try {
      const oldest = await this.#database.oldestBefore(newer);
      if (!oldest) return undefined;
      // Until its room is known to be of use, a closing tab must still secure it.
      if (!this.#pending.has(oldest.id)) this.#pending.set(oldest.id, oldest);
      this.#refused.add(oldest);
      await this.#database.delete(oldest.id);
      return oldest;
    } catch {
      return undefined;
    }
  }
}

/**
 * Equal for entries that may hold the same work, however it was being viewed.
 * @param {Entry} entry
 */
function likenessOf({ settings, excerpt, size, fromLink }) {
  try {
    const { doc } = deserialise(settings);
    const maze = { ...overlaid(MAZE, doc), case: 0, isolate: 0 };
    return JSON.stringify([
      maze,
      (doc.code || doc.accepted || doc.sample) && overlaid(PROGRAM, doc),
      doc.solver,
      excerpt,
      size,
      fromLink,
    ]);
  } catch {
    return ""; // from a newer release
  }
}
