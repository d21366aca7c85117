import { render } from "preact";
import { App } from "./panels/app.jsx";
import { SessionContext } from "./panels/context.js";
import { listenEverywhere } from "./panels/shortcuts.js";
import { Download } from "./runtime/download.js";
import { embeddedData, isSingleFile } from "./runtime/embedded-data.js";
import { Interpreter } from "./runtime/interpreter.js";
import { Programs } from "./runtime/programs.js";
import { Python } from "./runtime/python.js";
import { Sandbox } from "./runtime/sandbox.js";
import { scriptUrl } from "./runtime/script-url.js";
import { Session } from "./state/session.js";
import { applyAppearance } from "./views/appearance.js";

async function main() {
  const { catalog, site } = embeddedData();
  const download = new Download({ ...site.runtime, ...site.workers }, site.modules);
  addEventListener("online", () => download.retry());
  const python = new Python(async (onProgress) => {
    const runtime = download.runtime(onProgress);
    const worker = new Worker(scriptUrl(await runtime.worker), { type: "module" });
    return new Interpreter(runtime, worker);
  }, download);
  const sandbox = new Sandbox(download, site.sandbox);
  const programs = new Programs(download, site);
  const session = new Session({ host: window, catalog, site, download, python, sandbox, programs });
  applyAppearance(session);
  await session.start();
  render(
    <SessionContext.Provider value={session}>
      <App />
    </SessionContext.Provider>,
    /** @type {HTMLElement} */ (document.getElementById("app")),
  );
  listenEverywhere(session);
  if (isSingleFile(site)) session.offline.ready.value = true;
  await python.idle();
  if (isSingleFile(site) || (await session.offline.register())) download.release();
}

main();
