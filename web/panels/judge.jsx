import { useEffect, useState } from "preact/hooks";
import { copyText } from "../runtime/outputs.js";
import { count } from "../state/cells.js";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";

const LONGEST_SHOWN = 20_000; // characters
const listing = new Intl.ListFormat("en-GB");

export function JudgeOutput() {
  const { judging, work, answers } = useSession();
  const [problem, ruling] = [judging.problem.value, judging.ruling.value];
  if (!problem || work.maze.value.hideRoute) return null;
  const departures = answers.opened.value?.departures ?? [];
  return (
    <details class="judge" open={work.maze.value.problem === problem.name}>
      <summary>Judge’s output</summary>
      <div class="stack">
        {!ruling ? (
          <p class="aside">Working it out…</p>
        ) : "trouble" in ruling ? (
          <p class="aside">
            {ruling.trouble}{" "}
            <Button look="link" onClick={() => judging.ask()}>
              Try again
            </Button>
          </p>
        ) : (
          <Output {...ruling} />
        )}
        <p class="aside">
          {problem.prints}{" "}
          {departures.length > 0 && (
            <strong>
              It is for the text as it stands, without your {listing.format(departures)}.
            </strong>
          )}
        </p>
      </div>
    </details>
  );
}

/** @param {import("../bridge.js").JudgeOutput} props */
function Output({ output, refused }) {
  const [copied, setCopied] = useState("");
  useEffect(() => setCopied(""), [output]);
  const copy = async () =>
    setCopied((await copyText(`${output}\n`)) ? "Copied." : "The browser did not allow copying.");
  const cut = output.length > LONGEST_SHOWN;
  return (
    <>
      <textarea
        aria-label="Expected by the judge"
        readOnly
        wrap="off"
        rows={output.split("\n", 8).length}
        value={cut ? `${output.slice(0, LONGEST_SHOWN)}\n… copy it for the rest` : output}
      />
      {refused > 0 && (
        <p data-outcome="unreachable">The judge has no answer for {count(refused, "case")}.</p>
      )}
      <div class="row">
        <Button onClick={copy}>Copy the output</Button>
        <span class="aside" aria-live="polite">
          {copied}
        </span>
      </div>
    </>
  );
}
