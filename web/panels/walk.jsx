import { useEffect } from "preact/hooks";
import { cellName, count } from "../state/cells.js";
import { MOVES } from "../state/events.js";
import { focusPicture } from "./board-view.jsx";
import { useSession } from "./context.js";
import { Button, Checkbox } from "./controls.jsx";

export function Walk() {
  const { answers, playback, walking } = useSession();
  const { walk, arrived, nearOnly } = walking;
  const begin = async () => {
    playback.load([]);
    await walking.begin();
    // Not from someone who is typing the maze.
    if (!document.activeElement?.closest("#maze-text")) focusPicture({ preventScroll: true });
  };
  useEffect(() => {
    begin();
    return () => walking.stop();
  }, [answers.maze.value, answers.settled.value]);
  const now = walk.value;
  if (!now) return null;
  const cell = now.cells[now.cells.length - 1];
  const [steps, best] = [now.cells.length - 1, answers.opened.value?.answer.steps ?? 0];
  const against = steps === best ? "as few as the best route" : `and the best route takes ${best}`;
  return (
    <>
      <p class="aside">
        Use the arrow keys or swipe on the picture. Page Down and Page Up change level; Q, E, Z and
        C go diagonally, where the moves allow.
      </p>
      <div class="row">
        {MOVES.filter(({ letter }) => letter in now.moves).map(({ letter, name }) => (
          <Button
            key={letter}
            onClick={() => walking.go(letter)}
            look={now.exits[cell] & now.moves[letter][0] ? undefined : "quiet"}
          >
            {name}
          </Button>
        ))}
      </div>
      <Checkbox
        label="See only what is near"
        checked={nearOnly.value}
        onChange={(near) => {
          nearOnly.value = near;
        }}
      />
      <p aria-live="polite">
        {arrived.value ? (
          <strong>
            You are out in {count(steps, "step")}, {against}.
          </strong>
        ) : (
          `${now.bumped ? "That way is shut. " : ""}At ${cellName(now.maze.shape, cell)}, after ${count(steps, "step")}.`
        )}
      </p>
      <div class="row">
        <Button onClick={begin}>Start again</Button>
      </div>
    </>
  );
}
