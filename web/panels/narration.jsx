// One sentence under the picture: the current step, or the history of a clicked cell.

import { useEffect, useMemo } from "preact/hooks";
import { historyOf, lineSentence, sentence } from "../state/narration.js";
import { screenLayout } from "../views/appearance.js";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";

export function Narration() {
  const { playback, pointer, stepping } = useSession();
  const [{ players, playing, step }, { picked }] = [playback, pointer];
  const [player] = players.value;
  const [cell, lines] = [picked.value, playback.lines.value];
  const history = useMemo(
    () => (player && cell >= 0 ? historyOf(player, cell, lines) : null),
    [player, cell, lines],
  );
  useEffect(() => {
    picked.value = -1;
  }, [player, playing.value || step.value]);
  const now = step.value;
  const target = history?.step;
  // Where the panel may be out of sight, the line comes to the picture.
  const withCode = screenLayout.value !== "wide" && stepping.active.value && !history;
  return (
    <div class="narration">
      <p aria-live={playing.value ? "off" : "polite"}>
        {history?.text ?? (player && (lines ? lineSentence(player, lines, now) : sentence(player)))}
        {withCode && (
          <code>{player.trace.source.split("\n")[stepping.line.value - 1]?.trim()}</code>
        )}
      </p>
      {target && <Button onClick={() => playback.jumpTo(target)}>Jump there</Button>}
      {history && stepping.active.value && (
        <Button
          pressed={stepping.cellBreaks.value.includes(cell)}
          onClick={() => stepping.toggleCellBreak(cell)}
        >
          Break here
        </Button>
      )}
    </div>
  );
}
