// The views on screen, for the zoom buttons and keys.

/** @type {Set<{zoom(factor: number): void, fit(): void}>} */
export const onScreen = new Set();

/** Zooming one board of a race zooms them all. @param {number} factor */
export const zoom = (factor) => [...onScreen][0]?.zoom(factor);

export function fit() {
  for (const view of onScreen) view.fit();
}
