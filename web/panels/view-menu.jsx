import { TEXT_SIZES, THEMES } from "../state/preferences.js";
import { screenLayout } from "../views/appearance.js";
import { focusPicture } from "./board-view.jsx";
import { useSession } from "./context.js";
import { Button, Checkbox, Menu, Select } from "./controls.jsx";

const THEME_OPTIONS = THEMES.map((name) => ({
  name,
  title: name[0].toUpperCase() + name.slice(1),
}));
const SIZE_OPTIONS = TEXT_SIZES.map((size) => ({ name: String(size), title: `${size}%` }));

export function ViewMenu() {
  const { preferences } = useSession();
  const { theme, textSize, sourceCollapsed } = preferences.chosen.value;
  const present = () => {
    preferences.set({ presenting: true });
    focusPicture(); // this menu leaves with the top bar
  };
  return (
    <Menu label="View" look="quiet">
      <div class="stack view-choices">
        <Select
          label="Text size"
          value={String(textSize)}
          options={SIZE_OPTIONS}
          onChange={(size) => preferences.set({ textSize: Number(size) })}
        />
        <Select
          label="Theme"
          value={theme}
          options={THEME_OPTIONS}
          onChange={(theme) => preferences.set({ theme })}
        />
        {screenLayout.value !== "narrow" && (
          <Checkbox
            label="Show the left column"
            checked={!sourceCollapsed}
            onChange={(shown) => preferences.set({ sourceCollapsed: !shown })}
          />
        )}
      </div>
      <Button look="item" onClick={present}>
        Present
      </Button>
      <p class="aside item-note">Large type for a projector. Escape leaves it.</p>
    </Menu>
  );
}
