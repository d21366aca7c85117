// Starts Clang from bytes. The compiler's worker and the build both use it.
import { scriptUrl } from "../script-url.js";

/** @typedef {Record<string, string | Uint8Array>} Files */
/** @typedef {{ok: boolean, said: string, files: Files}} Outcome */
/** @typedef {(bytes: Uint8Array | null) => void} Listener */
/** @typedef {(command: string[], files: Files, stdout?: Listener) => Promise<Outcome>} Toolchain */

const HOME = "https://clang.invalid/";

/**
 * @param {Record<string, ArrayBuffer>} parts by the names that the package gives them
 * @returns {Promise<Toolchain>}
 */
export async function startToolchain(parts) {
  globalThis.fetch = async (url) =>
    new Response(parts[String(url).slice(HOME.length)], {
      headers: { "Content-Type": "application/wasm" },
    });
  // The package looks for its files beside its script, and a data: URL has no such place.
  const script = scriptUrl(parts["bundle.js"]).replaceAll("import.meta.url", `%22${HOME}%22`);
  const { runClang, runLLVM, Exit } = await import(script);
  await runLLVM(null, {}, { fetchProgress() {} });

  return async (command, files, stdout) => {
    const decoder = new TextDecoder();
    let said = "";
    /** @type {Listener} */
    const hear = (bytes) => {
      if (bytes) said += decoder.decode(bytes, { stream: true });
    };
    const run = command[0].startsWith("clang") ? runClang : runLLVM;
    try {
      const made = await run(command, files, {
        stdout: stdout ?? hear,
        stderr: hear,
        decodeASCII: false,
      });
      return { ok: true, said, files: made };
    } catch (error) {
      if (error instanceof Exit) return { ok: false, said, files: {} };
      throw error;
    }
  };
}
