// A lesson's programs, and the things to try with them.
import { count } from "../state/cells.js";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";
import { briefPlace } from "./source-column.jsx";

/** @param {{place: "source" | "code"}} props */
export function Lesson({ place }) {
  const session = useSession();
  const { work, solvers, stepping, homework } = session;
  const example = work.example.value;
  if (!example?.programs.length || homework.isSet.value || place !== briefPlace(session))
    return null;
  const { about, programs, tries } = example;
  const names = programs.map(({ name }) => name);
  const { panel } = work.view.value;
  const card = (
    <section class="lesson stack" aria-label="Lesson">
      <p>{about}</p>
      <ol aria-label="Things to try">
        {tries.map((text) => (
          <li key={text}>
            {text.split("`").map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
          </li>
        ))}
      </ol>
      {names.length > 1 && (
        <div class="row">
          {programs.map(({ name, title }) => (
            <Button
              key={name}
              pressed={panel === "code" && solvers.chosen.value === name}
              onClick={() => stepping.openCode(name)}
            >
              {title}
            </Button>
          ))}
          <Button look="link" onClick={() => work.setView({ panel: "race", race: names })}>
            Compare them
          </Button>
        </div>
      )}
    </section>
  );
  if (place === "source") return card;
  return (
    <details>
      <summary>The lesson, and {count(tries.length, "thing")} to try</summary>
      {card}
    </details>
  );
}
