// Moving AI scenarios: pick one, and see its published length beside ours.

import { useEffect, useState } from "preact/hooks";
import { Cancelled } from "../runtime/python.js";
import { number } from "../state/cells.js";
import { useSession } from "./context.js";

/** @import { Scenario } from "../bridge.js" */

const TOLERANCE = 0.01;

export function Scenarios() {
  const { work, answers, python } = useSession();
  const { revision, scenarios, start, goal } = work.maze.value;
  const [list, setList] = useState(/** @type {Scenario[]} */ ([]));
  const [trouble, setTrouble] = useState("");
  /** @param {Scenario | undefined} scenario */
  const pick = (scenario) =>
    scenario && work.select({ start: scenario.start, goal: scenario.goal });

  useEffect(() => {
    setList([]);
    setTrouble("");
    if (!scenarios) return;
    python.ask("scenarios", { question: answers.question.peek(), text: scenarios }).then(
      (found) => {
        if (work.maze.peek().revision !== revision) return;
        setList(found);
        if (!work.maze.peek().start) pick(found[0]);
      },
      (error) =>
        error instanceof Cancelled ||
        setTrouble(`The scenarios do not fit this text. ${error.message}`),
    );
    return () => python.cancel("scenarios");
  }, [revision, scenarios]);

  if (trouble) return <p class="aside">{trouble}</p>;
  if (!list.length) {
    const isMap =
      answers.opened.value?.reading.format === "movingai" && !scenarios && !answers.outdated.value;
    return isMap ? <p class="aside">Drop this map’s .scen file here to pick a scenario.</p> : null;
  }
  const at = list.findIndex(
    (scenario) => `${scenario.start} ${scenario.goal}` === `${start} ${goal}`,
  );
  const ours = answers.settled.value ? answers.opened.value?.answer.cost : undefined;
  return (
    <section class="stack">
      <label class="field">
        Scenario, of {number(list.length)}
        <input
          type="number"
          min={1}
          max={list.length}
          value={at < 0 ? "" : at + 1}
          onInput={(event) => pick(list[event.currentTarget.valueAsNumber - 1])}
        />
      </label>
      {at >= 0 && ours !== undefined && (
        <p class="aside">
          Published length {number(list[at].length)}; ours{" "}
          {ours === null ? "is no route" : number(ours)}.{" "}
          {ours !== null && Math.abs(ours - list[at].length) <= TOLERANCE
            ? "They agree."
            : "They differ."}
        </p>
      )}
    </section>
  );
}
