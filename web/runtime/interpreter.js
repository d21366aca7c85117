// One Python in one worker, doing one thing at a time.
import { parseWithBuffers } from "./buffers.js";

/** @import { Operations, Question } from "../bridge.js" */

// Pyodide hangs, without an error, when its WebAssembly fails to start.
const BOOT_MS = 60_000;
// A worker that was ended from outside sends no event: its silence is the only sign.
const ANSWER_MS = 4000;

/** Input that Python refused, with the place and the possible fixes. */
export class Refusal extends Error {
  /** @param {import("../bridge.js").Failure} failure */
  constructor(failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** A request that needs a package which this Python has not been given. */
export class MissingPackage extends Error {
  /** @param {string} module */
  constructor(module) {
    super(`Python has no module named ${module}.`);
    this.module = module;
  }
}

/** @typedef {Pick<Worker, "postMessage" | "terminate"> & {onmessage: any, onerror: any}} Port */

export class Interpreter {
  dead = false;
  booted = false;
  /** Whether the current request reached Python, and so may be what killed it. */
  started = false;
  /** @type {number | undefined} Of the text that Python holds, which need not be sent again. */
  #revision;
  #timer = 0;
  /** @type {{resolve(value: any): void, reject(error: Error): void} | undefined} */
  #waiting;

  /**
   * @param {import("./download.js").Runtime} runtime
   * @param {Port} port
   */
  constructor(runtime, port) {
    this.port = port;
    port.onmessage = (/** @type {MessageEvent} */ event) => this.#receive(event.data);
    port.onerror = (/** @type {ErrorEvent} */ event) => this.end(event.message ?? "It crashed.");
    this.ready = new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
    const sent = Object.entries(runtime).map(([role, file]) =>
      file.then((bytes) => port.postMessage({ role, bytes }, [bytes])),
    );
    Promise.all(sent).then(() => this.#expectWithin(BOOT_MS, "It took too long to start."));
    this.ready.catch(() => {}); // nobody may be waiting for a spare
  }

  /**
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} fields
   * @param {{packages?: import("./respond.js").Packages, alarm?: number}} [extras] `alarm` is the
   * seconds after which a user's program is interrupted
   * @returns {Promise<Operations[Op]["reply"]>}
   */
  call(op, fields, extras) {
    const { data, ...request } = /** @type {{data?: Uint8Array, question?: Question}} */ (fields);
    const { question } = request;
    if (question && question.revision === this.#revision)
      request.question = { ...question, text: undefined };
    this.#revision = question?.revision ?? this.#revision;
    this.started = false;
    return new Promise((resolve, reject) => {
      if (this.dead) return reject(new Error("It had stopped."));
      this.#waiting = { resolve, reject };
      this.port.postMessage({ op, request, data, ...extras });
      this.#expectWithin(ANSWER_MS, "It stopped answering.");
    });
  }

  /** @param {string} why */
  end(why) {
    this.dead = true;
    clearTimeout(this.#timer);
    this.port.terminate();
    this.#waiting?.reject(new Error(why));
  }

  /**
   * @param {number} patience
   * @param {string} why
   */
  #expectWithin(patience, why) {
    this.#timer = setTimeout(() => this.end(why), patience);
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
        else if (reply.missing) this.#waiting?.reject(new MissingPackage(reply.missing));
        else this.#waiting?.resolve(reply.value);
      } catch (error) {
        this.end(/** @type {Error} */ (error).message);
      }
    }
  }
}
