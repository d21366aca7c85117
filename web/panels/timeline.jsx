import { number } from "../state/cells.js";
import { choose, doc } from "../state/document.js";
import { jumpTo, length, playing, SPEEDS, step } from "../state/playback.js";
import { togglePlay } from "../state/session.js";
import { IconButton, Select } from "./controls.jsx";

const SPEED_OPTIONS = SPEEDS.map((speed) => ({
  name: String(speed),
  title: speed ? `${number(speed)}/s` : "Auto speed",
}));

export function Timeline() {
  return (
    <div class="timeline">
      <div class="transport">
        <IconButton icon="first" label="To the beginning" onClick={() => jumpTo(0)} />
        <IconButton icon="back" label="Back" onClick={() => jumpTo(step.peek() - 1)} />
        <IconButton
          primary
          icon={playing.value ? "pause" : "play"}
          label={playing.value ? "Pause" : "Play"}
          onClick={togglePlay}
        />
        <IconButton icon="forward" label="Forward" onClick={() => jumpTo(step.peek() + 1)} />
        <IconButton icon="last" label="To the end" onClick={() => jumpTo(length.peek())} />
      </div>
      <Scrubber />
      <Select
        bare
        label="Speed"
        value={String(doc.value.speed)}
        options={SPEED_OPTIONS}
        onChange={(speed) => choose({ speed: Number(speed) })}
      />
    </div>
  );
}

function Scrubber() {
  const total = number(length.value);
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length.value}
        value={step.value}
        onInput={(event) => jumpTo(event.currentTarget.valueAsNumber)}
      />
      <span style={{ minWidth: `${2 * total.length + 2}ch` }}>
        {number(step.value)} / {total}
      </span>
    </div>
  );
}
