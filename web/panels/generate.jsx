// One recipe serves both a single maze and a worksheet of them.
import { useState } from "preact/hooks";
import { catalog } from "../runtime/catalog.js";
import { printPage, saveFile } from "../runtime/outputs.js";
import { generate, recipe, tryAsking } from "../state/generating.js";
import { players, step } from "../state/playback.js";
import { Button, Checkbox, NumberField, Select, SizeFields } from "./controls.jsx";
import { Listing } from "./listing.jsx";

/** @param {Partial<typeof recipe.value>} patch */
function amend(patch) {
  recipe.value = { ...recipe.peek(), ...patch };
}

function Recipe() {
  const { generator, size, seed, loops, costs } = recipe.value;
  const method = catalog.generators.find(({ name }) => name === generator);
  return (
    <>
      <Select
        label="Method"
        value={generator}
        options={catalog.generators}
        onChange={(generator) => amend({ generator })}
      />
      <p class="aside">{method?.about}</p>
      <SizeFields size={size} onChange={(size) => amend({ size })} />
      <div class="row">
        <NumberField label="Seed" value={seed} min={0} onChange={(seed) => amend({ seed })} />
        {method?.thin && (
          <NumberField
            label="Loops, %"
            value={loops}
            min={0}
            max={100}
            onChange={(loops) => amend({ loops })}
          />
        )}
        <Checkbox label="Terrain costs" checked={costs} onChange={(costs) => amend({ costs })} />
      </div>
    </>
  );
}

export function Generate() {
  const another = () => {
    amend({ seed: Math.floor(Math.random() * 100_000) });
    generate(false);
  };
  return (
    <>
      <Recipe />
      <div class="row">
        <Button look="primary" onClick={() => generate(false)}>
          Make it
        </Button>
        <Button onClick={() => generate(true)}>Watch it being made</Button>
        <Button onClick={another}>Another</Button>
      </div>
      <GeneratorSource />
    </>
  );
}

function GeneratorSource() {
  const player = players.value.at(0);
  if (player?.trace.memory !== "generator") return null;
  return (
    <Listing
      source={player.trace.source}
      firstLine={player.trace.firstLine}
      line={step.value && player.line(step.value - 1)}
    />
  );
}

export function Worksheet() {
  const [sheet, setSheet] = useState({ count: 4, perPage: 2, paper: "A4" });
  /** @param {(html: string) => void} use */
  const make = (use) =>
    tryAsking("worksheet", { ...recipe.peek(), ...sheet }).then((html) => html && use(html));
  return (
    <>
      <Recipe />
      <div class="row">
        <NumberField
          label="Mazes"
          value={sheet.count}
          min={1}
          onChange={(count) => setSheet({ ...sheet, count })}
        />
        <NumberField
          label="A page"
          value={sheet.perPage}
          min={1}
          max={6}
          onChange={(perPage) => setSheet({ ...sheet, perPage })}
        />
        <Select
          label="Paper"
          value={sheet.paper}
          options={["A4", "Letter"].map((name) => ({ name, title: name }))}
          onChange={(paper) => setSheet({ ...sheet, paper })}
        />
      </div>
      <p class="aside">The seeds count up from this one. The answer keys come after the mazes.</p>
      <div class="row">
        <Button look="primary" onClick={() => make(printPage)}>
          Print
        </Button>
        <Button onClick={() => make((html) => saveFile("worksheet.html", html, "text/html"))}>
          Save the worksheet
        </Button>
      </div>
    </>
  );
}
