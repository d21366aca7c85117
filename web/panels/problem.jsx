// The one Problem choice. It stands under the answer, and moves into Check while that is open.
import { useSession } from "./context.js";
import { Button, Select } from "./controls.jsx";

/** @param {{place: "source" | "check"}} props */
export function ProblemChoice({ place }) {
  const { catalog, answers, judging, work } = useSession();
  if ((work.view.value.panel === "check") !== (place === "check")) return null;
  return (
    <Select
      label="Problem"
      value={answers.problem.value?.name ?? ""}
      options={[{ name: "", title: "None: a plain maze" }, ...catalog.problems]}
      onChange={(name) => judging.choose(name)}
    />
  );
}

export function ProblemSuggestion() {
  const { judging } = useSession();
  const problem = judging.suggestion.value;
  if (!problem) return null;
  return (
    <p class="caution">
      This is read as a plain maze.{" "}
      <Button look="link" onClick={() => judging.choose(problem.name)}>
        Use {problem.title}
      </Button>
    </p>
  );
}
