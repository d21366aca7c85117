// Several solvers on one timeline, and a table of them all.
import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../runtime/outputs.js";
import { ask, Cancelled, cancel } from "../runtime/python.js";
import { count, number } from "../state/cells.js";
import { choose, doc } from "../state/document.js";
import { baseName } from "../state/keeping.js";
import { players, step } from "../state/playback.js";
import { opened, question, settled } from "../state/session.js";
import { BoardView } from "./board-view.jsx";
import { Button, Checkbox } from "./controls.jsx";

/** @typedef {{algorithm: string, rank: string} & Record<string, any>} Standing */

const COLUMNS = {
  algorithm: "Solver",
  steps: "Steps",
  cost: "Cost",
  expanded: "Expanded",
  peak_frontier: "Peak frontier",
  percent_over: "Route",
};

export function Lanes() {
  return (
    <>
      {players.value.map((player, lane) => (
        <figure key={lane} class="lane">
          <Caption player={player} />
          <div>
            <BoardView lane={lane} />
          </div>
        </figure>
      ))}
    </>
  );
}

/** @param {{player: import("../state/player.js").Player}} props */
function Caption({ player }) {
  const { title, answer } = player.trace;
  if (!answer) return null;
  const result =
    answer.steps === null ? answer.outcome.replace("-", " ") : count(answer.steps, "step");
  return (
    <figcaption>
      <strong>{title}</strong>
      {step.value >= player.length && `: ${result}, done at ${number(player.length)}`}
    </figcaption>
  );
}

export function Race() {
  const [table, setTable] = useState(/** @type {{rows: Standing[], csv: string} | string} */ (""));
  const [sort, setSort] = useState({ by: "", sign: 1 });
  const { heuristic } = doc.value;
  useEffect(() => {
    setTable(settled.value ? "Running every solver…" : "The table follows once the maze is read.");
    if (!settled.value) return;
    ask("compare", question()).then(setTable, (error) =>
      setTable(error instanceof Cancelled ? "Stopped." : error.message),
    );
    return () => cancel("compare");
  }, [opened.value, settled.value, heuristic]);
  if (typeof table === "string") return <p class="aside">{table}</p>;

  const race = doc.value.race.filter((name) => table.rows.some((row) => row.algorithm === name));
  const key = (/** @type {Standing} */ row) => row[sort.by] ?? Number.POSITIVE_INFINITY;
  const rows = table.rows.toSorted((a, b) =>
    key(a) === key(b) ? 0 : key(a) < key(b) ? -sort.sign : sort.sign,
  );
  return (
    <>
      <p class="aside">
        Tick two to four solvers to race them. A route is measured against the cheapest there is.
      </p>
      <div class="standings">
        <table>
          <thead>
            <tr>
              {Object.entries(COLUMNS).map(([by, title]) => (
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
            {rows.map((row) => (
              <Row key={row.algorithm} row={row} race={race} />
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <Button onClick={() => saveFile(`${baseName()}-race.csv`, table.csv, "text/csv")}>
          Save as CSV
        </Button>
      </div>
    </>
  );
}

/** @param {{row: Standing, race: string[]}} props */
function Row({ row, race }) {
  const racing = race.includes(row.algorithm);
  const toggled = racing ? race.filter((name) => name !== row.algorithm) : [...race, row.algorithm];
  return (
    <tr>
      <th scope="row">
        <Checkbox
          label={row.algorithm}
          checked={racing}
          disabled={toggled.length > 4 || !toggled.length}
          onChange={() => choose({ race: toggled })}
        />
      </th>
      {["steps", "cost", "expanded", "peak_frontier"].map((column) => (
        <td key={column}>{row[column] === null ? "–" : number(row[column])}</td>
      ))}
      <td data-outcome={row.rank === "shortest" ? "solved" : undefined}>{row.rank}</td>
    </tr>
  );
}
