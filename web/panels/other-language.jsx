// For programs that cannot run here: the terminal's command, or take the cases away and bring
// the output back.

import { useEffect, useRef, useState } from "preact/hooks";
import { copyText, saveFile } from "../runtime/outputs.js";
import { Cancelled } from "../runtime/python.js";
import { count } from "../state/cells.js";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";
import { Outputs } from "./outputs.jsx";

/** @import { Comparison } from "../bridge.js" */

export function InTheTerminal() {
  const { languages, checking, site, work } = useSession();
  const [foreign, refusals] = [languages.foreign.value, languages.refusals.value];
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    if (refusals) box.current?.scrollIntoView({ block: "nearest" });
  }, [refusals]);
  const [mine, accepted] = languages.used.value.map(({ suffix }) => suffix);
  const command = work.program.value.unlisted
    ? `mazewalk check mine${mine} --against accepted${accepted ?? ".py"} --like sample.txt`
    : `mazewalk check ${checking.exercise.value.name} mine${mine}`;
  return (
    <div class="stack" ref={box}>
      {foreign?.runtime ? (
        <p>
          <strong>This copy of Mazewalk has no compiler for {foreign.title}.</strong>{" "}
          {site.home ? <a href={site.home}>The full site</a> : "The full site"} has one
          {site.home ? "." : ": in Mazewalk’s source, run python3 build.py serve."}
        </p>
      ) : (
        <p>
          <strong>{foreign?.title} does not run in a browser.</strong>
        </p>
      )}
      <p>With Mazewalk’s Python package installed, save your code as mine{mine} and run:</p>
      <pre class="command">{command}</pre>
      <Button onClick={() => copyText(command)}>Copy the command</Button>
    </div>
  );
}

export function OtherLanguage() {
  const { work, answers, checking, python, pointer, notices, languages } = useSession();
  const [pasted, setPasted] = useState({ text: "", maze: -1 });
  const [result, setResult] = useState(/** @type {Comparison | string} */ (""));
  const exercise = checking.exercise.value.name;
  const opened = answers.settled.value ? answers.opened.value : null;

  // An output is for one maze.
  const maze = work.maze.value.id;
  const output = pasted.maze === maze ? pasted.text : "";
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
    const all = await notices.reporting("check", python.ask("all_cases", { exercise, moves }));
    setPasted({ text: "", maze });
    if (all?.archive) saveFile(`${exercise}-cases.zip`, all.archive, "application/zip");
    if (!all?.maze) return;
    work.open({ ...all.maze, name: `${exercise}.in` });
    saveFile(`${exercise}.in`, all.maze.text);
  };
  const { walked, difference, cases } =
    typeof result === "string" ? { walked: null, difference: null, cases: 0 } : result;
  return (
    <details open={Boolean(languages.foreign.value)}>
      <summary>Run it yourself, in any language</summary>
      <div class="stack">
        <p class="aside">
          Run your program on the maze in the text box, and paste what it prints. A route, as
          letters or cells, is drawn. The download puts all the cases there if the judge takes
          several at once; if not, it is an archive of inputs with their answers.
        </p>
        <Button onClick={download}>Download all the cases</Button>
        <textarea
          aria-label="Your program’s output"
          rows={4}
          spellcheck={false}
          value={output}
          onInput={(event) => setPasted({ text: event.currentTarget.value, maze })}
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
