// Node's process.stdin and readline, over an input that is all there, as from a pipe.
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "eventemitter3";

/** Input comes after whatever the program asked to do at once. */
const ARRIVAL_MS = 2;

export class Stdin extends EventEmitter {
  fd = 0;
  #rest;
  #loop;
  #flowing = false;
  /** @type {string | undefined} */
  #encoding;

  /**
   * @param {string} input
   * @param {import("./event-loop.js").EventLoop} loop
   */
  constructor(input, loop) {
    super();
    this.#rest = Buffer.from(input);
    this.#loop = loop;
  }

  /** The next bytes, which no other reader will get. */
  take(most = this.#rest.length) {
    const bytes = this.#rest.slice(0, most);
    this.#rest = this.#rest.slice(bytes.length);
    return bytes;
  }

  read() {
    if (!this.#rest.length) return null;
    return this.#encoding ? this.take().toString(this.#encoding) : this.take();
  }

  /** @param {string} encoding */
  setEncoding(encoding) {
    this.#encoding = encoding;
    return this;
  }

  /** @param {string | symbol} event @param {(...values: any[]) => void} listener */
  on(event, listener) {
    if (event === "data" || event === "readable") this.resume();
    return super.on(event, listener);
  }

  /** @param {string | symbol} event @param {(...values: any[]) => void} listener */
  once(event, listener) {
    if (event === "data" || event === "readable") this.resume();
    return super.once(event, listener);
  }

  /** @param {string | symbol} event @param {(...values: any[]) => void} listener */
  addListener(event, listener) {
    return this.on(event, listener);
  }

  resume() {
    if (this.#flowing) return this;
    this.#flowing = true;
    this.#loop.later(() => {
      this.emit("readable");
      const chunk = this.read();
      if (chunk) this.emit("data", chunk);
      this.#loop.later(() => {
        for (const event of ["end", "close"]) this.emit(event);
      });
    }, ARRIVAL_MS);
    return this;
  }

  pause() {
    return this;
  }

  destroy() {
    return this.removeAllListeners();
  }

  async *[Symbol.asyncIterator]() {
    const chunk = this.read();
    if (chunk) yield chunk;
  }
}

export class Interface extends EventEmitter {
  closed = false;
  #output;
  /** @type {((line: string) => void) | undefined} */
  #asking;
  #prompt = "> ";
  /** @type {AsyncGenerator<string> | undefined} */
  #lines;

  /**
   * @param {Stdin} stdin
   * @param {{write(text: string): unknown}} [output] where prompts go
   */
  constructor(stdin, output) {
    super();
    this.#output = output;
    let unended = "";
    stdin.on("data", (chunk) => {
      if (this.closed) return;
      const lines = String(chunk).split(/\r?\n/);
      unended = lines.pop() ?? "";
      // As in Node, close() does not hold back the lines that have already arrived.
      for (const line of lines) {
        const asking = this.#asking;
        this.#asking = undefined;
        if (asking) asking(line);
        else this.emit("line", line);
      }
    });
    stdin.on("end", () => {
      if (unended && !this.closed) this.emit("line", unended);
      this.close();
    });
  }

  /**
   * @param {string} prompt
   * @param {(line: string) => void} [answered] without it, as in readline/promises
   */
  question(prompt, answered) {
    this.#output?.write(prompt);
    this.#asking = answered;
    if (answered) return undefined;
    return new Promise((resolve) => {
      this.#asking = resolve;
    });
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.#output?.write(this.#prompt);
  }

  pause() {
    return this;
  }

  resume() {
    return this;
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    if (!this.#lines) {
      /** @type {string[]} */
      const lines = [];
      this.on("line", (line) => lines.push(line));
      const closing = new Promise((resolve) => this.once("close", resolve));
      this.#lines = (async function* () {
        await closing;
        yield* lines;
      })();
    }
    return this.#lines;
  }
}
