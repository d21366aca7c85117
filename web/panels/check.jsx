// "Why is my answer wrong?"
import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { catalog } from "../runtime/catalog.js";
import { warmSandbox } from "../runtime/sandbox.js";
import { finding, progress, runCheck, stopProgram } from "../state/checking.js";
import { change, choose, doc, replace } from "../state/document.js";
import { notify } from "../state/notices.js";
import { replay, runReplay } from "../state/replay.js";
import { Button, Select } from "./controls.jsx";
import { OtherLanguage } from "./other-language.jsx";
import { Outputs } from "./outputs.jsx";
import { Replay } from "./replay.jsx";

/** @param {string} name */
const skeletonOf = (name) =>
  catalog.exercises.find((exercise) => exercise.name === name)?.skeleton ?? "";

export function Check() {
  const { exercise } = doc.value;
  useEffect(() => {
    warmSandbox();
    if (!doc.peek().code) choose({ code: skeletonOf(doc.peek().exercise) });
    return stopProgram;
  }, []);
  if (replay.value) return <Replay replay={replay.value} />;
  /** @param {string} chosen */
  const pick = (chosen) => {
    const untouched = ["", skeletonOf(exercise)].includes(doc.peek().code);
    choose({ exercise: chosen, ...(untouched && { code: skeletonOf(chosen) }) });
  };
  const running = progress.value;
  return (
    <>
      <Select label="Problem" value={exercise} options={catalog.exercises} onChange={pick} />
      <Editor />
      <p class="aside">
        Paste your Python as you would submit it. It runs only when you ask. Escape, then Tab,
        leaves the editor.
      </p>
      <div class="row">
        <Button look="primary" onClick={runCheck}>
          Run
        </Button>
        <Button onClick={() => runReplay(false)}>Step through it on this maze</Button>
        {running && (
          <Button look="busy" onClick={stopProgram}>
            Stop it
          </Button>
        )}
      </div>
      {running && (
        <label class="field">
          {running.stage}…
          <progress
            max={running.total || undefined}
            value={running.total ? running.done : undefined}
          />
        </label>
      )}
      <section class="stack" aria-label="Check" aria-live="polite">
        {finding.value && <Finding finding={finding.value} />}
      </section>
      <OtherLanguage />
    </>
  );
}

function Editor() {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    let dispose = () => {};
    import("../views/editor.js").then(
      ({ createEditor }) => {
        if (!box.current) return;
        const editor = createEditor(box.current, doc.peek().code, (code) =>
          change({ code }, "coding"),
        );
        const stop = effect(() => editor.show(doc.value.code));
        dispose = () => {
          stop();
          editor.destroy();
        };
      },
      () =>
        notify("check", { text: "The editor did not download. Reload the page.", trouble: true }),
    );
    return () => dispose();
  }, []);
  return <div class="editor" ref={box} />;
}

/** @param {{finding: import("../state/checking.js").Finding}} props */
function Finding({
  finding: { verdict, summary, input, expected, got, diagnosis, cases, code, exercise },
}) {
  const heading = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useEffect(() => heading.current?.parentElement?.scrollIntoView({ block: "nearest" }), [summary]);
  const watch = () => {
    if (!cases) return;
    replace(cases.text, cases);
    runReplay(true);
  };
  const outdated = code !== doc.value.code || exercise !== doc.value.exercise;
  return (
    <>
      <p
        ref={heading}
        data-outcome={
          verdict === "accepted" ? "solved" : verdict === "inconclusive" ? "" : "unreachable"
        }
      >
        <strong>{summary}</strong>{" "}
        {outdated && <span class="aside">(Before your last change.)</span>}
      </p>
      {cases && (
        <>
          <p>{diagnosis ?? "The cause is unknown: it matches none of the usual mistakes."}</p>
          <Outputs texts={{ Input: input, Expected: expected, Got: got }} />
          <Button onClick={watch}>Watch it go wrong</Button>
        </>
      )}
    </>
  );
}
