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
