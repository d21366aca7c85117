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
);

/** Headings, as a walker's events number them: up, down, left, right. */
export const HEADINGS = [
  { name: "up", x: 0, y: -1 },
  { name: "down", x: 0, y: 1 },
  { name: "left", x: -1, y: 0 },
  { name: "right", x: 1, y: 0 },
];

/** The sides of a cell that can have a thin wall. */
export const Side = { NORTH: 1, EAST: 2, SOUTH: 4, WEST: 8, NEXT: 16, PREVIOUS: 32 };
