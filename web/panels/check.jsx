// "Why is my answer wrong?"

import { useEffect, useLayoutEffect } from "preact/hooks";
import { CallTree } from "./call-tree.jsx";
import { CodeEditor } from "./code-editor.jsx";
import { useSession } from "./context.js";
import { Button, Select } from "./controls.jsx";
import { Finding } from "./finding.jsx";
import { InTheTerminal, OtherLanguage } from "./other-language.jsx";
import { CodeSuggestion, ProblemChoice, ProblemSuggestion } from "./problem.jsx";
import { ClearBreaks, Stepper } from "./stepper.jsx";
import { Unlisted, UnlistedChoice } from "./unlisted.jsx";
import { useWarmSandbox } from "./use-warm-sandbox.js";
import { Printed, Variables } from "./variables.jsx";

export function Check() {
  const { work, checking, replaying, playback, languages } = useSession();
  useWarmSandbox();
  useEffect(() => () => checking.stop(), []);
  const [{ code, unlisted }, language] = [work.program.value, languages.own.value];
  // Not a frame later, when it would undo a selection that has been made in the editor since.
  useLayoutEffect(() => checking.offerSkeleton(), [checking.exercise.value, language, unlisted]);
  const [replay, lines] = [replaying.replay.value, playback.lines.value];
  const finding = checking.finding.value;
  return (
    <>
      {replay ? <Outcome replay={replay} /> : <Setting />}
      {replay && <Stepper />}
      <CodeEditor
        label="Your solution"
        code={code}
        language={language.name}
        versions={finding?.mending ? [finding.code, finding.mending.code] : []}
        errorLine={replay ? replay.line : checking.markedLine.value}
        onEdit={(code, replaces) => checking.write(code, replaces)}
      />
      {replay && lines ? (
        <>
          <div class="watch">
            <Variables lines={lines} />
            <div class="row">
              <ClearBreaks />
            </div>
            <Printed />
          </div>
          <CallTree place="panel" />
        </>
      ) : (
        <Checker />
      )}
    </>
  );
}

function Setting() {
  const { catalog, checking, languages, work } = useSession();
  const moves = catalog.moves.find(({ name }) => name === checking.moves.value);
  const { unlisted } = work.program.value;
  return (
    <>
      {!unlisted && (
        <>
          <ProblemChoice place="check" />
          <ProblemSuggestion place="check" />
          <CodeSuggestion />
          <Mismatch />
          {moves && (
            <p class="aside">It is checked with your moves: {moves.title.toLowerCase()}.</p>
          )}
        </>
      )}
      <div class="row language">
        <Select
          label="Language"
          value={languages.own.value.name}
          options={catalog.languages}
          onChange={(name) => languages.choose(name)}
        />
        <UnlistedChoice />
      </div>
      {unlisted && <Unlisted />}
    </>
  );
}

function Checker() {
  const { checking, replaying, playback, languages, work } = useSession();
  const [running, finding] = [checking.progress.value, checking.finding.value];
  const canStep = languages.own.value.runtime === "python" && !work.program.value.unlisted;
  return (
    <>
      <p class="aside">
        Paste your code as you would submit it. It runs only when you ask. Escape, then Tab, leaves
        the editor.
      </p>
      <div class="row">
        <Button look="primary" onClick={() => checking.run()}>
          Run
        </Button>
        {canStep && (
          <Button onClick={() => replaying.record(false)}>Step through it on this maze</Button>
        )}
        {running && (
          <Button look="busy" onClick={() => checking.stop()}>
            Stop it
          </Button>
        )}
      </div>
      {Boolean(playback.resume.value) && !running && canStep && (
        <p class="aside">
          The replay was paused at step {playback.resume.value}. Stepping through goes back there.
        </p>
      )}
      <ClangNote />
      {running && <Progress {...running} />}
      <section class="stack" aria-label="Check" aria-live="polite">
        {checking.stopped.value && finding?.search !== "unfinished" && (
          <p class="aside">It was stopped before it had finished.</p>
        )}
        {languages.foreign.value ? <InTheTerminal /> : finding && <Finding finding={finding} />}
      </section>
      {!work.program.value.unlisted && <OtherLanguage />}
    </>
  );
}

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.max(1, Math.round(bytes / 1e6))} MB`;

function ClangNote() {
  const { languages, programs } = useSession();
  const [language, { phase, why }] = [languages.awaitingClang.value, programs.clang.status.value];
  if (!language || languages.foreign.value) return null;
  return (
    <p class={phase === "failed" ? "caution" : "aside"} aria-live="polite">
      {why} For {language.title}, Run first downloads the Clang compiler (
      {megabytes(programs.clang.size)}). After that it works offline.
    </p>
  );
}

/** @param {{stage: string, done: number, total: number}} step */
function Progress(step) {
  const { programs, download } = useSession();
  const { clang, compiling } = programs;
  if (download.stuck.value) return <p class="aside">Waiting for the connection.</p>;
  const { phase, share = 0 } = clang.status.value;
  const downloading = {
    stage: `Downloading Clang, ${Math.round(100 * share)}%`,
    done: share,
    total: 1,
  };
  const busy = compiling.value ? { stage: "Compiling", done: 0, total: 0 } : step;
  const { stage, done, total } = phase === "downloading" ? downloading : busy;
  return (
    <label class="field">
      {stage}…
      <progress max={total || undefined} value={total ? done : undefined} />
    </label>
  );
}

/** The Problem goes with the maze, so the program may be left with another. */
function Mismatch() {
  const { checking, answers, judging, work } = useSession();
  const [problem, writtenFor] = [answers.problem.value, checking.writtenFor.value];
  const offered = judging.suggestionsForCode.value.length + judging.suggestions.value.length;
  if (problem === writtenFor || offered) return null;
  if (!work.isOwnCode(work.program.value.code) && !problem)
    return (
      <p class="aside">
        Choose the problem that you are solving. Until then it is {writtenFor.title}.
      </p>
    );
  const why = problem ? "You wrote" : "With no Problem chosen, Run checks";
  return (
    <p class={problem ? "caution" : "aside"}>
      {why} your program as a solution of “{writtenFor.title}”.{" "}
      <Button look="link" onClick={() => judging.choose(writtenFor.name)}>
        Make that the problem
      </Button>
    </p>
  );
}

/** @param {{replay: import("../state/replay.js").Replay}} props */
function Outcome({ replay: { outcome, right } }) {
  const { replaying } = useSession();
  // On a phone the picture is above the panel, and by now out of sight.
  useEffect(() => document.querySelector(".boards")?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="row own-solver">
      <p data-outcome={right ? "solved" : "wrong"}>{outcome}</p>
      <Button onClick={() => replaying.close()}>End the replay</Button>
    </div>
  );
}
