// The shape that a recipe fills.

import { useRef } from "preact/hooks";
import { useSession } from "./context.js";
import { Button, NumberField, Select } from "./controls.jsx";

export function Shape() {
  const { catalog, generating } = useSession();
  const { shape = "", word } = generating.recipe.value;
  return (
    <div class="row">
      <Select
        label="Shape"
        value={shape}
        options={[
          { name: "", title: "Rectangle" },
          ...catalog.shapes.figures,
          { name: "word", title: "A word" },
          { name: "picture", title: "A silhouette" },
        ]}
        onChange={(shape) => generating.chooseShape(shape)}
      />
      {shape === "word" && (
        <label class="field">
          Word
          <input
            type="text"
            size={12}
            dir="auto"
            value={word}
            maxLength={catalog.shapes.characters}
            onInput={(event) => generating.chooseWord(event.currentTarget.value)}
          />
        </label>
      )}
      {shape === "word" && <span class="aside">A space starts a new line.</span>}
      {shape === "picture" && <Picture />}
    </div>
  );
}

function Picture() {
  const { generating } = useSession();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <Button onClick={() => input.current?.click()}>Choose a picture</Button>
      <span class="aside">{generating.recipe.value.file || "A figure on a plain ground."}</span>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) generating.choosePicture(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** A shape has one level, and a word's columns follow from its rows. */
export function ShapeSize() {
  const { generating } = useSession();
  const { shape, size } = generating.recipe.value;
  /** @type {(label: string, axis: number) => import("preact").JSX.Element} */
  const field = (label, axis) => (
    <NumberField
      label={label}
      value={size[axis]}
      min={1}
      onChange={(length) =>
        generating.amend({ size: generating.recipe.peek().size.with(axis, length) })
      }
    />
  );
  return (
    <div class="row">
      {field("Rows", 1)}
      {shape !== "word" && field("Columns", 2)}
    </div>
  );
}
