// The history of earlier work, in IndexedDB. A draft leaves only by age, when room is needed.
import { signal } from "@preact/signals";
import { openDB } from "idb";
import { deserialise, MAZE, overlaid, PROGRAM, serialise } from "./fields.js";
import { Journal } from "./journal.js";

/** @import { Stored } from "./fields.js" */

/**
 * @typedef {{description: string, thumbnail: import("../bridge.js").Thumbnail}} Preview
 * @typedef {Stored & {id: string, saved: number, fromLink: boolean, preview?: Preview}} Draft
 *
 * A draft is stored in two parts, so that a changed setting does not write megabytes again.
 * @typedef {{text: string, scenarios: string}} Body
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} saved
 * @property {boolean} fromLink
 * @property {Preview} [preview]
 * @property {string} settings the document, serialised without its body
 * @property {string} excerpt the start of the text
 * @property {number} size in characters
 *
 * @typedef {{entries: {key: string, value: Entry, indexes: {saved: number}}, bodies: {key: string, value: Body}}} Schema
 */

const EXCERPT = 600; // characters
/** What a draft takes beyond its text, in characters. */
const OVERHEAD = 4000;

export class Drafts {
  /** How many drafts the browser has refused. They last as long as this visit. */
  unwritten = signal(0);

  /** @type {Map<string, Draft>} Not yet written, and meanwhile found here. */
  #pending = new Map();
  /** @type {WeakSet<Draft>} */
  #refused = new WeakSet();
  /** @type {Promise<void> | undefined} */
  #writing;
  /** @type {Draft | undefined} */
  #lastWritten;
  /** The last draft for which making room did not help. */
  #hopeless = { id: "", size: 0 };
  /** @type {Promise<import("idb").IDBPDatabase<Schema>> | undefined} */
  #opened;
  #host;
  #journal;

  /** @param {Window} host */
  constructor(host) {
    this.#host = host;
    this.#journal = new Journal(host);
  }

  /** Take in what version 1 stored, and what a closing tab had no time to write. */
  recover() {
    for (const draft of this.#journal.read()) this.put(draft);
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
    return this.#pending.get(id) ?? this.#read(id).catch(() => undefined);
  }

  /** The id of the newest draft that is the user's own. */
  async newestOwn() {
    if (this.#journal.isFirstVisit) return undefined;
    return (await this.list()).find((entry) => !entry.fromLink)?.id;
  }

  /** @returns {Promise<Entry[]>} the newest first; the same work stands once */
  async list() {
    const unwritten = [...this.#pending.values()].map(entryOf);
    const stored = await this.#database()
      .then((database) => database.getAll("entries"))
      .catch(() => []);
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

  #database() {
    this.#opened ??= (async () =>
      /** @type {import("idb").IDBPDatabase<Schema>} */ (
        await openDB("mazewalk", 1, {
          upgrade(database) {
            database.createObjectStore("entries", { keyPath: "id" }).createIndex("saved", "saved");
            database.createObjectStore("bodies");
          },
          // The browser closes it when the site's data is cleared.
          terminated: () => {
            this.#opened = undefined;
          },
        })
      ))();
    return this.#opened;
  }

  /**
   * @param {string} id
   * @returns {Promise<Draft | undefined>}
   */
  async #read(id) {
    const reading = (await this.#database()).transaction(["entries", "bodies"]);
    const [entry, body] = await Promise.all([
      reading.objectStore("entries").get(id),
      reading.objectStore("bodies").get(id),
    ]);
    if (!entry || !body) return undefined;
    const { doc, step } = deserialise(entry.settings);
    const { saved, fromLink, preview } = entry;
    return { id, saved, fromLink, preview, doc: { ...doc, ...body }, step };
  }

  async #writeAll() {
    const next = () => [...this.#pending.values()].find((draft) => !this.#refused.has(draft));
    await null; // so that the changes of one action are written together
    for (let draft = next(); draft; draft = next()) {
      if (await this.#writeMakingRoom(draft)) this.#forget(draft);
      else this.#refused.add(draft);
    }
    this.#writing = undefined;
    this.unwritten.value = this.#pending.size;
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
      const error = await this.#write(draft).catch((error) => error);
      if (!error) {
        for (const old of evicted) this.#forget(old);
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
      await this.#write(old).then(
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
      const database = await this.#database();
      const older = IDBKeyRange.upperBound(newer.saved);
      const ids = await database.getAllKeysFromIndex("entries", "saved", older, 2);
      const oldest = await this.#read(ids.find((id) => id !== newer.id) ?? "");
      if (!oldest) return undefined;
      // Until its room is known to be of use, a closing tab must still secure it.
      if (!this.#pending.has(oldest.id)) this.#pending.set(oldest.id, oldest);
      this.#refused.add(oldest);
      const deleting = database.transaction(["entries", "bodies"], "readwrite");
      await Promise.all([
        deleting.objectStore("entries").delete(oldest.id),
        deleting.objectStore("bodies").delete(oldest.id),
        deleting.done,
      ]);
      return oldest;
    } catch {
      return undefined;
    }
  }

  /** @param {Draft} draft */
  async #write(draft) {
    const writing = (await this.#database()).transaction(["entries", "bodies"], "readwrite");
    const [entries, bodies] = [writing.objectStore("entries"), writing.objectStore("bodies")];
    const put = async () => {
      const stored = await entries.get(draft.id);
      if (stored && stored.saved > draft.saved) return; // an old note from the journal
      const last = this.#lastWritten;
      const { text, scenarios } = draft.doc;
      if (!stored || last?.id !== draft.id || !sameBody(last.doc, draft.doc))
        await bodies.put({ text, scenarios }, draft.id);
      await entries.put({ ...entryOf(draft), preview: draft.preview ?? stored?.preview });
    };
    // When a transaction aborts, its own error has the cause, and its requests' errors do not.
    const [done, asked] = await Promise.allSettled([writing.done, put()]);
    for (const result of [done, asked]) if (result.status === "rejected") throw result.reason;
    this.#lastWritten = draft;
  }
}

/** @param {Draft} draft */
const sizeOf = ({ doc }) => doc.text.length + doc.scenarios.length + doc.code.length + OVERHEAD;

/**
 * @param {Body | undefined} a
 * @param {Body | undefined} b
 */
const sameBody = (a, b) => a?.text === b?.text && a?.scenarios === b?.scenarios;

/**
 * @param {Draft} draft
 * @returns {Entry}
 */
function entryOf(draft) {
  const { id, saved, fromLink, preview, doc, step } = draft;
  const settings = serialise({ doc: { ...doc, text: "", scenarios: "" }, step });
  const excerpt = doc.text.slice(0, EXCERPT);
  return { id, saved, fromLink, preview, settings, excerpt, size: sizeOf(draft) };
}

/**
 * Equal for entries that may hold the same work, however it was being viewed.
 * @param {Entry} entry
 */
function likenessOf({ settings, excerpt, size, fromLink }) {
  try {
    const { doc } = deserialise(settings);
    const maze = { ...overlaid(MAZE, doc), case: 0, isolate: 0 };
    return JSON.stringify([maze, doc.code && overlaid(PROGRAM, doc), excerpt, size, fromLink]);
  } catch {
    return ""; // from a newer release
  }
}
