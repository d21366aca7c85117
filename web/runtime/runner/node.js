// The part of Node that judges' programs use. Whatever else they ask for is inconclusive.
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "eventemitter3";
import { format, inspect } from "node-inspect-extracted";
import { now } from "./host.js";
import { Interface, Stdin } from "./stdin.js";
import { inconclusive } from "./streams.js";

/** @import { EventLoop } from "./event-loop.js" */

const STDIN = /^(?:0|\.?\/?dev\/stdin|\/dev\/fd\/0|\/proc\/self\/fd\/0)$/;
const STDOUT = /^(?:1|\/dev\/stdout)$/;

/**
 * @param {import("./streams.js").Streams} streams
 * @param {EventLoop} loop
 */
export function nodeGlobals(streams, loop) {
  const lacks = (/** @type {string} */ name) => loop.stop(inconclusive(`The page has no ${name}.`));
  /** @type {<T extends object>(name: string, members: T) => T} */
  const partial = (name, members) =>
    new Proxy(members, {
      get: (target, key) =>
        typeof key === "symbol" || key === "then" || key in target
          ? Reflect.get(target, key)
          : lacks(`${name}.${key}`),
    });
  /** @param {(text: string) => void} put */
  const stream = (put) =>
    Object.assign(new EventEmitter(), {
      write(/** @type {any} */ data, /** @type {unknown[]} */ ...rest) {
        try {
          if (!loop.end) put(typeof data === "string" ? data : Buffer.from(data).toString());
        } catch (error) {
          loop.fail(error);
          throw error;
        }
        const done = rest.at(-1);
        if (typeof done === "function") loop.later(() => done());
        return true;
      },
      end(data = "") {
        this.write(data);
      },
    });
  const stdin = new Stdin(streams.input, loop);
  const stdout = Object.assign(
    stream((text) => streams.print(text)),
    { fd: 1 },
  );
  const stderr = Object.assign(
    stream((text) => streams.complain(text)),
    { fd: 2 },
  );

  const process = partial(
    "process",
    Object.assign(new EventEmitter(), {
      ...{ stdin, stdout, stderr, platform: "linux", argv: ["node", "/solution.js"] },
      env: { ONLINE_JUDGE: "true" },
      exitCode: /** @type {number | undefined} */ (undefined),
      /** @returns {never} */
      exit(/** @type {unknown} */ status) {
        leave();
        return loop.stop({ status: Number(status ?? process.exitCode ?? 0) });
      },
      nextTick: (/** @type {Function} */ work, /** @type {unknown[]} */ ...values) =>
        queueMicrotask(() => work(...values)),
      cwd: () => "/",
      uptime: () => now() / 1000,
      openStdin: () => stdin.resume(),
    }),
  );
  /** Some programs print their answer from a listener for "exit". It is called only once. */
  const leave = () => {
    const listeners = [...process.listeners("beforeExit"), ...process.listeners("exit")];
    process.removeAllListeners();
    for (const listener of listeners) listener(0);
  };
  loop.later(leave, Infinity);

  /** @param {unknown} path */
  const input = (path) => {
    if (STDIN.test(String(path))) return stdin;
    const message = `ENOENT: no such file or directory, open '${path}'`;
    throw Object.assign(new Error(message), { code: "ENOENT" });
  };
  /** @type {(path: unknown, options?: any) => Buffer | string} */
  const readFileSync = (path, options) => {
    const bytes = input(path).take();
    const encoding = options?.encoding ?? options;
    return typeof encoding === "string" ? bytes.toString(encoding) : bytes;
  };
  /** @type {(path: unknown, data: string) => number} */
  const writeSync = (path, data) => {
    if (STDOUT.test(String(path))) stdout.write(data);
    else if (path === 2) stderr.write(data);
    else lacks("files to write to");
    return Buffer.byteLength(data);
  };
  /** @type {(options: any, output?: any) => Interface} */
  const createInterface = (options, output) => new Interface(stdin, options?.output ?? output);
  const readline = { createInterface, promises: { createInterface } };

  /** @type {Record<string, object>} */
  const modules = {
    fs: {
      ...{ readFileSync, writeSync, writeFileSync: writeSync, createReadStream: input },
      existsSync: (/** @type {unknown} */ path) => STDIN.test(String(path)),
      openSync: (/** @type {unknown} */ path) => (STDOUT.test(String(path)) ? 1 : input(path).fd),
      /** @type {(path: unknown, into: Uint8Array, at?: number, most?: number) => number} */
      readSync(path, into, at = 0, most = into.length - at) {
        const bytes = input(path).take(most);
        into.set(bytes, at);
        return bytes.length;
      },
      /** @type {(path: unknown, ...rest: any[]) => void} */
      readFile: (path, ...rest) => loop.later(() => rest.at(-1)(null, readFileSync(path, rest[0]))),
      promises: {
        /** @type {(path: unknown, options?: any) => Promise<unknown>} */
        readFile: async (path, options) => readFileSync(path, options),
      },
    },
    readline,
    "readline/promises": readline,
    process,
    buffer: { Buffer },
    util: { format, inspect },
    os: { EOL: "\n" },
    path: { join: joinPath, resolve: joinPath },
    events: {
      EventEmitter,
      /** @type {(emitter: EventEmitter, event: string) => Promise<unknown>} */
      once: (emitter, event) => new Promise((done) => emitter.once(event, (...all) => done(all))),
    },
  };
  const module = { exports: {} };
  /** @param {string} name */
  const require = (name) => {
    const plain = name.replace(/^node:/, "");
    return Object.hasOwn(modules, plain) ? partial(plain, modules[plain]) : lacks(`module ${name}`);
  };
  require.main = module;

  /** @type {(to: typeof stdout) => (...values: unknown[]) => void} */
  const logger =
    (to) =>
    (...values) =>
      void to.write(`${format(...values)}\n`);
  const [log, error] = [logger(stdout), logger(stderr)];
  const console = partial("console", { log, info: log, debug: log, error, warn: error });
  Object.assign(console, { assert() {}, time() {} });
  return {
    ...{ require, module, process, console, Buffer, ...timers(loop) },
    ...{ global: globalThis, __dirname: "/", __filename: "/solution.js" },
  };
}

/** @param {string[]} parts */
const joinPath = (...parts) => parts.join("/").replace(/\/+/g, "/");

/** @param {EventLoop} loop */
function timers(loop) {
  /** @type {(repeats: boolean) => (work: Function, delay?: number, ...values: unknown[]) => unknown} */
  const timer =
    (repeats) =>
    (work, delay, ...values) => {
      const wait = Math.max(1, Number(delay) || 0);
      return loop.later(() => work(...values), wait, repeats ? wait : undefined);
    };
  const cancel = loop.cancel.bind(loop);
  return {
    setTimeout: timer(false),
    setInterval: timer(true),
    setImmediate: (/** @type {Function} */ work, /** @type {unknown[]} */ ...values) =>
      loop.later(() => work(...values)),
    ...{ clearTimeout: cancel, clearInterval: cancel, clearImmediate: cancel },
  };
}
