// The File menu's ways to take a maze away.
import { useState } from "preact/hooks";
import { catalog } from "../runtime/catalog.js";
import { saveFile } from "../runtime/outputs.js";
import { tryAsking } from "../state/generating.js";
import { baseName, embedSnippet } from "../state/keeping.js";
import { notify } from "../state/notices.js";
import { question } from "../state/session.js";
import { Button, Checkbox, Select } from "./controls.jsx";
import { copy } from "./judge.jsx";

const PICTURES = [
  { name: "png", title: "PNG picture" },
  { name: "svg", title: "SVG picture" },
];

export function SaveAs() {
  const [to, setTo] = useState("png");
  const [route, setRoute] = useState(true);
  const save = async () => {
    const file = await tryAsking("export", { ...question(), to, route });
    if (!file) return;
    saveFile(`${baseName()}.${file.ending}`, file.data, "application/octet-stream");
    if (file.notes.length) notify("export", { text: file.notes.join(" ") });
  };
  return (
    <>
      <Button look="item" onClick={async () => copy(await embedSnippet(), "Embed code")}>
        Copy embed code for a web page
      </Button>
      <h2>Save this maze</h2>
      <div class="stack save-as">
        <Select
          label="As"
          value={to}
          options={[...PICTURES, ...catalog.formats]}
          onChange={setTo}
        />
        {PICTURES.some(({ name }) => name === to) && (
          <Checkbox label="With the route" checked={route} onChange={setRoute} />
        )}
        <Button onClick={save}>Save</Button>
      </div>
    </>
  );
}
