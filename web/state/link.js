// Documents as URL fragments: "#v1." and zlib-compressed JSON in base64url, or "#maze=" and text.
import { BLANK, deserialise, NEWER, serialise } from "./fields.js";

/** @typedef {import("./fields.js").Stored} Stored */

/** Chat programs cut messages at about this length. */
export const LONG_LINK = 2000;
/** Firefox's addresses end here; Chromium's are twice as long. */
export const LONGEST_LINK = 1_048_576;

/**
 * @param {Stored} stored
 * @param {number} room how many characters the fragment may have
 * @returns {Promise<string>} or a RangeError
 */
export async function toFragment(stored, room = LONGEST_LINK) {
  const stream = new Blob([serialise(stored)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if ("#v1.".length + (bytes.length * 4) / 3 > room)
    throw new RangeError("This maze is too large for a link. Send it as a file instead.");
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} fragment */
export const isLink = (fragment) => /^#(v\d+\.|maze=)/.test(fragment);

/**
 * The fragment, if this text is a link to any copy of Mazewalk: alone, when mail may have bracketed
 * and wrapped it, or within one line of a message.
 * @param {string} text
 */
export function linkIn(text) {
  const alone = /^\s*<?(?:https?|file):\/\/[^\s#]*(#maze=[^>]*|#v\d+\.[\w\r\n-]*)[>\s]*$/;
  const inMessage = /^[^\n]{0,500}?https?:\/\/[^\s#]*(#v\d+\.[\w-]+)[^\n]{0,500}\s*$/;
  const fragment = (alone.exec(text) ?? inMessage.exec(text))?.[1].trim();
  return fragment?.startsWith("#v") ? fragment.replace(/\s/g, "") : fragment;
}

/**
 * @param {string} fragment
 * @param {number} limit the most that it may unpack to
 * @returns {Promise<Stored>} or an error whose message is for the user
 */
export async function fromFragment(fragment, limit) {
  try {
    if (fragment.startsWith("#maze=")) {
      // A % that begins no escape is a Pac-Man wall.
      const text = decodeURIComponent(fragment.slice(6).replace(/%(?![\da-f]{2})/gi, "%25"));
      return { doc: { ...BLANK, text }, step: null };
    }
    if (Number.parseInt(fragment.slice(2), 10) > 1) throw new RangeError(NEWER);
    const base64 = fragment.slice(4).replaceAll("-", "+").replaceAll("_", "/");
    return deserialise(
      await inflate(
        Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)),
        limit,
      ),
    );
  } catch (error) {
    const damaged =
      "is damaged, perhaps cut short by a chat program. Ask for it again, or for a file.";
    throw new Error(`This link ${error instanceof RangeError ? error.message : damaged}`);
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} limit
 */
async function inflate(bytes, limit) {
  // Fed in small pieces: a browser unpacks a whole piece before anyone can count it.
  const PIECE = 4096;
  let at = 0;
  const pieces = new ReadableStream({
    pull(controller) {
      if (at >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(at, at + PIECE));
      at += PIECE;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > limit) {
      reader.cancel();
      throw new RangeError(`is too large: it unpacks to more than ${limit >> 20} MB.`);
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}
