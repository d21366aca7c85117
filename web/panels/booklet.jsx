// Mazes to print: what the sheets look like, and which mazes are on them.

import { useEffect } from "preact/hooks";
import { printPage, saveFile } from "../runtime/outputs.js";
import { Preview } from "./booklet-preview.jsx";
import { useSession } from "./context.js";
import { Button, Checkbox, IconButton, NumberField, Select } from "./controls.jsx";
import { Recipe } from "./generate.jsx";

/** @param {string[]} names */
const options = (names) => names.map((name) => ({ name, title: name }));

/**
 * A number counts as it is typed, or Print would make pages that were never shown.
 * @param {Event} event
 */
function commitNumber({ target }) {
  if (!(target instanceof HTMLInputElement) || target.type !== "number") return;
  if (target.value && !target.validity.rangeUnderflow) target.dispatchEvent(new Event("change"));
}

export function Booklet() {
  const { booklet } = useSession();
  useEffect(() => booklet.watch(), []);
  useEffect(() => {
    /** The browser would print the app. @param {KeyboardEvent} event */
    const printInstead = (event) => {
      const isPlain = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
      if (!isPlain || event.key.toLowerCase() !== "p") return;
      event.preventDefault();
      booklet.html().then((html) => html && printPage(html));
    };
    addEventListener("keydown", printInstead);
    return () => removeEventListener("keydown", printInstead);
  }, []);
  return (
    <div class="booklet" onInput={commitNumber}>
      <Preview />
      <div class="stack">
        <Sheets />
        <Difficulty />
      </div>
      <div class="stack mazes">
        <Generated />
        <Own />
      </div>
    </div>
  );
}

function Sheets() {
  const { booklet } = useSession();
  const { title, nameLine, paper, perPage, keys } = booklet.setup.value;
  const disabled = Boolean(booklet.failure.value);
  const fileName = title.trim().slice(0, 60) || "booklet";
  /** @param {(html: string) => void} use */
  const make = (use) => booklet.html().then((html) => html && use(html));
  return (
    <>
      <div class="row">
        <Button look="primary" disabled={disabled} onClick={() => make(printPage)}>
          Print
        </Button>
        <Button
          disabled={disabled}
          onClick={() => make((html) => saveFile(`${fileName}.html`, html, "text/html"))}
        >
          Save the booklet
        </Button>
      </div>
      <label class="field">
        Title
        <input
          type="text"
          dir="auto"
          maxLength={120}
          value={title}
          onInput={(event) => booklet.amend({ title: event.currentTarget.value })}
        />
      </label>
      <div class="row">
        <Select
          label="Paper"
          value={paper}
          options={options(["A4", "Letter"])}
          onChange={(paper) => booklet.amend({ paper })}
        />
        <Select
          label="Mazes a page"
          value={String(perPage)}
          options={options([..."123456"])}
          onChange={(perPage) => booklet.amend({ perPage: Number(perPage) })}
        />
      </div>
      <div class="row checks">
        <Checkbox
          label="Name line"
          checked={nameLine}
          onChange={(nameLine) => booklet.amend({ nameLine })}
        />
        <Checkbox label="Answers" checked={keys} onChange={(keys) => booklet.amend({ keys })} />
      </div>
    </>
  );
}

function Difficulty() {
  const { booklet } = useSession();
  const { rising } = booklet.setup.value;
  return (
    <>
      <Checkbox
        label="From easy to hard"
        checked={rising}
        onChange={(rising) => booklet.amend({ rising })}
      />
      <p class="aside">{booklet.preview.value?.difficulty}</p>
    </>
  );
}

function Generated() {
  const { booklet } = useSession();
  const { count } = booklet.setup.value;
  return (
    <>
      <NumberField
        label="New mazes"
        value={count}
        min={0}
        max={60}
        onChange={(count) => booklet.amend({ count })}
      />
      {count > 0 && (
        <details>
          <summary>Their size and kind</summary>
          <div class="stack">
            <Recipe />
          </div>
        </details>
      )}
    </>
  );
}

function Own() {
  const { booklet, answers, photo } = useSession();
  const cases = answers.current.value?.cases.length ?? 1;
  const [own, about] = [booklet.own.value, booklet.preview.value?.own];
  return (
    <>
      <div class="row">
        <Button disabled={photo.isOpen.value} onClick={() => booklet.add(false)}>
          Add the maze on screen
        </Button>
        {cases > 1 && <Button onClick={() => booklet.add(true)}>Add all {cases} cases</Button>}
      </div>
      {photo.isOpen.value && <p class="aside">A booklet needs cells, and this picture has none.</p>}
      {own.length > 0 && (
        <ul aria-label="Your mazes in the booklet">
          {own.map((name, at) => (
            <li key={at} class="heading">
              <span>
                {name} <span class="aside">{about?.length === own.length && about[at]}</span>
              </span>
              <IconButton
                icon="close"
                label={`Remove ${name}`}
                onClick={() => booklet.remove(at)}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
