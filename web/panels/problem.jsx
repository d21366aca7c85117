// The one Problem choice. It stands under the answer, and moves into Check while that is open.
import { useState } from "preact/hooks";
import { matching } from "../state/judging.js";
import { useSession } from "./context.js";
import { Button, Select } from "./controls.jsx";

/** @import { ProblemEntry } from "../bridge.js" */

const MOST_LISTED = 8;

/** @param {{place: "source" | "check"}} props */
export function ProblemChoice({ place }) {
  const { catalog, answers, judging, work } = useSession();
  const [query, setQuery] = useState("");
  if ((work.view.value.panel === "check") !== (place === "check")) return null;
  const [chosen, found] = [answers.problem.value, matching(catalog.problems, query)];
  const options = catalog.problems
    .filter((problem) => problem === chosen || found.includes(problem))
    .map(({ name, title, site }) => ({ name, title, group: site }));
  /** @param {string} name */
  const choose = (name) => {
    setQuery("");
    judging.choose(name);
  };
  return (
    <div class="problem">
      <div class="field-row">
        <input
          type="search"
          aria-label="Search the list"
          placeholder="Search"
          title="By site, number, title or address"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={({ key }) =>
            key === "Enter" && query.trim() && found[0] && choose(found[0].name)
          }
        />
        <Select
          label="Problem"
          value={chosen?.name ?? ""}
          options={[{ name: "", title: "None: a plain maze" }, ...options]}
          onChange={choose}
        />
      </div>
      <div aria-live="polite">{query.trim() && <Found found={found} onChoose={choose} />}</div>
      {place === "check" && <Statement place="check" />}
    </div>
  );
}

/**
 * A closed select does not show that it was filtered, so a few matches are listed too.
 * @param {{found: ProblemEntry[], onChoose(name: string): void}} props
 */
function Found({ found, onChoose }) {
  if (!found.length) return <p class="aside">No problem has that site, number or title.</p>;
  if (found.length > MOST_LISTED) return <p class="aside">The list now has {found.length}.</p>;
  return <Offered problems={found} onChoose={onChoose} />;
}

/**
 * It is folded for a lesson, which has its own words, and once Check has code that needs the room.
 * @param {{place: "source" | "check"}} props
 */
export function Statement({ place }) {
  const { answers, judging, work } = useSession();
  const [problem, { text, problem: chosen }] = [answers.problem.value, work.maze.value];
  const inCheck = work.view.value.panel === "check";
  if (!problem || inCheck !== (place === "check")) return null;
  const crowded = work.example.value || (inCheck && work.isOwnCode(work.program.value.code));
  return (
    <details class="statement" open={chosen === problem.name && !crowded}>
      <summary>Statement</summary>
      <p>
        {problem.statement}{" "}
        {text !== problem.example && (
          <Button look="link" onClick={() => judging.openExample(problem)}>
            Open its example
          </Button>
        )}
      </p>
    </details>
  );
}

/** @param {{problems: ProblemEntry[], verb?: string, onChoose(name: string): void}} props */
export function Offered({ problems, verb, onChoose }) {
  return (
    <ul class="offered">
      {problems.map(({ name, title }) => (
        <li key={name}>
          <Button look="link" onClick={() => onChoose(name)}>
            {verb} {title}
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** @param {{problems: ProblemEntry[], children: string}} props */
function Suggestion({ problems, children }) {
  const { judging } = useSession();
  if (!problems.length) return null;
  return (
    <div>
      <p class="caution">{children}</p>
      <Offered problems={problems} verb="Use" onChoose={(name) => judging.choose(name)} />
    </div>
  );
}

/** It stands with the Problem choice. @param {{place: "source" | "check"}} props */
export function ProblemSuggestion({ place }) {
  const { judging, work } = useSession();
  const inCheck = work.view.value.panel === "check" && !work.program.value.unlisted;
  if (inCheck !== (place === "check")) return null;
  const text = inCheck ? "The maze looks like a judge’s input." : "This is read as a plain maze.";
  return <Suggestion problems={judging.suggestions.value}>{text}</Suggestion>;
}

export function CodeSuggestion() {
  const problems = useSession().judging.suggestionsForCode.value;
  return <Suggestion problems={problems}>Your code has another problem’s function.</Suggestion>;
}
