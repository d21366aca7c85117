// The race's table, where the solvers on the timeline are chosen.

import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../runtime/outputs.js";
import { number } from "../state/cells.js";
import { MOST_LANES } from "../state/solvers.js";
import { useSession } from "./context.js";
import { Button, Checkbox } from "./controls.jsx";

/** @import { Row, Standing } from "../bridge.js" */

/** @type {{by: keyof Standing, title: string}[]} */
const COLUMNS = [
  { by: "algorithm", title: "Solver" },
  { by: "steps", title: "Steps" },
  { by: "cost", title: "Cost" },
  { by: "expanded", title: "Expanded" },
  { by: "peakFrontier", title: "Peak frontier" },
  { by: "percentOver", title: "Route" },
];

/**
 * Without those that repeat an earlier one: where every move costs 1, the cost is just the steps.
 * @param {Standing[]} standings
 */
function distinctColumns(standings) {
  /** @param {keyof Standing} a @param {keyof Standing} b */
  const same = (a, b) => standings.every((standing) => standing[a] === standing[b]);
  return COLUMNS.filter(
    ({ by }, at) =>
      by === "percentOver" || // shown in words
      !COLUMNS.slice(0, at).some((earlier) => same(by, earlier.by)),
  );
}

export function Race() {
  const { racing, solvers, answers, sharing } = useSession();
  const [sort, setSort] = useState({ by: /** @type {keyof Standing | ""} */ (""), sign: 1 });
  // On a phone the lanes are above this panel, and the browser would follow the panel instead.
  useEffect(() => document.querySelector(".boards")?.scrollIntoView({ block: "nearest" }), []);
  const table = racing.table.value;
  if (!table) return <p class="aside">The table follows once the maze is read.</p>;

  const race = solvers.racing.value.filter((name) => table.entrants.includes(name));
  /** @param {string} name */
  const titleOf = (name) => solvers.titleOf(name);
  /** @param {string} name */
  const key = (name) =>
    sort.by === "algorithm"
      ? titleOf(name)
      : ((sort.by && table.rows[name]?.standing[sort.by]) ?? Number.POSITIVE_INFINITY);
  const done = Object.keys(table.rows).sort((a, b) =>
    key(a) === key(b) ? 0 : key(a) < key(b) ? -sort.sign : sort.sign,
  );
  const columns = distinctColumns(Object.values(table.rows).flatMap((row) => row?.standing ?? []));
  const unfinished = done.length < table.entrants.length;
  return (
    <>
      <p class="aside">
        Tick two to four solvers to race them. A route is measured against the cheapest there is.
      </p>
      {unfinished && (
        <div class="row race-progress">
          <progress aria-label="Solvers run" max={table.entrants.length} value={done.length} />
          {table.running ? (
            <Button look="busy" onClick={() => answers.stop()}>
              Stop the race
            </Button>
          ) : (
            <Button onClick={() => racing.run()}>Go on</Button>
          )}
          <p class="aside">
            {done.length} of {table.entrants.length} done.{" "}
            {table.running ? `Running: ${titleOf(table.running)}` : "Stopped."}
          </p>
        </div>
      )}
      <div class="standings" style={{ "--figures": columns.length - 1 }}>
        <table>
          <thead>
            <tr>
              {columns.map(({ by, title }) => (
                <th
                  key={by}
                  scope="col"
                  aria-sort={
                    sort.by !== by ? undefined : sort.sign > 0 ? "ascending" : "descending"
                  }
                >
                  <Button
                    look="quiet"
                    onClick={() => setSort({ by, sign: sort.by === by ? -sort.sign : 1 })}
                  >
                    {title}
                  </Button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {done.map((name) => (
              <Line
                key={name}
                name={name}
                title={titleOf(name)}
                row={table.rows[name]}
                race={race}
                columns={columns}
              />
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <Button
          disabled={!done.length}
          onClick={() => saveFile(`${sharing.baseName}-race.csv`, racing.csv(), "text/csv")}
        >
          Save as CSV
        </Button>
      </div>
    </>
  );
}

/** @param {{name: string, title: string, row: Row | null, race: string[], columns: typeof COLUMNS}} props */
function Line({ name, title, row, race, columns }) {
  const { work } = useSession();
  const racing = race.includes(name);
  const { outcome = "", percentOver } = row?.standing ?? {};
  const isWrong = ["wrong", "failed"].includes(outcome);
  const toggled = racing ? race.filter((other) => other !== name) : [...race, name];
  return (
    <tr data-solver={name}>
      <th scope="row">
        <Checkbox
          label={title}
          checked={racing}
          disabled={toggled.length > MOST_LANES || !toggled.length}
          onChange={() => work.setView({ race: toggled })}
        />
      </th>
      {columns.slice(1, -1).map(({ by }) => {
        const value = row?.standing[by];
        return <td key={by}>{typeof value === "number" ? number(value) : "–"}</td>;
      })}
      <td data-outcome={percentOver === 0 ? "solved" : isWrong ? outcome : undefined}>
        {row?.rank ?? "crashed"}
      </td>
    </tr>
  );
}
