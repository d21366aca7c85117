// Puts the device's preferences and the window's size on the root element, where the styles find them.
import { batch, computed, effect, signal } from "@preact/signals";
import { readPalette } from "./palette.js";

const PRESENTING_SIZE = 150; // percent
// In rem, so that larger text changes the layout just as a smaller window does.
const WIDE_FROM = 60;
const MEDIUM_FROM = 40;

/** Room for three columns, for two, or for one. */
export const screenLayout = signal(/** @type {"wide" | "medium" | "narrow"} */ ("wide"));

/** Pixels to a rem, for what is measured or drawn outside the styles. */
export const rem = signal(16);

/** @param {import("../state/session.js").Session} session */
export function applyAppearance({ preferences: { chosen }, embedded }) {
  const root = document.documentElement;
  const darkQuery = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(darkQuery.matches);
  darkQuery.addEventListener("change", () => {
    systemIsDark.value = darkQuery.matches;
  });
  const theme = computed(() => {
    if (chosen.value.theme !== "system") return chosen.value.theme;
    return systemIsDark.value ? "dark" : "light";
  });
  theme.subscribe((name) => {
    root.dataset.theme = name;
    readPalette();
  });

  const textSize = computed(() => {
    if (embedded) return 100; // its frame was sized by someone else
    return Math.max(chosen.value.textSize, chosen.value.presenting ? PRESENTING_SIZE : 0);
  });
  const measure = () => {
    root.style.fontSize = `${textSize.value}%`;
    const pixels = Number.parseFloat(getComputedStyle(root).fontSize);
    const layout = layoutFor(pixels);
    root.dataset.layout = layout;
    batch(() => {
      rem.value = pixels;
      screenLayout.value = layout;
    });
  };
  effect(measure);
  addEventListener("resize", measure);
}

/**
 * By media queries, since neither a scroll bar nor a pinch changes their answer.
 * @param {number} pixels to a rem
 */
function layoutFor(pixels) {
  if (matchMedia(`(width >= ${WIDE_FROM * pixels}px)`).matches) return "wide";
  const twoColumns = `(width >= ${MEDIUM_FROM * pixels}px) and (orientation: landscape)`;
  return matchMedia(twoColumns).matches ? "medium" : "narrow";
}
