// Documents as URL fragments: "#v1." and zlib-compressed JSON in base64url, or "#maze=" and text.
import { catalog } from "../runtime/catalog.js";
import { BLANK, deserialise, NEWER, serialise } from "./fields.js";

/** @typedef {import("./fields.js").Stored} Stored */

/** Chat programs cut messages at about this length. */
export const LONG_LINK = 2000;
/** Chromium refuses addresses over 2 MB. */
export const LONGEST_LINK = 2_000_000;

/** @param {Stored} stored */
export async function toFragment(stored) {
  const stream = new Blob([serialise(stored)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} fragment */
export const isLink = (fragment) => /^#(v\d+\.|maze=)/.test(fragment);

/**
 * @param {string} fragment
 * @returns {Promise<Stored>} or an error whose message is for the user
 */
export async function fromFragment(fragment) {
  try {
    if (fragment.startsWith("#maze=")) {
      // A % that begins no escape is a Pac-Man wall.
      const text = decodeURIComponent(fragment.slice(6).replace(/%(?![\da-f]{2})/gi, "%25"));
      return { doc: { ...BLANK, text }, step: null };
    }
    if (Number.parseInt(fragment.slice(2), 10) > 1) throw new RangeError(NEWER);
    const base64 = fragment.slice(4).replaceAll("-", "+").replaceAll("_", "/");
    return deserialise(await inflate(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))));
  } catch (error) {
    const damaged =
      "is damaged, perhaps cut short by a chat program. Ask for it again, or for a file.";
    throw new Error(`This link ${error instanceof RangeError ? error.message : damaged}`);
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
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
    if (size > catalog.limits.text) {
      reader.cancel();
      throw new RangeError(
        `is too large: it unpacks to more than ${catalog.limits.text >> 20} MB.`,
      );
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}
