import { catalog } from "../runtime/catalog.js";
import { choose, doc } from "../state/document.js";
import { opened } from "../state/session.js";
import { Button, Menu, Select } from "./controls.jsx";

/** @type {Record<string, string>} */
const ARROWS = {
  U: "↑",
  D: "↓",
  L: "←",
  R: "→",
  "(UL)": "↖",
  "(UR)": "↗",
  "(DL)": "↙",
  "(DR)": "↘",
};

const OVERLAYS = [
  { name: "", title: "Not shown" },
  { name: "numbers", title: "As numbers" },
  { name: "heat", title: "As a heat map" },
];

export const watchedSolver = () =>
  catalog.solvers.find(({ name }) => name === doc.value.algorithm) ??
  catalog.solvers.find(({ name }) => name === opened.value.automatic);

export function AlgorithmChoice() {
  const { automatic, unfitSolvers } = opened.value;
  const options = [
    {
      name: "",
      title: `Best route (${automatic})`,
    },
    ...catalog.solvers.map(({ name, title }) => ({
      name,
      title: name in unfitSolvers ? `${title} (does not apply)` : title,
    })),
  ];
  return (
    <Select
      bare
      label="Algorithm"
      value={doc.value.algorithm}
      options={options}
      onChange={(algorithm) => choose({ algorithm })}
    />
  );
}

export function Options() {
  const { maze, unfitMoves, overestimating } = opened.value;
  const heuristics = catalog.heuristics.map((name) => ({
    name,
    title: overestimating.includes(name) ? `${name} (overestimates)` : name,
  }));
  const solver = watchedSolver();
  const moves = catalog.moves.map((moves) => ({ ...moves, disabled: moves.name in unfitMoves }));
  /** @param {string} letter */
  const tryFirst = (letter) =>
    choose({ order: [letter, ...maze.order.filter((other) => other !== letter)].join("") });
  return (
    <Menu label="Options">
      <div class="stack">
        <p class="aside">
          <strong>{solver?.title}.</strong> {solver?.guarantee} {solver?.cost}
        </p>
        <Select
          label="Moves"
          value={doc.value.moves}
          options={[{ name: "", title: "The format’s own" }, ...moves]}
          onChange={(moves) => choose({ moves })}
        />
        <Select
          label="Distances"
          value={doc.value.overlay}
          options={OVERLAYS}
          onChange={(overlay) => choose({ overlay })}
        />
        {(solver?.guided || doc.value.panel === "race") && (
          <Select
            label="Heuristic"
            value={doc.value.heuristic}
            options={[{ name: "", title: "The right one for the moves" }, ...heuristics]}
            onChange={(heuristic) => choose({ heuristic })}
          />
        )}
        {solver?.ordered && (
          <fieldset>
            <legend>Direction order: click one to try it first</legend>
            <div class="row">
              {maze.order.map((letter) => (
                <Button key={letter} onClick={() => tryFirst(letter)}>
                  <span aria-hidden="true">{ARROWS[letter]}</span> {letter}
                </Button>
              ))}
            </div>
          </fieldset>
        )}
      </div>
    </Menu>
  );
}
