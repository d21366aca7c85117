import { useRef, useState } from "preact/hooks";
import { isSingleFile } from "../runtime/embedded-data.js";
import { screenLayout } from "../views/appearance.js";
import { useSession } from "./context.js";
import { Button, Menu, Select } from "./controls.jsx";
import { EarlierWork } from "./earlier-work.jsx";
import { showHelp } from "./help.jsx";
import { setHomework } from "./homework.jsx";
import { askForNewMaze } from "./new-maze.jsx";
import { SaveAs } from "./save-as.jsx";
import { ViewMenu } from "./view-menu.jsx";

const hasRoom = () => screenLayout.value === "wide";

export function TopBar() {
  const { offline, sharing } = useSession();
  return (
    <header class="top-bar">
      <h1>
        <svg viewBox="1 1 7 7" aria-hidden="true">
          <rect x="1" y="1" width="7" height="7" rx="1.4" fill="#222b45" />
          <path d="M6.5 2v2M2 4.5h2M2.5 4v2.5h2.5" fill="none" stroke="#56648f" />
          <path d="M2 2.5h2.5v2h2v2.5" fill="none" stroke="#ffb03a" />
        </svg>
        <span>Mazewalk</span>
      </h1>
      <Examples />
      {hasRoom() && <Button onClick={askForNewMaze}>New…</Button>}
      <FileMenu />
      <PythonStatus />
      {offline.update.value && (
        <Button onClick={() => offline.applyUpdate()}>Update ready: reload</Button>
      )}
      <ViewMenu />
      <Button look="quiet" onClick={showHelp}>
        Help
      </Button>
      <Button look="primary" onClick={() => sharing.share()}>
        Share
      </Button>
    </header>
  );
}

function Examples() {
  const { catalog, work } = useSession();
  const { examples } = catalog;
  const options = [
    { name: "", title: "Examples…", disabled: true },
    ...examples.map(({ title, programs, rules }) => ({
      name: title,
      title,
      group: programs.length ? "Lessons" : rules.length ? "Mazes with rules" : "Mazes",
    })),
  ];
  const shown = work.example.value;
  const value = shown && shown !== examples[0] ? shown.title : "";
  return (
    <Select
      bare
      label="Examples"
      value={value}
      options={options}
      onChange={(title) => work.openExample(title)}
    />
  );
}

function FileMenu() {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { site, sharing, files, photo } = useSession();
  const [opened, setOpened] = useState(0);
  /** @param {boolean} fromCamera */
  const choose = (fromCamera) => {
    if (!input.current) return;
    input.current.accept = fromCamera ? "image/*" : "";
    if (fromCamera) input.current.setAttribute("capture", "environment");
    else input.current.removeAttribute("capture");
    input.current.click();
  };
  return (
    <>
      <Menu label="File" onOpen={() => setOpened(opened + 1)}>
        {!hasRoom() && (
          <Button look="item" onClick={askForNewMaze}>
            New…
          </Button>
        )}
        <Button look="item" onClick={() => choose(false)}>
          Open a file or picture…
        </Button>
        {matchMedia("(pointer: coarse)").matches && (
          <Button look="item" onClick={() => choose(true)}>
            Photograph a maze with the camera…
          </Button>
        )}
        <Button look="item" onClick={() => sharing.saveDocument()}>
          Save everything as a file
        </Button>
        <p class="aside item-note">This maze, its settings and your code; not earlier work.</p>
        {!photo.isOpen.value && (
          <Button look="item" onClick={setHomework}>
            Set it as homework…
          </Button>
        )}
        {!isSingleFile(site) && (
          <Button look="item" onClick={() => sharing.downloadSingleFile()}>
            Download Mazewalk as one file
          </Button>
        )}
        <SaveAs />
        <EarlierWork opened={opened} />
      </Menu>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          files.open([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

function PythonStatus() {
  const { python, offline, download } = useSession();
  const { phase, share: done = 0 } = python.status.value;
  const online = offline.interrupted.value ? "Ready, not yet offline" : "Python is ready";
  /** @type {Record<string, string>} */
  const words = {
    downloading: download.stuck.value
      ? "Waiting for the connection"
      : `Downloading Python: ${Math.round(done * 100)}%`,
    starting: "Starting Python…",
    ready: offline.ready.value ? "Ready, also offline" : online,
    failed: "Python did not start",
  };
  return (
    <span
      class="python-status"
      data-phase={phase}
      style={{ "--done": phase === "downloading" ? done : 1 }}
    >
      {words[phase]}
    </span>
  );
}
