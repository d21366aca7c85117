// All the state of one tab. It reaches the browser and Python only through what it is given, so
// that tests can run several side by side under Node.
import { computed } from "@preact/signals";
import { Offline } from "../runtime/offline.js";
import { Answers } from "./answers.js";
import { Autosave } from "./autosave.js";
import { Booklet } from "./booklet.js";
import { Checking } from "./checking.js";
import { Drafts } from "./drafts.js";
import { Drawing } from "./drawing.js";
import { Files } from "./files.js";
import { Generating } from "./generating.js";
import { Homework } from "./homework.js";
import { Judging } from "./judging.js";
import { Languages } from "./languages.js";
import { Mine } from "./mine.js";
import { Navigation } from "./navigation.js";
import { Notices } from "./notices.js";
import { Pasting } from "./pasting.js";
import { Photo } from "./photo.js";
import { Playback } from "./playback.js";
import { Pointer } from "./pointer.js";
import { Preferences } from "./preferences.js";
import { Racing } from "./racing.js";
import { Replaying } from "./replay.js";
import { Retouching } from "./retouching.js";
import { Rules } from "./rules.js";
import { Running } from "./running.js";
import { Sharing } from "./sharing.js";
import { Solvers } from "./solvers.js";
import { Stepping } from "./stepping.js";
import { Walking } from "./walking.js";
import { Work } from "./work.js";

export class Session {
  /**
   * @param {object} parts
   * @param {Window} parts.host
   * @param {import("../bridge.js").Catalog} parts.catalog
   * @param {import("../runtime/embedded-data.js").Site} parts.site
   * @param {import("../runtime/download.js").Download} parts.download
   * @param {import("../runtime/python.js").Python} parts.python
   * @param {import("../runtime/sandbox.js").Sandbox} parts.sandbox
   * @param {import("../runtime/programs.js").Programs} parts.programs
   */
  constructor({ host, catalog, site, download, python, sandbox, programs }) {
    this.host = host;
    this.catalog = catalog;
    this.site = site;
    this.download = download;
    this.python = python;
    this.sandbox = sandbox;
    this.programs = programs;
    /** A compact player on someone else's page, which keeps no draft. */
    this.embedded = new URLSearchParams(host.location.search).has("embed");
    this.offline = new Offline();
    this.notices = new Notices();
    this.preferences = new Preferences(host);

    this.work = new Work(catalog);
    this.drafts = new Drafts(host);
    this.autosave = new Autosave(this);
    this.navigation = new Navigation(this);
    this.sharing = new Sharing(this);

    this.pasting = new Pasting(this);
    this.files = new Files(this);
    this.generating = new Generating(this);
    this.booklet = new Booklet(this);
    this.drawing = new Drawing(this);
    this.pointer = new Pointer(this);

    this.mine = new Mine(this);
    this.solvers = new Solvers(this);
    this.running = new Running(this);
    this.homework = new Homework(this);

    this.answers = new Answers(this);
    this.photo = new Photo(this);
    this.retouching = new Retouching(this);
    this.judging = new Judging(this);
    this.playback = new Playback(this);
    this.stepping = new Stepping(this);
    this.racing = new Racing(this);
    this.languages = new Languages(this);
    this.checking = new Checking(this);
    this.replaying = new Replaying(this);
    this.rules = new Rules(this);
    this.walking = new Walking(this);
  }

  async start() {
    this.python.start();
    await this.navigation.arrive();
    let { id } = this.work.maze.peek();
    computed(() => this.work.maze.value.id).subscribe((now) => {
      if (now === id) return;
      id = now;
      this.notices.sweep();
      this.pointer.release();
      this.retouching.release();
      this.stepping.cellBreaks.value = [];
    });
    for (const part of [
      this.pasting,
      this.answers,
      this.photo,
      this.stepping,
      this.judging,
      this.racing,
      this.homework,
    ])
      part.start();
    if (!this.embedded)
      for (const part of [this.autosave, this.navigation, this.generating, this.booklet])
        part.start();
  }
}
