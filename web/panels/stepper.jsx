// The debugger's buttons. Each move has one for backwards too.
import { useMemo } from "preact/hooks";
import { Kind } from "../state/events.js";
import { nextStep } from "../state/narration.js";
import { useSession } from "./context.js";
import { Button, IconButton } from "./controls.jsx";

export function Stepper() {
  const { playback, stepping } = useSession();
  const byLine = stepping.byLine.value;
  return (
    <div class="row stepper">
      {byLine && (
        <>
          <Move word="Into" go={(way) => playback.jumpTo(playback.step.peek() + way)} />
          <Move word="Over" go={(way) => stepping.over(way)} />
          <Move word="Out" go={(way) => stepping.out(way)} />
        </>
      )}
      <JumpTo label="Next backtrack" kinds={[Kind.BACKTRACK, Kind.UNMARK]} onward />
      {!byLine && <JumpToGoal />}
      {stepping.hasBreaks.value && (
        <Move
          word={<i class="break-dot" />}
          names={["Previous breakpoint", "Next breakpoint"]}
          go={(way) => stepping.toBreak(way)}
        />
      )}
    </div>
  );
}

/** @param {{word: import("preact").ComponentChildren, names?: string[], go(way: 1 | -1): void}} props */
function Move({ word, names, go }) {
  const idle = !useSession().playback.players.value.length;
  const [back, forward] =
    names ?? ["Back", "Step"].map((way) => `${way} ${String(word).toLowerCase()}`);
  return (
    <div class="pair">
      <IconButton icon="back" label={back} disabled={idle} onClick={() => go(-1)} />
      <button
        type="button"
        aria-label={forward}
        title={forward}
        disabled={idle}
        onClick={() => go(1)}
      >
        {word}
      </button>
    </div>
  );
}

export const JumpToGoal = () => <JumpTo label="Jump to the goal" kinds={[Kind.FOUND]} />;

/**
 * Shown only for a run that has such a moment.
 * @param {{label: string, kinds: number[], onward?: boolean}} props to the next one, or the first
 */
function JumpTo({ label, kinds, onward }) {
  const { playback } = useSession();
  const player = playback.players.value.at(0);
  const first = useMemo(() => (player ? nextStep(player, kinds, 0) : -1), [player]);
  if (!player || first < 0) return null;
  const events = onward && playback.step.value ? nextStep(player, kinds) : first;
  return (
    <Button disabled={events < 0} onClick={() => playback.jumpTo(playback.stepOf(events))}>
      {label}
    </Button>
  );
}

export function ClearBreaks() {
  const { stepping } = useSession();
  if (!stepping.hasBreaks.value) return null;
  return <Button onClick={() => stepping.clearBreaks()}>Clear the breakpoints</Button>;
}
