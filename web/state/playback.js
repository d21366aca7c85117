// The timeline: which step is shown, and the clock that advances it.
import { batch, computed, signal } from "@preact/signals";
import { doc } from "./document.js";

/** @typedef {import("./player.js").Player} Player */

/** Steps a second; 0 fits the run into a few seconds. */
export const SPEEDS = [0, 1, 4, 15, 60, 250, 1000, 10_000, 100_000];
const AUTOMATIC_SECONDS = 7;
const SLOWEST_AUTOMATIC = 8;

/** One for each search on the timeline. @type {import("@preact/signals").Signal<Player[]>} */
export const players = signal([]);
export const step = signal(0);
export const playing = signal(false);
export const length = computed(() => Math.max(0, ...players.value.map((player) => player.length)));

/** @type {number | null | undefined} Where the next run opens, paused; null is its end. */
let resume;
let frame = 0;

/** @param {number | null} at */
export function resumeAt(at) {
  resume = at;
}

export const isResuming = () => resume !== undefined;

/** The step for a link. The end stays the end even when a solver has since changed. */
export const storedStep = () => resume ?? (step.peek() < length.peek() ? step.peek() : null);

/** @param {Player[]} runs */
export function load(runs) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const at = resume === undefined && still ? null : resume;
  if (runs.length) resume = undefined;
  batch(() => {
    pause();
    players.value = runs;
    seek(at === null ? length.value : (at ?? 0));
    if (at === undefined && runs.length) play();
  });
}

/** @param {number} to */
export function seek(to) {
  const target = Math.max(0, Math.min(length.peek(), to));
  for (const player of players.peek()) player.seek(target);
  step.value = target;
}

/** @param {number} to */
export function jumpTo(to) {
  pause();
  seek(to);
}

export function pause() {
  cancelAnimationFrame(frame);
  playing.value = false;
}

export function play() {
  pause();
  if (step.peek() >= length.peek()) seek(0);
  playing.value = true;
  let before = performance.now();
  let owed = 0;
  const tick = () => {
    const now = performance.now();
    const speed =
      doc.peek().speed || Math.max(SLOWEST_AUTOMATIC, length.peek() / AUTOMATIC_SECONDS);
    owed += (Math.min(now - before, 250) / 1000) * speed;
    before = now;
    seek(step.peek() + Math.floor(owed));
    owed %= 1;
    if (step.peek() >= length.peek()) pause();
    else frame = requestAnimationFrame(tick);
  };
  frame = requestAnimationFrame(tick);
}
