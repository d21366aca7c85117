import { render } from "preact";
import { App } from "./panels/app.jsx";
import { listenEverywhere } from "./panels/shortcuts.js";
import { goOffline } from "./runtime/offline.js";
import { start, status } from "./runtime/python.js";
import { startKeeping } from "./state/keeping.js";
import { startSession } from "./state/session.js";

async function main() {
  start();
  await startKeeping();
  startSession();
  render(<App />, /** @type {HTMLElement} */ (document.getElementById("app")));
  listenEverywhere();
  // Only now, so that caching does not compete with the first start.
  const stop = status.subscribe(({ phase }) => {
    if (phase === "ready") queueMicrotask(() => goOffline().then(stop));
  });
}

main();
