const TYPES = { B: Uint8Array, i: Int32Array, f: Float32Array };

/**
 * Parse the bridge's JSON, putting each typed array back in its place.
 * @param {string} json
 * @param {ArrayBuffer[]} buffers
 */
export function parseWithBuffers(json, buffers = []) {
  // A walk, because a reviver makes JSON.parse several times slower.
  /** @type {(value: any) => any} */
  const restore = (value) => {
    if (value?.$buffer !== undefined && Object.hasOwn(TYPES, value.type)) {
      const Type = TYPES[/** @type {keyof typeof TYPES} */ (value.type)];
      return Array.isArray(value.$buffer)
        ? Type.from(value.$buffer)
        : new Type(buffers[value.$buffer]);
    }
    for (const [key, part] of Object.entries(value))
      if (part && typeof part === "object") value[key] = restore(part);
    return value;
  };
  return restore(JSON.parse(json));
}

/**
 * Give a buffer's memory back now. A tab at rest may not collect its garbage for minutes.
 * @param {ArrayBuffer} buffer which is left empty
 */
export function free(buffer) {
  // It goes in a message that nobody receives. After `buffer.transfer(0)`, Chromium would still
  // hold the bytes of any buffer that came from a fetch or from another thread.
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}
