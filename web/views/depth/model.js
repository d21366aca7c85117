// A scene as boxes: level 0 on top, columns along x and rows along z.
import { Color } from "three";
import { positionOf } from "../../state/cells.js";
import { LOOK_NAMES, Look, Side } from "../../state/events.js";
import { Boxes } from "./boxes.js";

/** @typedef {ReturnType<typeof import("../../state/layers.js").inOneLayer>} Scene */
/** @typedef {{spread: number, rock: number, isolate: number}} Settings */

const ROCK_HEIGHT = 0.7;
const RING_BEADS = 64;
/** Each kind's shape, as the sides of boxes round one centre. @type {Record<string, number[][]>} */
const PIECE_BOXES = {
  key: [
    [0.8, 0.12, 0.12],
    [0.25, 0.4, 0.12],
  ],
  door: [
    [0.9, 0.9, 0.15],
    [0.15, 0.9, 0.9],
  ],
  portal: [[0.85, 0.1, 0.85]],
  fire: [
    [0.15, 0.8, 0.15],
    [0.4, 0.3, 0.4],
  ],
  start: [[0.7, 0.7, 0.7]],
};

export class Model {
  /** The distance from one level to the next. */
  pitch = 1;
  /** @type {import("../../state/cells.js").Triple} */
  shape = [1, 1, 1];
  /** The cells shown: all, or those of one level. */
  from = 0;
  to = 0;
  /** @type {Record<string, Color>} */
  colours = {};

  /** @param {import("three").Scene} scene */
  constructor(scene) {
    this.floors = new Boxes(scene);
    this.rock = new Boxes(scene);
    this.past = new Boxes(scene);
    this.present = new Boxes(scene);
  }

  /** @param {number} cell */
  centre(cell) {
    const [level, row, column] = positionOf(this.shape, cell);
    const [levels, rows, columns] = this.shape;
    return [
      column - (columns - 1) / 2,
      ((levels - 1) / 2 - level) * this.pitch,
      row - (rows - 1) / 2,
    ];
  }

  /**
   * What stays the same through a search.
   * @param {import("../../bridge.js").Maze} maze
   * @param {Settings} settings
   * @param {Record<string, string>} palette
   */
  build({ shape, cells, walls }, { spread, rock, isolate }, palette) {
    const [levels, rows, columns] = shape;
    const area = rows * columns;
    const one = isolate > 0 && isolate <= levels;
    this.shape = shape;
    this.pitch =
      1 + (Math.min(100, spread) / 100) * Math.max(2, (2.5 * Math.max(rows, columns)) / levels);
    [this.from, this.to] = one ? [(isolate - 1) * area, isolate * area] : [0, levels * area];
    this.colours = Object.fromEntries(
      Object.entries(palette).map(([name, hex]) => [name, new Color(hex)]),
    );
    const { rock: wall, faint } = this.colours;
    // The more layers there are to look through, the clearer each must be.
    const layers = one ? 1 : Math.max(1, levels / 4);
    this.floors.rebuild(0.12 / layers, () => {
      for (let first = this.from; first < this.to; first += area) {
        this.floors.add(
          [0, this.centre(first)[1] - ROCK_HEIGHT / 2, 0],
          [columns, 0.04, rows],
          faint,
        );
      }
    });
    this.rock.rebuild(Math.min(1, rock / 100) ** Math.sqrt(layers), () => {
      for (let cell = this.from; cell < this.to; cell++) {
        const [x, y, z] = this.centre(cell);
        const sides = walls?.[cell] ?? 0;
        const [, row, column] = positionOf(shape, cell);
        if (!cells[cell]) this.rock.add([x, y, z], [0.96, ROCK_HEIGHT, 0.96], wall);
        if (sides & Side.NORTH && !row) this.rock.add([x, y, z - 0.5], [1, ROCK_HEIGHT, 0.1], wall);
        if (sides & Side.WEST && !column)
          this.rock.add([x - 0.5, y, z], [0.1, ROCK_HEIGHT, 1], wall);
        if (sides & Side.SOUTH) this.rock.add([x, y, z + 0.5], [1, ROCK_HEIGHT, 0.1], wall);
        if (sides & Side.EAST) this.rock.add([x + 0.5, y, z], [0.1, ROCK_HEIGHT, 1], wall);
      }
    });
  }

