// A problem that is not in the list is given by its sample and a solution that its judge accepted.
import { useRef } from "preact/hooks";
import { useSession } from "./context.js";
import { Checkbox } from "./controls.jsx";

export function UnlistedChoice() {
  const { work } = useSession();
  return (
    <Checkbox
      label="My problem is not listed"
      checked={work.program.value.unlisted}
      onChange={(unlisted) => work.setProgram({ unlisted })}
    />
  );
}

export function Unlisted() {
  return (
    <>
      <p class="aside">
        Run compares your solution with an accepted one, on random grids like the sample. Both read
        standard input.
      </p>
      <div class="outputs">
        <Given field="sample" label="Sample input" />
        <Given field="accepted" label="An accepted solution" />
      </div>
    </>
  );
}

/** @param {{field: "sample" | "accepted", label: string}} props */
function Given({ field, label }) {
  const { work } = useSession();
  const replaces = useRef(false);
  /** @param {HTMLTextAreaElement} box before it changes */
  const isMostlySelected = ({ selectionStart, selectionEnd, value }) =>
    selectionEnd - selectionStart > value.trim().length / 2;
  return (
    <label>
      {label}
      <textarea
        rows={5}
        wrap="off"
        spellcheck={false}
        value={work.program.value[field]}
        onBeforeInput={(event) => {
          replaces.current = isMostlySelected(event.currentTarget);
        }}
        onInput={(event) =>
          work.setProgram({ [field]: event.currentTarget.value }, replaces.current)
        }
      />
    </label>
  );
}
