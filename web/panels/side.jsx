// The right-hand column: one panel at a time, and none at first.

import { screenLayout } from "../views/appearance.js";
import { Check } from "./check.jsx";
import { Code, UnitChoice } from "./code.jsx";
import { useSession } from "./context.js";
import { Button, IconButton } from "./controls.jsx";
import { Make } from "./make.jsx";
import { Race } from "./race.jsx";
import { chosenWidth, Splitter } from "./splitter.jsx";

const PANELS = [
  { name: "code", label: "Code", title: "How the search thinks", Body: Code, needsCells: true },
  { name: "race", label: "Race", title: "Race the solvers", Body: Race, needsCells: true },
  { name: "check", label: "Check", title: "Why is my answer wrong?", Body: Check },
  { name: "make", label: "Make", title: "Make a maze", Body: Make },
];

/** @param {import("../state/photo.js").Photo} photo */
const panelsFor = (photo) => PANELS.filter(({ needsCells }) => !(needsCells && photo.isOpen.value));

export function PanelButtons() {
  const { work, stepping, photo } = useSession();
  const { panel } = work.view.value;
  /** @param {string} name */
  const open = (name) => {
    if (name === "code") stepping.openCode();
    else work.setView({ panel: name });
    // On a phone it opens under the buttons, which may be at the foot of the screen.
    requestAnimationFrame(() =>
      document.getElementById("side-title")?.scrollIntoView({ block: "nearest" }),
    );
  };
  return (
    <div class="panel-buttons">
      {panelsFor(photo).map(({ name, label }) => (
        <Button
          key={name}
          pressed={panel === name}
          onClick={() => open(panel === name ? "" : name)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

export function Side() {
  const { work, preferences, photo } = useSession();
  const panel = panelsFor(photo).find(({ name }) => name === work.view.value.panel);
  if (!panel) return null;
  const close = () => {
    /** @type {HTMLElement | null} */ (
      document.querySelector(".panel-buttons [aria-pressed=true]")
    )?.focus();
    work.setView({ panel: "" });
  };
  const beside = screenLayout.value !== "narrow";
  return (
    <>
      {beside && (
        <Splitter
          label="Width of the side panel"
          panel="side"
          grows={-1}
          onResize={(sideWidth) => preferences.set({ sideWidth })}
          onToggle={close}
        />
      )}
      <section
        id="side"
        class="side"
        aria-labelledby="side-title"
        style={beside ? chosenWidth(preferences.chosen.value.sideWidth) : undefined}
      >
        <div class="heading">
          <h2 id="side-title">{panel.title}</h2>
          {panel.name === "code" && <UnitChoice />}
          <IconButton icon="close" label="Close the panel" onClick={close} />
        </div>
        <panel.Body />
      </section>
    </>
  );
}
