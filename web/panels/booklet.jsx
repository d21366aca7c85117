import { useState } from "preact/hooks";
import { printPage, saveFile } from "../runtime/outputs.js";
import { useSession } from "./context.js";
import { Button, NumberField, Select } from "./controls.jsx";
import { Recipe } from "./generate.jsx";

export function Booklet() {
  const { generating, notices, python } = useSession();
  const [sheet, setSheet] = useState({ count: 4, perPage: 2, paper: "A4" });
  /** @param {(html: string) => void} use */
  const make = (use) =>
    notices
      .reporting(
        "worksheet",
        python.ask("worksheet", { recipe: generating.recipe.peek(), ...sheet }),
      )
      .then((html) => html && use(html));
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
