// Node's event loop, for one run: it ends when nothing is left to do. Timers keep their order, but
// take no time.
import { Stop } from "./streams.js";

/** @typedef {{due: number, work: () => unknown, every?: number}} Task */

/** @type {EventLoop | undefined} */
let current;

addEventListener("error", (event) => {
  event.preventDefault();
  current?.fail(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  current?.fail(event.reason);
});

const { port1, port2 } = new MessageChannel();
/** Unlike a timer, a message has no least delay. */
const nextTurn = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

export class EventLoop {
  /** @type {{error: unknown} | undefined} What ended the program early. */
  end;
  /** @type {Set<Task>} */
  #tasks = new Set();
  #clock = 0;

  /** @param {() => unknown} main */
  async run(main) {
    current = this;
    this.later(main);
    while (this.#tasks.size && !this.end) {
      const task = [...this.#tasks].reduce((first, next) => (next.due < first.due ? next : first));
      this.#clock = task.due;
      if (task.every) task.due += task.every;
      else this.#tasks.delete(task);
      try {
        task.work();
      } catch (error) {
        this.fail(error);
      }
      await nextTurn(); // its promises run
      await nextTurn(); // a rejection that it did not handle is reported
    }
    current = undefined;
    return this.end;
  }

  /**
   * @param {() => unknown} work
   * @param {number} [every] milliseconds between its repeats
   */
  later(work, delay = 0, every = undefined) {
    const task = { due: this.#clock + delay, work, every };
    this.#tasks.add(task);
    return task;
  }

  /** @param {Task} task */
  cancel(task) {
    this.#tasks.delete(task);
  }

  /** @param {unknown} error */
  fail(error) {
    this.end ??= { error };
  }

  /**
   * End the program. That stands even if it catches what is thrown.
   * @param {import("./worker.js").Ending} ending
   * @returns {never}
   */
  stop(ending) {
    this.fail(new Stop(ending));
    throw this.end?.error;
  }
}
