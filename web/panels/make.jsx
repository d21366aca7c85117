// Generate, walk and print.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { count } from "../state/cells.js";
import { attempt } from "../state/storage.js";
import { Booklet } from "./booklet.jsx";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";
import { Generate } from "./generate.jsx";
import { askForNewMaze } from "./new-maze.jsx";
import { Walk } from "./walk.jsx";

const TABS = { Generate, Walk, Booklet };
const TAB_KEY = "mazewalk.make";
const COUNT_AFTER_MS = 300;

export function Make() {
  const { playback, photo, host } = useSession();
  const [tab, setTab] = useState(() => {
    const kept = attempt(() => host.sessionStorage.getItem(TAB_KEY));
    return Object.keys(TABS).find((name) => name === kept) ?? "Generate";
  });
  // It outlasts a reload, but not the closing of the panel.
  useLayoutEffect(() => {
    attempt(() => host.sessionStorage.setItem(TAB_KEY, tab));
    return () => attempt(() => host.sessionStorage.removeItem(TAB_KEY));
  }, [tab]);
  useEffect(
    () => () => {
      if (playback.players.peek()[0]?.generating) playback.load([]);
    },
    [tab],
  );
  const Body = TABS[/** @type {keyof typeof TABS} */ (tab)];
  return (
    <>
      <div class="row tabs">
        {Object.keys(TABS).map((name) => (
          <Button key={name} look="quiet" pressed={tab === name} onClick={() => setTab(name)}>
            {name}
          </Button>
        ))}
      </div>
      {Body === Walk && photo.isOpen.value ? (
        <p class="aside">
          This needs cells, and the picture has none. Generate a maze, or open another.
        </p>
      ) : (
        <Body />
      )}
      {tab === "Generate" && (
        <>
          <Character />
          <p class="aside">
            The tools at the picture’s edge draw on any maze, or on{" "}
            <Button look="link" onClick={askForNewMaze}>
              a blank one
            </Button>
            .
          </p>
        </>
      )}
    </>
  );
}

function Character() {
  const { answers, python } = useSession();
  const [counts, setCounts] = useState(
    /** @type {import("../bridge.js").Character | null} */ (null),
  );
  const opened = answers.settled.value ? answers.opened.value : null;
  useEffect(() => {
    setCounts(null);
    if (!opened) return;
    const question = answers.question.peek();
    const timer = setTimeout(
      () => python.ask("character", { question }).then(setCounts, () => {}),
      COUNT_AFTER_MS,
    );
    return () => {
      clearTimeout(timer);
      python.cancel("character");
    };
  }, [opened]);
  if (!counts || !opened) return null;
  const { steps } = opened.answer;
  return (
    <p class="aside character">
      This maze has {count(counts.deadEnds, "dead end")}, {count(counts.junctions, "junction")},{" "}
      {count(counts.loops, "loop")} and{" "}
      {steps === null ? "no route" : `a route of ${count(steps, "step")}`}.
    </p>
  );
}
