// The vocabulary of traces. py_src/mazewalk/trace/recorder.py numbers the kinds in this order.

export const Kind = {
  DISCOVER: 0,
  VISIT: 1,
  ENTER: 2,
  BACKTRACK: 3,
  UNMARK: 4,
  TURN: 5,
  WALK: 6,
  FOUND: 7,
  FILL: 8,
  CARVE: 9,
  BUILD: 10,
  FLIP: 11,
  EXHAUSTED: 12,
  CLEAR: 13,
};

/** How a cell looks. */
export const Look = { UNTOUCHED: 0, FRONTIER: 1, VISITED: 2, STACK: 3, ABANDONED: 4 };

/** Each look's name in the legend, which is also its colour's name in the styles. */
export const LOOK_NAMES = ["floor", "frontier", "visited", "stack", "abandoned"];

/** The look that each kind of event gives its cell, or -1 if it leaves the cell alone. */
export const LOOK_AFTER = Int8Array.of(
  Look.FRONTIER,
  Look.VISITED,
  Look.STACK,
  Look.ABANDONED,
  Look.UNTOUCHED,
  -1,
  Look.VISITED,
  -1,
  Look.ABANDONED,
  -1,
  -1,
  -1,
  -1,
  Look.UNTOUCHED,
);

/** The moves, in the order in which a walker's events number them. */
export const MOVES = [
  { letter: "U", name: "up", x: 0, y: -1, z: 0 },
  { letter: "D", name: "down", x: 0, y: 1, z: 0 },
  { letter: "L", name: "left", x: -1, y: 0, z: 0 },
  { letter: "R", name: "right", x: 1, y: 0, z: 0 },
  { letter: "+", name: "to the next level", x: 0, y: 0, z: 1 },
  { letter: "-", name: "to the previous level", x: 0, y: 0, z: -1 },
  { letter: "(UL)", name: "up and left", x: -1, y: -1, z: 0 },
  { letter: "(UR)", name: "up and right", x: 1, y: -1, z: 0 },
  { letter: "(DL)", name: "down and left", x: -1, y: 1, z: 0 },
  { letter: "(DR)", name: "down and right", x: 1, y: 1, z: 0 },
];

/** The sides of a cell that can have a thin wall. */
export const Side = { NORTH: 1, EAST: 2, SOUTH: 4, WEST: 8, NEXT: 16, PREVIOUS: 32 };