  /** @param {Scene} scene */
  search({
    maze,
    looks: shown,
    layer,
    time = 0,
    route,
    hovered,
    explanation,
    current = -1,
    stumble,
  }) {
    const { colours, from, to } = this;
    const bold = Math.max(1, Math.max(...this.shape) / 14); // marks must show in a large dungeon
    /** @param {Boxes} boxes @param {number} cell @param {number} size @param {string} colour */
    const cube = (boxes, cell, size, colour) =>
      cell >= from &&
      cell < to &&
      boxes.add(this.centre(cell), [size, size, size], colours[colour]);
    /** @param {Boxes} boxes @param {number[]} looks @param {number} size */
    const cubes = (boxes, looks, size) => {
      for (let cell = from; cell < to && shown; cell++) {
        if (looks.includes(shown[cell])) cube(boxes, cell, size, LOOK_NAMES[shown[cell]]);
      }
    };
    this.past.rebuild(to - from > 2000 ? 0.3 : explanation ? 0.85 : 0.6, () => {
      if (explanation) this.#region(explanation.region);
      else cubes(this.past, [Look.VISITED, Look.ABANDONED], 0.34);
    });
    this.present.rebuild(1, () => {
      if (!route.length && !explanation) cubes(this.present, [Look.FRONTIER, Look.STACK], 0.5);
      for (let at = 1; at < route.length; at++) this.#link(route[at - 1], route[at], 0.2 * bold);
      for (const [a, b] of explanation?.walls ?? []) this.#breach(a, b, bold);
      if (explanation && explanation.closest !== null) this.#ring(explanation.closest, bold);
      if (maze.rules) this.#pieces(maze.rules, layer, time);
      for (const goal of maze.goals) cube(this.present, goal, 0.7 * bold, "goal");
      cube(this.present, maze.start, 0.7 * bold, "start");
      cube(this.present, current, 0.6 * bold, "ink");
      if (typeof stumble === "number") {
        const cell = stumble < 0 ? route[route.length - 1] : stumble;
        this.#breach(cell, cell, bold);
      }
      cube(this.present, hovered, 0.75 * bold, "accent");
    });
  }

  /**
   * @param {import("../../bridge.js").Rules} rules
   * @param {number} layer
   * @param {number} time
   */
  #pieces({ pieces, kinds, layers, burns, starts }, layer, time) {
    for (let cell = this.from; cell < this.to; cell++) {
      const piece = pieces?.[cell] ?? 0;
      const burning = burns && burns[cell] <= time;
      const kind = burning ? "fire" : starts?.[cell] ? "start" : kinds[piece - 1]?.kind;
      if (kind && !layers[layer].spent.includes(piece))
        for (const sides of PIECE_BOXES[kind])
          this.present.add(this.centre(cell), sides, this.colours[kind]);
    }
  }

  /** A tile on the floor of each reachable cell. @param {ArrayLike<number>} region */
  #region(region) {
    for (let cell = this.from; cell < this.to; cell++) {
      if (!region[cell]) continue;
      const [x, y, z] = this.centre(cell);
      this.past.add([x, y - ROCK_HEIGHT / 2 + 0.08, z], [0.94, 0.1, 0.94], this.colours.region);
    }
  }

  /**
   * A ring round a cell, wide enough to show when the start stands in it.
   * @param {number} cell
   * @param {number} size
   */
  #ring(cell, size) {
    if (cell < this.from || cell >= this.to) return;
    const [x, y, z] = this.centre(cell);
    const [radius, bead] = [0.56 * size, 0.1 * size];
    for (let at = 0; at < RING_BEADS; at++) {
      const angle = (2 * Math.PI * at) / RING_BEADS;
      const centre = [x + radius * Math.cos(angle), y, z + radius * Math.sin(angle)];
      this.present.add(centre, [bead, bead, bead], this.colours.ink);
    }
  }

  /**
   * The wall to remove: a block, when both cells are one, or else the thin wall between them.
   * @param {number} a
   * @param {number} b
   * @param {number} size
   */
  #breach(a, b, size) {
    if (Math.max(a, b) < this.from || Math.min(a, b) >= this.to) return;
    const [p, q] = [this.centre(a), this.centre(b)];
    const whole = [1, ROCK_HEIGHT + 0.04, 1]; // just larger than the rock, which would dim it
    const [x, y, z] = p.map((at, axis) => (at + q[axis]) / 2);
    const sides = p.map((at, axis) => (at === q[axis] ? whole[axis] : 0.16) * size);
    this.present.add([x, y, z], sides, this.colours.breach);
    // A cross on top, so that colour is not all that tells it from the start.
    const bead = Array(3).fill(0.1 * size);
    for (let step = -8; step <= 8; step++) {
      const along = step * 0.04 * size;
      for (const across of [along, -along])
        this.present.add([x + along, y + sides[1] / 2, z + across], bead, this.colours["on-mark"]);
    }
  }

  /**
   * @param {number} a
   * @param {number} b
   * @param {number} thickness
   */
  #link(a, b, thickness) {
    if (Math.max(a, b) < this.from || Math.min(a, b) >= this.to) return;
    const [p, q] = [this.centre(a), this.centre(b)];
    if (p.filter((at, axis) => at !== q[axis]).length > 1) {
      // A box would fill all the space between, so a jump is a string of beads.
      const beads = Math.ceil(2 * Math.hypot(...p.map((at, axis) => at - q[axis])));
      for (let bead = 0; bead <= beads; bead++) {
        const centre = p.map((at, axis) => at + ((q[axis] - at) * bead) / beads);
        this.present.add(centre, Array(3).fill(thickness * 0.7), this.colours.route);
      }
      return;
    }
    const size = p.map((at, axis) => Math.abs(at - q[axis]) + thickness);
    this.present.add(
      p.map((at, axis) => (at + q[axis]) / 2),
      size,
      this.colours.route,
    );
  }
}
