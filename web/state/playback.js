// The timeline: which step is shown, and the clock that advances it.
import { batch, computed, signal } from "@preact/signals";

/** @import { Signal } from "@preact/signals" */
/** @import { Player } from "./player.js" */

/** Steps a second; 0 fits the run into a few seconds. */
export const SPEEDS = [0, 1, 4, 15, 60, 250, 1000, 10_000, 100_000];
const AUTOMATIC_SECONDS = 7;
const SLOWEST_AUTOMATIC = 8;

export class Playback {
  /** One for each search on the timeline. @type {Signal<Player[]>} */
  players = signal([]);
  step = signal(0);
  playing = signal(false);
  length = computed(() => Math.max(0, ...this.players.value.map((player) => player.length)));
  /**
   * Where the next run opens, paused; null is its end, and undefined plays it.
   * @type {Signal<number | null | undefined>}
   */
  resume = signal(undefined);
  /** The step to come back to: where it is paused, or else the end. */
  restingStep = computed(() => (this.playing.value ? null : this.storedStep));

  #session;
  #frame = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The step for a link. The end stays the end even when a solver has since changed. */
  get storedStep() {
    if (this.resume.value !== undefined) return this.resume.value;
    return this.step.value < this.length.value ? this.step.value : null;
  }

  /** @param {Player[]} runs */
  load(runs) {
    const still = this.#session.host.matchMedia("(prefers-reduced-motion: reduce)").matches;
    const at = this.resume.peek() === undefined && still ? null : this.resume.peek();
    batch(() => {
      if (runs.length) this.resume.value = undefined;
      this.pause();
      this.players.value = runs;
      this.seek(at === null ? this.length.peek() : (at ?? 0));
      if (at === undefined && runs.length) this.play();
    });
  }

  /** @param {number} to */
  seek(to) {
    const target = Math.max(0, Math.min(this.length.peek(), to));
    for (const player of this.players.peek()) player.seek(target);
    this.step.value = target;
  }

  /** @param {number} to */
  jumpTo(to) {
    this.pause();
    this.seek(to);
  }

  pause() {
    this.#session.host.cancelAnimationFrame(this.#frame);
    this.playing.value = false;
  }

  play() {
    const { host, work } = this.#session;
    this.pause();
    if (this.step.peek() >= this.length.peek()) this.seek(0);
    this.playing.value = true;
    let before = performance.now();
    let owed = 0;
    const tick = () => {
      const [now, length] = [performance.now(), this.length.peek()];
      const speed =
        work.view.peek().speed || Math.max(SLOWEST_AUTOMATIC, length / AUTOMATIC_SECONDS);
      owed += (Math.min(now - before, 250) / 1000) * speed;
      before = now;
      this.seek(this.step.peek() + Math.floor(owed));
      owed %= 1;
      if (this.step.peek() >= length) this.pause();
      else this.#frame = host.requestAnimationFrame(tick);
    };
    this.#frame = host.requestAnimationFrame(tick);
  }
}
