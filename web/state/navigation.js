// Opens what the address, Back or the list of earlier work names, and keeps the address true.
import { MAZE, overlaid } from "./fields.js";
import { draftOfOldTab } from "./journal.js";
import { fromFragment, isLink } from "./link.js";
import { Places } from "./places.js";
import { attempt } from "./storage.js";

/** @import { Place } from "./places.js" */
/** @import { Session } from "./session.js" */

/** The key of this tab's last place that was not somebody's link. */
const OWN = "own";

export class Navigation {
  #session;
  #places;
  /** Names the browser's current history entry. */
  #key = "";
  /** @type {import("./fields.js").Doc | undefined} What the link in the address describes. */
  #addressed;
  /** Settles when the last thing asked for is open. */
  settled = Promise.resolve();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#places = new Places(session.host);
  }

  /** Open what this visit begins on. */
  async arrive() {
    const { host, work, drafts, embedded } = this.#session;
    if (embedded) await this.openLink(host.location.hash);
    else {
      await drafts.recover();
      host.addEventListener("popstate", () => {
        this.#savePlace();
        this.#follow();
      });
      await this.#follow();
    }
    work.past.value = []; // the first example was never on screen
  }

  start() {
    const { host, autosave, notices } = this.#session;
    autosave.kept.subscribe((kept) => {
      this.#savePlace();
      if (!isLink(host.location.hash) || !this.#addressed || kept?.doc === this.#addressed) return;
      this.showAddress("");
      notices.dismiss("share"); // the copied link is of something else now
    });
    host.addEventListener("pagehide", () => this.#savePlace());
    host.document.addEventListener("visibilitychange", () => this.#savePlace());
  }

  /**
   * Until the work next changes, the address is this link.
   * @param {string} fragment
   */
  showAddress(fragment) {
    const { history, location } = this.#session.host;
    this.#addressed = this.#session.work.doc.peek();
    const address = location.href.replace(/#.*/s, "") + fragment;
    attempt(() => history.replaceState({ place: this.#key }, "", address));
  }

  /** @param {string} fragment */
  openLink(fragment) {
    const overtaken = this.#session.work.watchOvertaking();
    return this.#latest(async () => {
      const open = await this.#linkOpener(await this.#readLink(fragment));
      return () => overtaken() || open();
    });
  }

  /** @param {string} id */
  openDraft(id) {
    return this.#latest(async () => {
      const place = await this.#draftPlace(id);
      const text = "That draft is gone: the browser needed the room, or its data was cleared.";
      return () =>
        place ? this.#open(place) : this.#session.notices.show("link", { text, trouble: true });
    });
  }

  /** Open what the browser's history entry held; else its link; else the user's own work. */
  #follow() {
    const { history, location } = this.#session.host;
    const [known, fragment] = [history.state?.place, location.hash];
    this.#addressed = undefined;
    return this.#latest(async () => {
      const place = known ? await this.#whole(this.#places.get(known)) : null;
      const linked = !place && isLink(fragment) ? await this.#readLink(fragment) : null;
      // A bad link, or a fragment that is none, leaves what is on screen.
      const stays = this.#key && fragment;
      const own = place || linked || stays ? null : await this.#ownWork();
      const openLinked = await this.#linkOpener(linked);
      return () => {
        this.#key = known ?? Math.random().toString(36).slice(2);
        if (linked) openLinked();
        else this.#open(place ?? own);
        this.showAddress(fragment);
        this.#savePlace();
      };
    });
  }

  /**
   * Fetch something to open, and open it unless the user has asked for something else meanwhile.
   * @param {() => Promise<() => void>} prepare
   */
  #latest(prepare) {
    const opening = prepare().then((open) => {
      if (this.settled === opening) open();
    });
    this.settled = opening;
    return opening;
  }

  /** @param {string} fragment */
  async #readLink(fragment) {
    const { catalog, notices } = this.#session;
    if (!isLink(fragment)) return null;
    try {
      return await fromFragment(fragment, catalog.limits.text);
    } catch (error) {
      const text = /** @type {Error} */ (error).message;
      notices.show("link", { text, trouble: true });
      return null;
    }
  }

  /** @param {import("./fields.js").Stored | null} stored */
  async #linkOpener(stored) {
    if (!stored) return () => {};
    const { work, notices, embedded } = this.#session;
    const own = embedded ? null : await this.#ownWork();
    return () => {
      work.open(stored.doc, { fromLink: true, step: stored.step });
      notices.dismiss("link");
      if (!own?.draft) return;
      const actions = [{ label: "Back to my draft", run: () => this.#open(own) }];
      const text = "You opened a link. Your own draft is kept.";
      notices.show("link", { text, actions, lasting: true });
    };
  }

  /** What this tab last worked on; in a new tab, the newest work of any. */
  async #ownWork() {
    const { host, drafts } = this.#session;
    const mine =
      (await this.#whole(this.#places.get(OWN))) ?? (await this.#draftPlace(draftOfOldTab(host)));
    return mine ?? this.#draftPlace(await drafts.newestOwn());
  }

  /**
   * @param {string | undefined} id
   * @returns {Promise<Place | null>}
   */
  async #draftPlace(id) {
    const draft = id ? await this.#session.drafts.get(id) : undefined;
    if (!draft) return null;
    const { doc, step, fromLink } = draft;
    return { doc, step, fromLink, draft: draft.id };
  }

  /** The place with its text, if that can still be had. @param {Place | null} place */
  async #whole(place) {
    if (!place?.draft || place.doc.text || place.doc.picture) return place;
    const stored = (await this.#session.drafts.get(place.draft))?.doc;
    if (!stored) return null;
    // Another tab may have changed the text, so its settings come with it. Moved ends are one case's.
    const { case: watched } = stored.start || stored.goal ? stored : place.doc;
    const maze = { ...overlaid(MAZE, stored), case: watched, isolate: place.doc.isolate };
    return { ...place, doc: { ...place.doc, ...maze } };
  }

  /** @param {Place | null} place */
  #open(place) {
    if (!place) return;
    const { doc, ...opening } = place;
    this.#session.work.open(doc, opening);
    if (!place.fromLink) this.#session.notices.dismiss("link");
  }

  #savePlace() {
    const { autosave, playback } = this.#session;
    const kept = autosave.kept.peek();
    if (!kept) return;
    const place = { ...kept, step: playback.restingStep.peek() };
    this.#places.set(this.#key, place);
    if (!kept.fromLink) this.#places.set(OWN, place);
  }
}
