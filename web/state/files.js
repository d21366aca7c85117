// Opens dropped, pasted and chosen files.
import { signal } from "@preact/signals";
import { catalog } from "../runtime/catalog.js";
import { decodePicture } from "../runtime/pictures.js";
import { ask, Cancelled } from "../runtime/python.js";
import { change, replace } from "./document.js";
import { deserialise } from "./fields.js";
import { restore } from "./keeping.js";
import { dismiss, notify } from "./notices.js";

/** @typedef {{flip: boolean, format: string}} PictureChoices */

/**
 * The last picture, so that it can be read another way while its text is unchanged.
 * @type {import("@preact/signals").Signal<{file: File, text: string} & PictureChoices | null>}
 */
export const picture = signal(null);

/** @param {Iterable<File>} files a maze, and perhaps its scenarios */
export async function openFiles(files) {
  const scenariosLast = [...files].sort(
    (a, b) => +a.name.endsWith(".scen") - +b.name.endsWith(".scen"),
  );
  for (const file of scenariosLast) await reporting(file, () => openFile(file));
}

/**
 * @param {File} file
 * @param {PictureChoices} choices
 */
export const rereadPicture = (file, choices) => reporting(file, () => openPicture(file, choices));

/**
 * @param {File} file
 * @param {() => Promise<void>} open
 */
async function reporting(file, open) {
  try {
    dismiss("file");
    await open();
  } catch (error) {
    if (error instanceof Cancelled) return;
    notify("file", {
      text: `${file.name}: ${/** @type {Error} */ (error).message}`,
      trouble: true,
    });
  }
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > catalog.limits.text) {
    throw new Error(`The file is too large: the limit is ${catalog.limits.text >> 20} MB.`);
  }
  if (/^\s*\{\s*"mazewalk"/.test(await file.slice(0, 40).text())) return openSaved(file);
  const data = new Uint8Array(await file.arrayBuffer());
  const { kind, text, notes, fields } = await ask("load_file", {}, { data });
  if (kind === "picture") await openPicture(file, { flip: false, format: "" });
  else if (kind === "scenarios") change({ scenarios: text });
  else replace(text, { name: file.name, origin: notes, ...fields });
}

/** @param {File} file */
async function openSaved(file) {
  try {
    restore(deserialise(await file.text()));
  } catch (error) {
    throw new Error(`This file ${error instanceof RangeError ? error.message : "is damaged."}`);
  }
}

/**
 * @param {File} file
 * @param {PictureChoices} choices
 */
async function openPicture(file, choices) {
  const { data, ...size } = await decodePicture(file);
  const { text, notes } = await ask("load_pixels", { ...size, ...choices }, { data });
  picture.value = { file, text, ...choices };
  replace(text, { name: file.name, origin: notes });
}
