// The recursive calls of a run, a row each, in the order in which they are made.
// Indenting each call would leave no room by a depth of twenty. So a call's last child stays in
// its column, and only the earlier ones branch off to the right.

/** @typedef {import("./lines.js").Call & {caller: number, column: number, branches: boolean, hasChildren: boolean}} Node its caller is a row, or -1 */

/**
 * @param {import("./lines.js").Lines} lines
 * @returns {Node[]} none unless some call is made within another
 */
export function callTree(lines) {
  /** @type {Node[]} */
  const nodes = [];
  /** By call: its own row, or else that of the nearest recursive call around it. */
  const rows = new Int32Array(lines.depths.length);
  /** @type {Map<number, number>} */
  const lastChild = new Map();
  for (let index = 0; index < rows.length; index++) {
    const call = lines.call(index);
    const caller = rows[call.parent] ?? -1;
    const shown = call.recursive && call.begin > lines.recording.first;
    rows[index] = shown ? nodes.length : caller;
    if (!shown) continue;
    lastChild.set(caller, nodes.length);
    nodes.push({ ...call, caller, column: 0, branches: false, hasChildren: false });
  }
  nodes.forEach((node, row) => {
    const caller = nodes[node.caller];
    node.hasChildren = lastChild.has(row);
    node.branches = Boolean(caller) && lastChild.get(node.caller) !== row;
    node.column = (caller?.column ?? 0) + Number(node.branches);
  });
  return nodes.some((node) => node.hasChildren) ? nodes : [];
}

/**
 * How many of them have been called by this step.
 * @param {Node[]} nodes
 * @param {number} step
 */
export const grownBy = (nodes, step) => nodes.findLastIndex((node) => node.begin <= step) + 1;
