// One recipe serves both a single maze and a booklet of them.

import { useSession } from "./context.js";
import { Button, Checkbox, NumberField, Select, SizeFields } from "./controls.jsx";
import { Listing } from "./listing.jsx";
import { Shape, ShapeSize } from "./shape.jsx";

export function Recipe() {
  const { catalog, generating } = useSession();
  const { generator, size, seed, loops, costs, shape } = generating.recipe.value;
  const method = catalog.generators.find(({ name }) => name === generator);
  return (
    <>
      <Shape />
      <Select
        label="Method"
        value={generator}
        options={generating.methods.value}
        onChange={(generator) => generating.amend({ generator })}
      />
      <p class="aside">{method?.about}</p>
      {shape ? (
        <ShapeSize />
      ) : (
        <SizeFields size={size} onChange={(size) => generating.amend({ size })} />
      )}
      <div class="row">
        <NumberField
          label="Seed"
          value={seed}
          min={0}
          onChange={(seed) => generating.amend({ seed })}
        />
        {method?.thin && (
          <NumberField
            label="Loops, %"
            value={loops}
            min={0}
            max={100}
            onChange={(loops) => generating.amend({ loops })}
          />
        )}
        <Checkbox
          label="Terrain costs"
          checked={costs}
          onChange={(costs) => generating.amend({ costs })}
        />
      </div>
    </>
  );
}

export function Generate() {
  const { generating } = useSession();
  /** On a phone the picture is above the panel, and out of sight. @param {boolean} watch */
  const make = async (watch) => {
    if (await generating.generate(watch))
      requestAnimationFrame(() =>
        document.querySelector(".boards")?.scrollIntoView({ block: "nearest" }),
      );
  };
  const another = () => {
    generating.amend({ seed: Math.floor(Math.random() * 100_000) });
    make(false);
  };
  return (
    <>
      <Recipe />
      <div class="row">
        <Button look="primary" onClick={() => make(false)}>
          Make it
        </Button>
        <Button onClick={() => make(true)}>Watch it being made</Button>
        <Button onClick={another}>Another</Button>
      </div>
      <GeneratorSource />
    </>
  );
}

function GeneratorSource() {
  const { players, step } = useSession().playback;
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
