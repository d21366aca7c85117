// The history: each maze and program that the user has had, to be recognised at a glance.
import { useEffect, useState } from "preact/hooks";
import { count } from "../state/cells.js";
import { deserialise, MINE, NO_PROBLEM } from "../state/fields.js";
import { settingLabels, titleIn } from "../state/overrides.js";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";
import { Thumbnail } from "./thumbnail.jsx";

/** @import { Entry } from "../state/database.js" */

const AT_A_TIME = 30;

/** @param {{opened: number}} props how often the menu has been opened: each time, it is read anew */
export function EarlierWork({ opened }) {
  const { drafts } = useSession();
  const [entries, setEntries] = useState(/** @type {Entry[]} */ ([]));
  const [most, setMost] = useState(AT_A_TIME);
  useEffect(() => {
    if (opened) drafts.list().then(setEntries);
  }, [opened]);
  if (!entries.length) return null;
  const shown = entries
    .slice(0, most)
    .map((entry) => ({ entry, doc: deserialise(entry.settings).doc }));
  // A program stays with the user from maze to maze, so only its newest entry names it.
  /** @param {"code" | "solver"} field @param {number} at */
  const newest = (field, at) => {
    const code = shown[at].doc[field];
    return shown.findIndex(({ doc }) => doc[field] === code) === at ? code : "";
  };
  return (
    <section class="earlier-work" aria-labelledby="earlier-work">
      <h2 id="earlier-work">Earlier work</h2>
      {shown.map(({ entry, doc }, at) => (
        <Item
          key={entry.id}
          entry={entry}
          maze={doc}
          code={doc.unlisted ? doc.code : newest("code", at)}
          solver={newest("solver", at)}
        />
      ))}
      {entries.length > most && (
        <Button look="quiet" onClick={() => setMost(most + AT_A_TIME)}>
          Show older ({entries.length - most})
        </Button>
      )}
    </section>
  );
}

/** @param {{entry: Entry, maze: import("../state/fields.js").Doc, code: string, solver: string}} props */
function Item({ entry: { id, saved, fromLink, preview, excerpt }, maze, code, solver }) {
  const { catalog, navigation, autosave, work, solvers, stepping } = useSession();
  const name = maze.title || maze.name;
  const lines = work.isOwnCode(code) ? code.trim().split("\n") : [];
  const telling = lines.find((line) => /\S/.test(line) && !/^(import|from|class) /.test(line));
  const problem = maze.problem === NO_PROBLEM ? "" : titleIn(catalog.problems, maze.problem);
  const facts = [
    id === autosave.kept.value?.draft && "open now",
    name && preview?.description,
    maze.unlisted
      ? `a problem that is not listed, with the sample “${maze.sample.trim().slice(0, 24)}…”`
      : !preview?.description.startsWith(problem) && problem,
    ...Object.values(settingLabels(maze, catalog)),
    fromLink && "from a link",
    lines.length && `with ${count(lines.length, "line")} of code`,
    work.isOwnSolver(solver) &&
      `with your solver${maze.solverFrom && `, from “${solvers.titleOf(maze.solverFrom)}”`}`,
  ];
  const time = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const hasSolver = work.isOwnSolver(solver);
  const open = async () => {
    const isAnother = hasSolver && solver !== work.solver.peek().solver;
    await navigation.openDraft(id);
    // The user may have been looking at one of ours by the time that this solver was replaced.
    if (isAnother && !lines.length) stepping.openCode(MINE);
  };
  return (
    <Button look="item" onClick={open}>
      {preview ? (
        <Thumbnail {...preview.thumbnail} />
      ) : (
        <span class="thumbnail" aria-hidden="true" data-text={excerpt} />
      )}
      <span>
        <b>{name || preview?.description || excerpt.trim().split("\n")[0] || "No maze"}</b>
        <small>{[time, ...facts.filter(Boolean)].join(" · ")}</small>
        {hasSolver && <code>{firstChange(solver, solvers.named(maze.solverFrom)?.source)}</code>}
        {lines.length > 0 && <code>{(telling ?? lines[0]).slice(0, 80)}</code>}
      </span>
    </Button>
  );
}

/**
 * What tells one copy of a solver from another.
 * @param {string} code
 * @param {string} original
 */
function firstChange(code, original = "") {
  const [now, before] = [code, original].map((text) => text.split("\n").map((line) => line.trim()));
  const added = now.find((line) => line && !before.includes(line));
  const removed = before.find((line) => line && !now.includes(line));
  return (added ? `+ ${added}` : removed ? `− ${removed}` : "").slice(0, 80);
}
