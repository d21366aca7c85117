// What a program holds after the current line: variables, a returned value and its prints.
import { useLayoutEffect, useRef } from "preact/hooks";
import { count } from "../state/cells.js";
import { NO_OVERLAY } from "../state/stepping.js";
import { useSession } from "./context.js";
import { Select } from "./controls.jsx";

const PRINTS_SHOWN = 400;

/** So that no line ends within a cell. @param {string} text */
const withWholeCells = (text) => text.replace(/(?<=\((-?\d+, )*-?\d+,) /g, "\u00a0");

/** @param {{lines: import("../state/lines.js").Lines}} props */
export function Variables({ lines }) {
  const step = useSession().playback.step.value;
  const returned = lines.returned(step);
  const label = step ? lines.call(lines.frame(step)).label : "";
  const { cut, changes, probed, touches } = lines.recording;
  // Those that never change go last, where a short panel may leave them out of sight.
  const variables = lines.variables(step).sort((a, b) => Number(a.constant) - Number(b.constant));
  return (
    <>
      <div class="heading" hidden={!changes.length}>
        <h3>Variables{label && ` of ${label}`}</h3>
        <OverlayChoice lines={lines} />
      </div>
      <ul class="variables" aria-label="Variables">
        {returned && (
          <li data-changed="true">
            <b>{returned.label}</b> returned {returned.result}
          </li>
        )}
        {variables.map(({ name, value, changed }) => (
          <li key={name} data-changed={changed}>
            <b>{name}</b> = {withWholeCells(value)}
          </li>
        ))}
      </ul>
      {!step && (
        <p class="aside">
          Step in, or press Play. Type in the code to change it, and click a line’s number for a
          breakpoint.
        </p>
      )}
      {!probed && !touches.length && step === lines.length && (
        <p class="aside">It used no cell in a way that can be drawn.</p>
      )}
      {cut && <p class="aside">The timeline holds the first {count(lines.length, "line")}.</p>}
    </>
  );
}

/** @param {{lines: import("../state/lines.js").Lines}} props */
function OverlayChoice({ lines }) {
  const { stepping } = useSession();
  const names = lines.recording.overlays.map(({ name }) => ({ name, title: name }));
  if (!names.length) return null;
  return (
    <Select
      label="On the maze"
      value={stepping.overlay.value?.name ?? NO_OVERLAY}
      options={[...names, { name: NO_OVERLAY, title: "nothing" }]}
      onChange={(name) => {
        stepping.chosenOverlay.value = name;
      }}
    />
  );
}

/** By line, what has been printed so far; by event, all of it. */
export function Printed() {
  const { lines, step, players } = useSession().playback;
  const text = lines.value?.printed(step.value, PRINTS_SHOWN) ?? players.value.at(0)?.printed;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [text]);
  if (!text) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keyboards need to reach it
    <section class="printed scrolls" ref={box} tabIndex={0} aria-label="Printed">
      <pre>{text}</pre>
    </section>
  );
}
