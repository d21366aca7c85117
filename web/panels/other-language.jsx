// For programs that cannot run here: take an input away, and bring the output back.
import { useEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../runtime/outputs.js";
import { ask, Cancelled } from "../runtime/python.js";
import { count } from "../state/cells.js";
import { choose, doc, replace } from "../state/document.js";
import { trail } from "../state/pointer.js";
import { question, settled } from "../state/session.js";
import { Button } from "./controls.jsx";
import { Outputs } from "./outputs.jsx";

/**
 * @typedef {object} Comparison
 * @property {{route: number[], illegal: boolean, text: string} | null} walked
 * @property {{case: number, expected: string, got: string} | null} difference
 * @property {number} cases
 */

export function OtherLanguage() {
  const [output, setOutput] = useState("");
  const [result, setResult] = useState(/** @type {Comparison | string} */ (""));
  const downloads = useRef(0);
  const { text, exercise } = doc.value;

  useEffect(() => {
    setResult("");
    if (!output.trim() || !settled.value) return;
    ask("compare_output", { ...question(), exercise, output }).then(
      (/** @type {Comparison} */ found) => {
        setResult(found);
        trail.value = found.walked;
      },
      (error) => error instanceof Cancelled || setResult(error.message),
    );
    return () => {
      trail.value = null;
    };
  }, [output, text, exercise, settled.value]);

  const download = async () => {
    const fields = await ask("test_input", { exercise, number: downloads.current++ }).catch(
      () => null,
    );
    if (!fields) return;
    replace(fields.text, fields);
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
          <Button onClick={() => choose({ case: difference.case })}>Show that case</Button>
        )}
      </div>
    </details>
  );
}
