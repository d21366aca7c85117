// Opens dropped, pasted and chosen files.
import { computed, signal } from "@preact/signals";
import { asDataUrl, checkWhole, decodePicture, svgAsPng } from "../runtime/pictures.js";
import { Cancelled } from "../runtime/python.js";
import { deserialise, MAZE, overlaid } from "./fields.js";

/** @typedef {import("./work.js").Maze} Maze */

/** Python need not see these first: they cannot be text, and cannot hold a maze of ours. */
const FOR_THE_BROWSER = /^image\/(jpeg|gif|webp|bmp|avif|hei[cf]|jxl|tiff)$/;

export class Files {
  #session;
  /** Counts the choices of files, so that a slow one gives way to the next. */
  #turn = 0;
  /** @type {import("@preact/signals").Signal<Maze | null>} */
  #picture = signal(null);
  /** The picture that became this text, with the choices that it was read by, if those are at hand. */
  picture = computed(() => {
    const { picture, text, name, revision } = this.#session.work.maze.value;
    if (!picture || !text) return null;
    const kept = this.#picture.value;
    return kept?.revision === revision ? kept : { ...MAZE, picture, name };
  });
  /** @type {import("@preact/signals").Signal<{file: File, revision: number, encoding: string} | null>} */
  #textFile = signal(null);
  /** The file that became this text, so that it can be read in another encoding. */
  textFile = computed(() =>
    this.#textFile.value?.revision === this.#session.work.maze.value.revision
      ? this.#textFile.value
      : null,
  );

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Iterable<File>} files a maze, and perhaps its scenarios */
  async open(files) {
    this.#turn++;
    const scenariosLast = [...files].sort(
      (a, b) => +a.name.endsWith(".scen") - +b.name.endsWith(".scen"),
    );
    for (const file of scenariosLast) await this.#reporting(file, this.#openFile(file));
  }

  /** @param {string} encoding empty to detect it */
  async rereadText(encoding) {
    const file = this.textFile.peek()?.file;
    if (file) await this.#reporting(file, this.#openFile(file, encoding));
  }

  /** @param {Maze} maze as it was before it became the text that is now open */
  keepPicture(maze) {
    this.#picture.value = { ...maze, revision: this.#session.work.maze.peek().revision };
  }

  /** @param {{flip?: boolean, format?: string}} choices */
  rereadPicture(choices) {
    const { work } = this.#session;
    work.open({ ...overlaid(MAZE, this.picture.peek() ?? work.maze.peek()), ...choices });
  }

  /** Open the text, which is SVG, as a picture. */
  async drawSvg() {
    const { work, notices } = this.#session;
    const { text, name } = work.maze.peek();
    await notices.reporting("file", this.#openPicture(svgAsPng(text), name));
  }

  /**
   * @param {File} file
   * @param {Promise<void>} opening
   */
  #reporting(file, opening) {
    return this.#session.notices.reporting("file", opening, `${file.name}: `);
  }

  /**
   * @template T
   * @param {Promise<T>} loading
   */
  async #unlessOvertaken(loading) {
    const [overtaken, turn] = [this.#session.work.watchOvertaking(), this.#turn];
    const loaded = await loading;
    if (overtaken() || turn !== this.#turn) throw new Cancelled();
    return loaded;
  }

  /** @param {File} file */
  async #openFile(file, encoding = "") {
    const { catalog, python, work } = this.#session;
    if (file.size > catalog.limits.text)
      throw new Error(`The file is too large: the limit is ${catalog.limits.text >> 20} MB.`);
    if (FOR_THE_BROWSER.test(file.type)) return this.#openPicture(file, file.name);
    const data = new Uint8Array(await this.#unlessOvertaken(file.arrayBuffer()));
    const decoder = new TextDecoder();
    if (/^\s*\{\s*"mazewalk"/.test(decoder.decode(data.subarray(0, 40))))
      return this.#openSaved(decoder.decode(data));
    const { kind, fields, png } = await this.#unlessOvertaken(
      python.ask("load_file", { data, encoding }),
    );
    if (kind === "picture") await this.#openPicture(png ? new Blob([png]) : file, file.name);
    else if (kind === "svg") await this.#openPicture(svgAsPng(fields.text), file.name);
    else if (kind === "scenarios") work.edit({ scenarios: fields.text });
    else {
      work.open({ ...fields, name: file.name });
      const decoded = "origin" in fields; // unlike the text inside one of our own pictures
      if (decoded) this.#textFile.value = { file, revision: work.maze.peek().revision, encoding };
    }
  }

  /** @param {string} json */
  #openSaved(json) {
    try {
      const { doc, step } = deserialise(json);
      this.#session.work.open(doc, { step, keep: true });
    } catch (error) {
      throw new Error(`This file ${error instanceof RangeError ? error.message : "is damaged."}`);
    }
  }

  /**
   * @param {Blob | Promise<Blob>} file
   * @param {string} name
   */
  async #openPicture(file, name) {
    const { catalog, work } = this.#session;
    const decoded = async () => {
      const url = await asDataUrl(await file);
      // A saved file must hold it, and still be small enough to open.
      const most = catalog.limits.text - (1 << 20);
      if (url.length > most)
        throw new Error(`The picture is too large: the limit is ${(most * 0.75) >> 20} MB.`);
      await decodePicture(url, catalog.limits.pixels);
      await checkWhole(await file);
      return url;
    };
    work.open({ text: "", picture: await this.#unlessOvertaken(decoded()), name });
  }
}
