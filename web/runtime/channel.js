// Asks a worker one thing at a time, and waits for its reply.

export class Channel {
  dead = false;
  #port;
  /** @type {{resolve(value: any): void, reject(error: Error): void} | undefined} */
  #waiting;

  /** @param {import("./interpreter.js").Port} port */
  constructor(port) {
    this.#port = port;
    port.onerror = (/** @type {ErrorEvent} */ event) => this.end(new Error(event.message));
    port.onmessage = (/** @type {MessageEvent} */ { data }) => {
      if (data?.fatal === undefined) this.#waiting?.resolve(Object(data));
      else this.end(new Error(String(data.fatal).slice(0, 300)));
    };
  }

  /**
   * @param {object} request
   * @param {number} seconds after which the worker is ended, and this rejects with `Late`
   * @param {Transferable[]} transfer
   * @returns {Promise<any>}
   */
  ask(request, seconds, transfer = []) {
    const late = () => this.end(new Late(`It was still busy after ${seconds} s.`));
    const timer = setTimeout(late, seconds * 1000);
    return new Promise((resolve, reject) => {
      if (this.dead) return reject(new Error("It had stopped."));
      this.#waiting = { resolve, reject };
      this.#port.postMessage(request, transfer);
    }).finally(() => clearTimeout(timer));
  }

  end(why = new Error("It was stopped.")) {
    this.dead = true;
    this.#port.terminate();
    this.#waiting?.reject(why);
  }
}

export class Late extends Error {}
