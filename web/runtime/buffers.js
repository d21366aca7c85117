const TYPES = { B: Uint8Array, i: Int32Array, f: Float32Array };

/**
 * Parse the bridge's JSON, putting each typed array back in its place.
 * @param {string} json
 * @param {ArrayBuffer[]} buffers
 */
export function parseWithBuffers(json, buffers = []) {
  return JSON.parse(json, (_, value) => {
    if (value?.$buffer === undefined || !Object.hasOwn(TYPES, value.type)) return value;
    const Type = TYPES[/** @type {keyof typeof TYPES} */ (value.type)];
    return Array.isArray(value.$buffer)
      ? Type.from(value.$buffer)
      : new Type(buffers[value.$buffer]);
  });
}
