// How the text was read, with a control for each assumption.
import { catalog } from "../runtime/catalog.js";
import { sizeName } from "../state/cells.js";
import { change, doc } from "../state/document.js";
import { picture, rereadPicture } from "../state/files.js";
import { tool } from "../state/pointer.js";
import { failure, opened } from "../state/session.js";
import { Button, Checkbox, Select } from "./controls.jsx";

const MEANINGS = ["open", "wall", "start", "goal"].map((name) => ({ name, title: name }));

export function Reading() {
  const { reading, maze } = opened.value;
  const { origin, format, moves, start, goal } = doc.value;
  const fromPicture = picture.value?.text === doc.value.text;
  const notes = [...origin, ...(fromPicture ? [] : reading.notes.map((note) => note.text))];
  if (start || goal)
    notes.push(`You moved ${start && goal ? "both ends" : start ? "the start" : "the goal"}.`);
  if (moves) {
    const title = catalog.moves.find(({ name }) => name === maze.moves)?.title;
    notes.push(`${opened.value.unfitMoves[moves] ?? ""} Moves: ${title?.toLowerCase()}.`);
  }
  return (
    <section class="reading" aria-label="How it was read">
      {!failure.value && (
        <p aria-live="polite">
          <strong>
            {fromPicture ? "Picture" : reading.title}, {sizeName(maze.shape)}.
          </strong>{" "}
          {notes.join(" ")}
        </p>
      )}
      <details>
        <summary>Read it another way</summary>
        <div class="stack">
          {fromPicture && <PictureChoices />}
          {!fromPicture && !failure.value && <TextChoices />}
          <Ends />
          <Select
            label="Format"
            value={format}
            options={[{ name: "", title: "Detect it" }, ...catalog.formats]}
            onChange={(format) => change({ format })}
          />
        </div>
      </details>
    </section>
  );
}

function TextChoices() {
  const { reading, maze } = opened.value;
  const { symbols, flip, swap, lostRows } = doc.value;
  return (
    <>
      {!maze.walls && (
        <Checkbox
          label="Flip walls and floor"
          checked={flip}
          onChange={(flip) => change({ flip, symbols: {} })}
        />
      )}
      {reading.notes.some((note) => note.topic === "coordinates") && (
        <Checkbox
          label="Swap row and column of the ends"
          checked={swap}
          onChange={(swap) => change({ swap })}
        />
      )}
      {lostRows && (
        <Checkbox
          label="Lost rows go above"
          checked={lostRows === "above"}
          onChange={(above) => change({ lostRows: above ? "above" : "below" })}
        />
      )}
      <div class="symbols">
        {reading.symbols.map(({ symbol, meaning }) => (
          <Select
            key={symbol}
            label={`${symbol === " " ? "space" : symbol} is`}
            value={meaning}
            options={
              meaning === "cost" ? [{ name: meaning, title: "a cost" }, ...MEANINGS] : MEANINGS
            }
            onChange={(chosen) => change({ symbols: { ...symbols, [symbol]: chosen } })}
          />
        ))}
      </div>
      {Object.keys(symbols).length > 0 && (
        <Button onClick={() => change({ symbols: {} })}>Forget my meanings</Button>
      )}
    </>
  );
}

function PictureChoices() {
  if (!picture.value) return null;
  const { file, flip, format } = picture.value;
  return (
    <>
      <Checkbox
        label="Flip walls and floor"
        checked={flip}
        onChange={(flip) => rereadPicture(file, { flip, format })}
      />
      <Checkbox
        label="A pixel is a cell"
        checked={format === "pixels"}
        onChange={(pixels) => rereadPicture(file, { flip, format: pixels ? "pixels" : "" })}
      />
    </>
  );
}

function Ends() {
  const { start, goal } = doc.value;
  return (
    <div class="row">
      {["start", "goal"].map((end) => (
        <Button
          key={end}
          pressed={tool.value === end}
          onClick={() => {
            tool.value = tool.value === end ? "" : end;
            document.querySelector("canvas")?.focus();
          }}
        >
          Set the {end}
        </Button>
      ))}
      {(start || goal) && (
        <Button onClick={() => change({ start: null, goal: null })}>Reset ends</Button>
      )}
    </div>
  );
}
