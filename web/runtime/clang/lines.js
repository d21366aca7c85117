// Finds the source line of a crash, from the line tables that Clang left in the program.

const CODE_SECTION = 10;

/**
 * @param {import("./toolchain.js").Toolchain} toolchain
 * @param {Uint8Array} wasm
 * @param {string} file
 * @param {number[]} trace offsets into the WebAssembly, innermost call first
 */
export async function lineOf(toolchain, wasm, file, trace) {
  // A browser counts from the start of the file, and the tables from the start of the code.
  const start = codeStart(wasm);
  const addresses = trace.filter((at) => at >= start).map((at) => `0x${(at - start).toString(16)}`);
  if (!addresses.length) return undefined;
  const { said } = await toolchain.run(["addr2line", "-i", "-e", "wasm", ...addresses], { wasm });
  const places = [...said.matchAll(/([^/\n]+):([1-9]\d*)/g)];
  return Number(places.find(([, name]) => name === file)?.[2]) || undefined;
}

/** Each section is its kind, its size in LEB128, and its content. @param {Uint8Array} wasm */
function codeStart(wasm) {
  let at = 8;
  while (at < wasm.length) {
    const kind = wasm[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (wasm[at] & 127) << shift;
      more = wasm[at++] > 127;
    }
    if (kind === CODE_SECTION) break;
    at += size;
  }
  return at;
}
