// What the build writes into the page.
import { parseWithBuffers } from "./buffers.js";

/**
 * @typedef {object} Site
 * @property {Record<string, {url: string, size: number}>} runtime
 * @property {Site["runtime"]} packages loaded on demand, by import name
 * @property {Site["runtime"]} workers the scripts that compile and run C, C++ and JavaScript
 * @property {Site["runtime"]} [clang] its gzipped parts, where the site has them
 * @property {{script: string, hash: string}} sandbox
 * @property {string} [notices] the licences, in the single file
 * @property {string} [home] the hosted site, for links made in the single file
 */

/** @returns {{catalog: import("../bridge.js").Catalog, site: Site}} */
export const embeddedData = () =>
  parseWithBuffers(document.getElementById("catalog")?.textContent ?? "");

/** @param {Site} site */
export const isSingleFile = (site) => site.runtime.wasm.url.startsWith("#");
