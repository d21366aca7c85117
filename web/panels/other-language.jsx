// For programs that cannot run here: take an input away, and bring the output back.

import { useEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../runtime/outputs.js";
import { Cancelled } from "../runtime/python.js";
import { count } from "../state/cells.js";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";
import { Outputs } from "./outputs.jsx";

/** @import { Comparison } from "../bridge.js" */

export function OtherLanguage() {
  const { work, answers, checking, python, pointer, notices } = useSession();
  const [output, setOutput] = useState("");
  const [result, setResult] = useState(/** @type {Comparison | string} */ (""));
  const downloads = useRef(0);
  const exercise = checking.exercise.value.name;
  const opened = answers.settled.value ? answers.opened.value : null;

  // An output is for one maze.
  useEffect(() => setOutput(""), [work.maze.value.id]);
  useEffect(() => {
    setResult("");
    if (!output.trim() || !opened) return;
    python.ask("compare_output", { question: answers.question.peek(), exercise, output }).then(
      (found) => {
        setResult(found);
        pointer.trail.value = found.walked;
      },
      (error) => error instanceof Cancelled || setResult(error.message),
    );
    return () => {
      python.cancel("compare_output");
      pointer.trail.value = null;
    };
  }, [output, exercise, opened]);

  const download = async () => {
    const moves = checking.moves.peek();
    const asking = python.ask("test_input", { exercise, moves, number: downloads.current++ });
    const fields = await notices.reporting("check", asking);
    if (!fields) return;
    work.open({ ...fields, name: `${exercise}.in` });
    saveFile(`${exercise}.in`, fields.text);
  };
  const { walked, difference, cases } =
    typeof result === "string" ? { walked: null, difference: null, cases: 0 } : result;
  return (
    <details>
      <summary>Written in another language?</summary>
      <div class="stack">
        <p class="aside">
          Run your program on a test input, or on the maze in the text box, and paste what it
          prints. A route, as letters or cells, is drawn.
        </p>
        <Button onClick={download}>Download a test input</Button>
        <textarea
          aria-label="Your program’s output"
          rows={4}
          spellcheck={false}
          value={output}
          onInput={(event) => setOutput(event.currentTarget.value)}
        />
        <p aria-live="polite">
          {typeof result === "string" && result}
          {difference
            ? `Case ${difference.case + 1} is the first that differs. `
            : cases > 0 && `Right on ${count(cases, "case")}. `}
          {walked?.text}
        </p>
        {difference && <Outputs texts={{ Expected: difference.expected, Got: difference.got }} />}
        {difference && cases > 1 && (
          <Button onClick={() => pointer.watchCase(difference.case)}>Show that case</Button>
        )}
      </div>
    </details>
  );
}
