// Gets the bytes that Python boots from.
import { catalog } from "./catalog.js";

/** @typedef {Record<string, ArrayBuffer>} Runtime */

const STALL_MS = 30_000;

/** @type {Runtime} Kept, so that a retry or another worker downloads nothing twice. */
const arrived = {};

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Runtime>}
 */
export async function downloadRuntime(onProgress = () => {}) {
  const files = Object.entries(catalog.runtime);
  const total = files.reduce((sum, [, file]) => sum + file.size, 0);
  let loaded = Object.values(arrived).reduce((sum, bytes) => sum + bytes.byteLength, 0);
  const missing = files.filter(([role]) => !arrived[role]);
  const results = await Promise.allSettled(
    missing.map(async ([role, file]) => {
      arrived[role] = await fetchWhole(file, (bytes) => {
        loaded += bytes;
        onProgress(loaded / total);
      });
    }),
  );
  if (results.some((result) => result.status === "rejected")) {
    throw new Error("Its files did not download. Check the connection.");
  }
  return arrived;
}

/**
 * @param {{url: string, size: number}} file
 * @param {(bytes: number) => void} onChunk
 */
async function fetchWhole({ url, size }, onChunk) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const reader = response.body.getReader();
    const bytes = new Uint8Array(size);
    let at = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, at);
      at += chunk.value.length;
      onChunk(chunk.value.length);
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_MS);
    }
    if (at !== size) throw new Error(`${url} is cut short`);
    return bytes.buffer;
  } finally {
    clearTimeout(timer);
  }
}
