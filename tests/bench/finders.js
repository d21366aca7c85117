// PathFinding.js's exact finders, timed on their searches alone.
import PF from "pathfinding";

globalThis.timeFinder = (name, rows, diagonal, queries) => {
  const grid = new PF.Grid(rows.map((row) => [...row].map((cell) => (cell === "1" ? 0 : 1))));
  const { OnlyWhenNoObstacles, Never } = PF.DiagonalMovement;
  const finder = new PF[name]({
    diagonalMovement: diagonal ? OnlyWhenNoObstacles : Never,
    heuristic: diagonal ? PF.Heuristic.octile : PF.Heuristic.manhattan,
  });
  const runs = [0, 1, 2].map(() => {
    const run = { times: [], costs: [] };
    for (const [[, y, x], [, goalY, goalX]] of queries) {
      for (const row of grid.nodes) for (const node of row) reset(node);
      const began = performance.now();
      const path = finder.findPath(x, y, goalX, goalY, grid);
      run.times.push((performance.now() - began) / 1000);
      const steps = path.slice(1).map(([x, y], at) => Math.hypot(x - path[at][0], y - path[at][1]));
      run.costs.push(steps.reduce((sum, step) => sum + step, 0));
    }
    return run;
  });
  const total = (run) => run.times.reduce((sum, time) => sum + time);
  return runs.sort((a, b) => total(a) - total(b))[1];
};

function reset(node) {
  node.opened = node.closed = false;
  node.f = node.g = node.h = 0;
  node.parent = node.by = undefined;
}
