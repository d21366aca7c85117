// The middle of the page: the picture, with its controls above and its timeline below.
import { useEffect, useState } from "preact/hooks";
import { working } from "../runtime/python.js";
import { failure, stopWork } from "../state/session.js";
import { boards } from "../views/board.js";
import { BoardView } from "./board-view.jsx";
import { Button, IconButton } from "./controls.jsx";
import { Legend, ReadOut } from "./legend.jsx";
import { AlgorithmChoice, Options } from "./options.jsx";
import { Timeline } from "./timeline.jsx";

const NOTICEABLE_MS = 300;

/** @param {number} factor */
export const zoom = (factor) => [...boards][0]?.zoom(factor);

export function fit() {
  for (const board of boards) board.fit();
}

export function Stage() {
  return (
    <section class="stage" aria-label="Search">
      <div class="toolbar">
        <AlgorithmChoice />
        <Options />
        <Stop />
      </div>
      <div class="boards" data-outdated={Boolean(failure.value)}>
        <BoardView lane={0} />
        <ReadOut />
      </div>
      <div class="under-picture">
        <Legend />
        <div class="zoom">
          <IconButton icon="minus" label="Zoom out" onClick={() => zoom(1 / 1.5)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => zoom(1.5)} />
          <IconButton icon="fit" label="Fit" onClick={fit} />
        </div>
      </div>
      <Timeline />
    </section>
  );
}

function Stop() {
  const [noticed, setNoticed] = useState(false);
  const busy = working.value;
  useEffect(() => {
    const timer = setTimeout(() => setNoticed(busy), busy ? NOTICEABLE_MS : 0);
    return () => clearTimeout(timer);
  }, [busy]);
  return busy && noticed ? (
    <Button look="busy" onClick={stopWork}>
      Stop
    </Button>
  ) : null;
}
