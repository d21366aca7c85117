// Beside the answer: each setting that is not the default. A click clears it.
import { overridesOf } from "../state/overrides.js";
import { useSession } from "./context.js";

export function Overrides() {
  const overrides = overridesOf(useSession());
  if (!overrides.length) return null;
  return (
    <section class="overrides" aria-label="Settings in effect">
      {overrides.map(({ label, clear }) => (
        <button
          key={label}
          type="button"
          aria-label={`Clear: ${label}`}
          title="Clear"
          onClick={clear}
        >
          {label}
        </button>
      ))}
    </section>
  );
}
