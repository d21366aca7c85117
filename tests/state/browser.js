// As much of a browser as the state needs: storage, tabs, their history, and reloads.
import "fake-indexeddb/auto";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { IDBFactory } from "fake-indexeddb";
import { Programs } from "../../web/runtime/programs.js";
import { BLANK } from "../../web/state/fields.js";
import { toFragment } from "../../web/state/link.js";
import { overridesOf } from "../../web/state/overrides.js";
import { Session } from "../../web/state/session.js";
import { catalog, connectedPython, openSandbox } from "./python.js";

export const HOME = "https://mazewalk.example/";

// The page's idle timers must not keep a test waiting, nor fire in a tab that has been closed.
const realTimeout = setTimeout;
const timers = new Set();
globalThis.setTimeout = (run, ms = 0) => {
  const timer = realTimeout(run, ms);
  if (ms > 100) timers.add(timer.unref());
  return timer;
};

class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export const linkTo = (fields, step = null) => toFragment({ doc: { ...BLANK, ...fields }, step });

/** A clean profile. There is one IndexedDB at a time, so an earlier browser must be done with. */
export class Browser {
  localStorage = new Storage();

  constructor() {
    for (const timer of timers) clearTimeout(timer);
    timers.clear();
    globalThis.indexedDB = new IDBFactory();
  }

  newTab(fragment = "", options = {}) {
    return new Tab(this, fragment, options).load();
  }
}

export class Tab {
  sessionStorage = new Storage();
  at = 0;

  constructor(browser, fragment, { site, sandbox, query = "" }) {
    this.browser = browser;
    this.entries = [{ url: HOME + query + fragment, state: null }];
    this.site = { runtime: { wasm: { url: "wasm" } }, ...site };
    this.sandbox = Object.assign(openSandbox(), sandbox);
  }

  get location() {
    return new URL(this.entries[this.at].url);
  }

  async load({ held = false } = {}) {
    const tab = this;
    const events = new EventTarget();
    this.fire = (type) => events.dispatchEvent(new Event(type, { cancelable: true }));
    let open = true;
    const live = (storage) => (open ? storage : new Storage());
    const host = {
      get localStorage() {
        return live(tab.browser.localStorage);
      },
      get sessionStorage() {
        return live(tab.sessionStorage);
      },
      get location() {
        return tab.location;
      },
      history: {
        get state() {
          return tab.entries[tab.at].state;
        },
        replaceState(state, _, url) {
          if (open) tab.entries[tab.at] = { url, state };
        },
      },
      document: new EventTarget(),
      addEventListener: events.addEventListener.bind(events),
      matchMedia: () => ({ matches: true }), // no motion, and so no clock
      requestAnimationFrame() {},
      cancelAnimationFrame() {},
    };
    this.link = connectedPython();
    this.link.held = held;
    const { site, sandbox, link } = this;
    const programs = new Programs(null, site);
    const session = new Session({ host, catalog, site, python: link.python, sandbox, programs });
    Object.assign(this, { session, work: session.work, answers: session.answers });
    this.close = () => {
      this.fire("pagehide");
      open = false;
      // What IndexedDB has not been handed by now dies with the page.
      session.drafts.put = () => {};
      link.held = true;
    };
    await session.start();
    return held ? this : this.idle();
  }

  reload(options) {
    this.close();
    return this.load(options);
  }

  /** Follow a link to this very page. */
  follow(fragment) {
    this.entries.splice(this.at + 1, this.entries.length, { url: HOME + fragment, state: null });
    return this.go(1);
  }

  async go(by) {
    if (!this.entries[this.at + by]) return this;
    this.at += by;
    this.fire("popstate");
    await this.session.navigation.settled;
    return this.idle();
  }

  /** Until Python and the storage have nothing left to do. */
  async idle() {
    const { python, drafts, navigation, running } = this.session;
    for (let calm = 0; calm < 3; ) {
      await navigation.settled;
      await drafts.written();
      const requests = this.link.requests.length;
      await (calm === 1 ? sleep(1) : nextTurn());
      const working = python.working.peek() || running.pending.peek();
      const busy = working || python.status.peek().phase !== "ready";
      calm = busy || requests !== this.link.requests.length ? 0 : calm + 1;
    }
    return this;
  }

  /** Paste at the end of the box, or over all of it; the box inserts what the page leaves to it. */
  paste(text, { selectAll = false } = {}) {
    const before = selectAll ? "" : this.text;
    const { pasting } = this.session;
    if (!pasting.paste(text, { before, after: "" })) pasting.typed(before + text, false);
    return this.idle();
  }

  /** Press a notice's button. */
  async press(label) {
    const { notices } = this.session;
    const [topic, notice] = Object.entries(notices.shown.peek()).find(([, { actions }]) =>
      actions?.some((action) => action.label === label),
    );
    notices.dismiss(topic);
    await notice.actions.find((action) => action.label === label).run();
    return this.idle();
  }

  get text() {
    return this.work.maze.peek().text;
  }

  get notices() {
    return Object.values(this.session.notices.shown.peek()).map(({ text }) => text);
  }

  get overrides() {
    return overridesOf(this.session).map(({ label }) => label);
  }

  get headline() {
    return (this.answers.run.peek() ?? this.answers.opened.peek()).answer.headline;
  }

  /** All that the page says of the maze itself, whichever solver is watched. */
  get answer() {
    const { failure, opened, upToDate } = this.answers;
    if (!upToDate.peek()) return "waiting";
    if (failure.peek()) return { failure: failure.peek().message };
    const { cases, watched, maze, answer } = opened.peek();
    const judged = this.session.judging.ruling.peek()?.output;
    return {
      verdicts: cases.map((one) => one.headline),
      watched,
      maze,
      route: answer.route,
      judged,
    };
  }

  /** The documents that the list of earlier work offers, the newest first. */
  async history() {
    const { drafts } = this.session;
    const entries = await drafts.list();
    return Promise.all(entries.map(async ({ id }) => ({ id, ...(await drafts.get(id)).doc })));
  }
}
