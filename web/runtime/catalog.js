import { parseWithBuffers } from "./buffers.js";

/** Written into the page at build time by the real package. @type {import("../types.js").Catalog} */
export const catalog = parseWithBuffers(document.getElementById("catalog")?.textContent ?? "");

export const isSingleFile = catalog.runtime.wasm.url.startsWith("#");
