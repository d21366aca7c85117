import { catalog } from "../runtime/catalog.js";
import { copyText } from "../runtime/outputs.js";
import { choose, doc } from "../state/document.js";
import { notify } from "../state/notices.js";
import { failure, opened, upToDate } from "../state/session.js";
import { Button, Select } from "./controls.jsx";

/**
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  const copied = await copyText(text);
  notify("copy", {
    text: copied
      ? `${what} copied.`
      : "The browser did not allow copying. Select the text instead.",
  });
}

export function JudgeOutput() {
  const judged = upToDate.value && !failure.value ? opened.value.judged : null;
  const options = [{ name: "", title: "Choose a problem…" }, ...catalog.problems];
  return (
    <details open={Boolean(doc.value.problem)}>
      <summary>Judge’s output</summary>
      <div class="stack">
        <Select
          bare
          label="Judge"
          value={judged?.problem ?? doc.value.problem}
          options={options}
          onChange={(problem) => choose({ problem })}
        />
        {judged?.error && <p class="aside">This is not that problem’s input: {judged.error}</p>}
        {judged && !judged.error && (
          <>
            <textarea
              class="output"
              aria-label="Expected by the judge"
              readOnly
              wrap="off"
              rows={Math.min(8, judged.output.split("\n").length)}
              value={judged.output}
            />
            <Button onClick={() => copy(`${judged.output}\n`, "Output")}>Copy the output</Button>
          </>
        )}
      </div>
    </details>
  );
}
