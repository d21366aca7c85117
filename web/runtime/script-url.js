/**
 * A data: URL works where blob: does not: in a sandbox, and on file://.
 * @param {ArrayBuffer} script
 */
export function scriptUrl(script) {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(script))}`;
}
