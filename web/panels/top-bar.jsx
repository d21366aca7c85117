import { useRef, useState } from "preact/hooks";
import { catalog, isSingleFile } from "../runtime/catalog.js";
import { applyUpdate, offlineReady, update } from "../runtime/offline.js";
import { status } from "../runtime/python.js";
import { count } from "../state/cells.js";
import { change, doc, exampleOf } from "../state/document.js";
import { listDrafts } from "../state/drafts.js";
import { BLANK } from "../state/fields.js";
import { openFiles } from "../state/files.js";
import { keepDraft, restore, saveDocument, share } from "../state/keeping.js";
import { Button, Menu, Select } from "./controls.jsx";
import { showHelp } from "./help.jsx";
import { SaveAs } from "./save-as.jsx";

export function TopBar() {
  return (
    <header class="top-bar">
      <h1>
        <svg viewBox="1 1 7 7" aria-hidden="true">
          <rect x="1" y="1" width="7" height="7" rx="1.4" fill="#222b45" />
          <path d="M6.5 2v2M2 4.5h2M2.5 4v2.5h2.5" fill="none" stroke="#56648f" />
          <path d="M2 2.5h2.5v2h2v2.5" fill="none" stroke="#ffb03a" />
        </svg>
        Mazewalk
      </h1>
      <Examples />
      <FileMenu />
      <PythonStatus />
      {update.value && <Button onClick={applyUpdate}>Update ready: reload</Button>}
      <Button look="quiet" onClick={showHelp}>
        Help
      </Button>
      <Button look="primary" onClick={share}>
        Share
      </Button>
    </header>
  );
}

function Examples() {
  const { examples } = catalog;
  /** @param {string} title */
  const open = (title) => {
    const example = examples.find((example) => example.title === title);
    const { code, exercise } = doc.peek();
    if (!example) return;
    keepDraft();
    change({ ...BLANK, code, exercise, ...example.options, text: example.text });
  };
  const options = [
    { name: "", title: "Examples…", disabled: true },
    ...examples.map(({ title }) => ({ name: title, title })),
  ];
  const shown = exampleOf(doc.value);
  const value = shown && shown !== examples[0] ? shown.title : "";
  return <Select bare label="Examples" value={value} options={options} onChange={open} />;
}

function FileMenu() {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [drafts, setDrafts] = useState(/** @type {ReturnType<typeof listDrafts>} */ ([]));
  const others = () => listDrafts().filter((draft) => draft.doc.text !== doc.peek().text);
  return (
    <>
      <Menu label="File" onOpen={() => setDrafts(others())}>
        <Button look="item" onClick={() => input.current?.click()}>
          Open a file or picture…
        </Button>
        <Button look="item" onClick={saveDocument}>
          Save everything as a file
        </Button>
        {!isSingleFile && (
          <a class="item" href="mazewalk.html" download>
            Download Mazewalk as one file
          </a>
        )}
        <SaveAs />
        {drafts.length > 0 && <h2>Earlier drafts</h2>}
        {drafts.map((draft) => (
          <Button key={draft.key} look="item" onClick={() => restore(draft)}>
            {draft.doc.name || count(draft.doc.text.trim().split("\n").length, "line")}
            <small>
              {new Date(draft.saved).toLocaleString([], { dateStyle: "short", timeStyle: "short" })}
            </small>
          </Button>
        ))}
      </Menu>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          openFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

function PythonStatus() {
  const { phase, share: done = 0 } = status.value;
  /** @type {Record<string, string>} */
  const words = {
    downloading: `Downloading Python: ${Math.round(done * 100)}%`,
    starting: "Starting Python…",
    ready: offlineReady.value ? "Ready, also offline" : "Python is ready",
    failed: "Python did not start",
  };
  return (
    <span class="python-status" data-phase={phase}>
      {words[phase]}
    </span>
  );
}
