// What Python sends: py_src/mazewalk/bridge/ makes these shapes.

/**
 * @typedef {[number, number, number]} Triple level, row and column
 *
 * @typedef {object} Maze
 * @property {Triple} shape
 * @property {Uint8Array} cells 1 is open
 * @property {Uint8Array | null} walls thin walls, a bit a side
 * @property {Uint8Array | Float32Array | null} costs
 * @property {number} start
 * @property {number[]} goals
 * @property {string} moves
 * @property {string[]} order the move letters, in the order tried
 *
 * @typedef {object} Answer
 * @property {"solved" | "unreachable" | "gave-up"} outcome
 * @property {number | null} steps
 * @property {number | null} cost
 * @property {Int32Array} route
 * @property {string} reason
 * @property {string[]} notes
 *
 * @typedef {{label: string, option: string, value: any}} Fix
 * @typedef {{message: string, line: number | null, column: number | null, fixes: Fix[]}} Failure
 * @typedef {{outcome: string, verdict: string, shape?: Triple, error?: Failure}} CaseSummary
 *
 * @typedef {object} Reading
 * @property {string} format
 * @property {string} title
 * @property {{topic: string, text: string}[]} notes
 * @property {{symbol: string, meaning: string}[]} symbols
 *
 * @typedef {object} Opened
 * @property {CaseSummary[]} cases
 * @property {number} index
 * @property {Maze} maze
 * @property {Answer} answer a cheapest route
 * @property {Reading} reading
 * @property {{problem: string, output: string, error: string} | null} judged
 * @property {string} automatic the solver that is watched when none is chosen
 * @property {Record<string, string>} unfitSolvers
 * @property {Record<string, string>} unfitMoves
 * @property {string[]} overestimating the heuristics that do, with these moves
 *
 * @typedef {object} Explanation why there is no way out
 * @property {Uint8Array} region
 * @property {number | null} closest
 * @property {[number, number][] | null} walls either side of a thin wall, or a block twice
 * @property {string} text
 *
 * @typedef {object} Trace
 * @property {string} name
 * @property {string} title
 * @property {string} memory
 * @property {Answer} [answer] a generator or a user's program has none
 * @property {Int32Array} events four numbers each: kind, cell, parent or heading, line
 * @property {Float32Array} values two numbers each: g and h
 * @property {number} total more than the events hold, if the trace was cut
 * @property {string} source
 * @property {number} firstLine
 *
 * @typedef {{line: number, start: Triple, goal: Triple, length: number}} Scenario
 * @typedef {{name: string, title: string}} Named
 *
 * @typedef {object} Catalog
 * @property {(Named & {guarantee: string, cost: string, ordered: boolean, guided: boolean})[]} solvers
 * @property {Named[]} moves
 * @property {string[]} heuristics
 * @property {Named[]} formats
 * @property {Named[]} problems
 * @property {string} [notices] the licences, in the single file
 * @property {string} [home] the hosted site, for links made in the single file
 * @property {(Named & {about: string, thin: boolean})[]} generators
 * @property {(Named & {skeleton: string})[]} exercises
 * @property {{script: string, hash: string}} sandbox
 * @property {{title: string, lesson: string, text: string, options: object}[]} examples
 * @property {{cells: number, text: number}} limits
 * @property {{opened: Opened, trace: Trace}} opening
 * @property {Record<string, {url: string, size: number}>} runtime
 */

export {};
