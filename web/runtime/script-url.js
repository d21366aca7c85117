/**
 * A data: URL works where blob: does not: in a sandbox, and on file://.
 * @param {ArrayBuffer} script
 */
export function scriptUrl(script) {
  // Unnamed, it would be named by its whole URL, megabytes long, in each line of a stack trace.
  const named = `${new TextDecoder().decode(script)}\n//# sourceURL=script.js`;
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(named)}`;
}
