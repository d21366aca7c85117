// One sentence under the picture: the current step, or the history of a clicked cell.

import { useEffect, useMemo } from "preact/hooks";
import { historyOf, sentence } from "../state/narration.js";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";

export function Narration() {
  const { playback, pointer } = useSession();
  const [{ players, playing, step }, { picked }] = [playback, pointer];
  const [player, ...rivals] = players.value;
  const cell = picked.value;
  const history = useMemo(
    () => (player && cell >= 0 ? historyOf(player, cell) : null),
    [player, cell],
  );
  useEffect(() => {
    picked.value = -1;
  }, [player, playing.value || step.value]);
  if (rivals.length) return null;
  step.value; // the sentence changes with it
  const target = history?.step;
  return (
    <div class="narration">
      <p aria-live={playing.value ? "off" : "polite"}>
        {history?.text ?? (player && sentence(player))}
      </p>
      {target && <Button onClick={() => playback.jumpTo(target)}>Jump there</Button>}
    </div>
  );
}
