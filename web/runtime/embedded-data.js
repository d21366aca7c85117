// What the build writes into the page.
import { parseWithBuffers } from "./buffers.js";

/** @typedef {Record<string, {url: string, size: number}>} Files */

/**
 * @typedef {object} Site
 * @property {Files} runtime what Python boots from, and the packages that it asks for later
 * @property {Files} workers the scripts that compile and run C, C++ and JavaScript
 * @property {Record<string, Files[string][]>} [modules] the files of each view that loads on demand
 * @property {Files} [clang] its gzipped parts, where the site has them
 * @property {{script: string, hash: string}} sandbox
 * @property {string} [notices] the licences, in the single file
 * @property {string} [home] the hosted site, for links made in the single file
 */

/** @returns {{catalog: import("../bridge.js").Catalog, site: Site}} */
export const embeddedData = () =>
  parseWithBuffers(document.getElementById("catalog")?.textContent ?? "");

/** @param {Site} site */
export const isSingleFile = (site) => site.runtime.wasm.url.startsWith("#");
