import { number } from "../state/cells.js";
import { SPEEDS } from "../state/playback.js";
import { useSession } from "./context.js";
import { IconButton, Select } from "./controls.jsx";

const SPEED_OPTIONS = SPEEDS.map((speed) => ({
  name: String(speed),
  title: speed ? `${number(speed)}/s` : "Auto speed",
}));

export function Timeline() {
  const { work, answers, playback } = useSession();
  const { step, length, playing } = playback;
  return (
    <div class="timeline">
      <div class="transport">
        <IconButton icon="first" label="To the beginning" onClick={() => playback.jumpTo(0)} />
        <IconButton icon="back" label="Back" onClick={() => playback.jumpTo(step.peek() - 1)} />
        <IconButton
          primary
          icon={playing.value ? "pause" : "play"}
          label={playing.value ? "Pause" : "Play"}
          disabled={answers.held.value && !length.value}
          onClick={() => answers.togglePlay()}
        />
        <IconButton
          icon="forward"
          label="Forward"
          onClick={() => playback.jumpTo(step.peek() + 1)}
        />
        <IconButton icon="last" label="To the end" onClick={() => playback.jumpTo(length.peek())} />
      </div>
      <Scrubber />
      <Select
        bare
        label="Speed"
        value={String(work.view.value.speed)}
        options={SPEED_OPTIONS}
        onChange={(speed) => work.setView({ speed: Number(speed) })}
      />
    </div>
  );
}

function Scrubber() {
  const { playback } = useSession();
  const { step, length } = playback;
  const total = number(length.value);
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length.value}
        value={step.value}
        onInput={(event) => playback.jumpTo(event.currentTarget.valueAsNumber)}
      />
      <span style={{ minWidth: `${2 * total.length + 2}ch` }}>
        {number(step.value)} / {total}
      </span>
    </div>
  );
}
