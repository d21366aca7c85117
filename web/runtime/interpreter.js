// One Python in one worker, doing one thing at a time.
import { parseWithBuffers } from "./buffers.js";
import { scriptUrl } from "./script-url.js";

// Pyodide hangs, without an error, when its WebAssembly fails to start.
const BOOT_MS = 60_000;
// A worker that was ended from outside sends no event: its silence is the only sign.
const ANSWER_MS = 2000;

/** Input that Python refused, with the place and the possible fixes. */
export class Refusal extends Error {
  /** @param {import("../types.js").Failure} failure */
  constructor(failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** @typedef {Pick<Worker, "postMessage" | "terminate"> & {onmessage: any, onerror: any}} Port */

export class Interpreter {
  dead = false;
  booted = false;
  /** Whether the current request reached Python, and so may be what killed it. */
  started = false;
  /** @type {string | undefined} The text that Python holds, which need not be sent again. */
  #text;
  #id = 0;
  #timer = 0;
  /** @type {{resolve(value: any): void, reject(error: Error): void} | undefined} */
  #waiting;

  /**
   * @param {import("./download.js").Runtime} runtime
   * @param {Port} port
   */
  constructor(runtime, port = new Worker(scriptUrl(runtime.worker), { type: "module" })) {
    this.port = port;
    port.onmessage = (/** @type {MessageEvent} */ event) => this.#receive(event.data);
    port.onerror = (/** @type {ErrorEvent} */ event) => this.end(event.message ?? "It crashed.");
    this.ready = this.#send({ runtime }, BOOT_MS, "It took too long to start.");
    this.ready.catch(() => {}); // nobody may be waiting for a spare
  }

  /**
   * @param {string} op
   * @param {Record<string, unknown>} args
   * @param {Uint8Array} [data]
   */
  call(op, args, data) {
    const { text, ...rest } = args;
    const known = text === undefined || text === this.#text;
    if (!known) this.#text = String(text);
    this.started = false;
    const request = { id: ++this.#id, op, args: known ? rest : args, data };
    return this.#send(request, ANSWER_MS, "It stopped answering.");
  }

  /** @param {string} why */
  end(why) {
    this.dead = true;
    clearTimeout(this.#timer);
    this.port.terminate();
    this.#waiting?.reject(new Error(why));
  }

  /**
   * @param {object} message
   * @param {number} patience
   * @param {string} why
   * @returns {Promise<any>}
   */
  #send(message, patience, why) {
    return new Promise((resolve, reject) => {
      if (this.dead) return reject(new Error("It had stopped."));
      this.#waiting = { resolve, reject };
      this.port.postMessage(message);
      this.#timer = setTimeout(() => this.end(why), patience);
    });
  }

  /** @param {any} message */
  #receive(message) {
    clearTimeout(this.#timer);
    if (message?.ready) {
      this.booted = true;
      this.#waiting?.resolve(this);
    } else if (message?.started) {
      this.started = true;
    } else {
      try {
        if (message.fatal !== undefined) throw new Error(String(message.fatal).slice(0, 300));
        const reply = parseWithBuffers(message.json, message.buffers);
        if (reply.error) this.#waiting?.reject(new Refusal(reply.error));
        else this.#waiting?.resolve(reply.value);
      } catch (error) {
        this.end(/** @type {Error} */ (error).message);
      }
    }
  }
}
