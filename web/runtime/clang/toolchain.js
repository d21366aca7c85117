// Starts Clang from bytes. The compiler's worker and the build both use it.
import { scriptUrl } from "../script-url.js";

/** @typedef {Record<string, string | Uint8Array>} Files */
/** @typedef {(bytes: Uint8Array | null) => void} Listener */
/** @typedef {{ok: boolean, said: string, bytes: Uint8Array}} Piped */
/** @typedef {Awaited<ReturnType<typeof startToolchain>>} Toolchain */

const HOME = "https://clang.invalid/";

/**
 * @param {Record<string, ArrayBuffer>} parts by the names that the package gives them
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

  /**
   * @param {string[]} command
   * @param {Files} files
   * @param {Listener} [stdout]
   * @returns {Promise<{ok: boolean, said: string, files: Files}>}
   */
  async function run(command, files, stdout) {
    const decoder = new TextDecoder();
    let said = "";
    /** @type {Listener} */
    const hear = (bytes) => {
      if (bytes) said += decoder.decode(bytes, { stream: true });
    };
    const start = command[0].startsWith("clang") ? runClang : runLLVM;
    const options = { stdout: stdout ?? hear, stderr: hear, decodeASCII: false };
    try {
      const made = await start(command, files, options);
      return { ok: true, said, files: made };
    } catch (error) {
      if (error instanceof Exit) return { ok: false, said, files: {} };
      throw error;
    }
  }

  /**
   * Take a command's product from its standard output. The package copies a whole file for each
   * write to it, and an object file spells out every zero of its global arrays.
   * @param {string[]} command
   * @param {Files} files
   * @returns {Promise<Piped>}
   */
  async function piped(command, files) {
    let [bytes, length] = [new Uint8Array(2 ** 20), 0];
    const { ok, said } = await run([...command, "-o", "-"], files, (chunk) => {
      if (!chunk) return;
      if (length + chunk.length > bytes.length) {
        const larger = new Uint8Array(2 * (length + chunk.length));
        larger.set(bytes);
        bytes = larger;
      }
      bytes.set(chunk, length);
      length += chunk.length;
    });
    return { ok, said, bytes: bytes.subarray(0, length) };
  }

  return { run, piped };
}
