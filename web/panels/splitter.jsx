// The handle on a panel's edge. The styles limit a panel's width, so the handle measures it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const KEY_STEP = 24; // pixels
/** A drag that would leave a panel narrower than this collapses it. */
const COLLAPSE_BELOW = 90;

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.panel its element's id
 * @param {1 | -1} props.grows 1 if the panel grows to the right, and -1 if to the left
 * @param {(width: number) => void} props.onResize 0 asks for the usual width
 * @param {() => void} props.onToggle collapses the panel, or brings it back
 */
export function Splitter({ label, panel, grows, onResize, onToggle }) {
  const [width, setWidth] = useState(0);
  /** Where a drag began, and how wide the panel was then. */
  const grabbed = useRef({ x: 0, width: 0 });
  const measure = () => document.getElementById(panel)?.offsetWidth ?? 0;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(measure()));
    observer.observe(/** @type {HTMLElement} */ (document.getElementById(panel)));
    return () => observer.disconnect();
  }, [panel]);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const widen = (/** @type {number} */ by) => measure() + by > 0 && onResize(measure() + by);
    const action = {
      ArrowLeft: () => widen(-grows * KEY_STEP),
      ArrowRight: () => widen(grows * KEY_STEP),
      Home: () => onResize(1),
      End: () => onResize(innerWidth),
      Enter: onToggle,
    }[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  return (
    <hr
      class="splitter"
      // biome-ignore lint/a11y/noRedundantRoles: stated, since it takes the focus and has a value
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-controls={panel}
      aria-orientation="vertical"
      aria-valuemin={0}
      aria-valuemax={innerWidth}
      aria-valuenow={width}
      aria-valuetext={width ? `${width} pixels` : "collapsed"}
      title="Drag to resize; double-click for the usual width"
      onKeyDown={onKeyDown}
      onDblClick={() => onResize(0)}
      onPointerDown={(event) => {
        if (event.button) return;
        event.preventDefault(); // or the drag would select text
        event.currentTarget.setPointerCapture(event.pointerId);
        grabbed.current = { x: event.clientX, width: measure() };
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        const wanted = Math.round(
          grabbed.current.width + grows * (event.clientX - grabbed.current.x),
        );
        if (wanted >= COLLAPSE_BELOW) return onResize(wanted);
        if (!measure()) return;
        onResize(grabbed.current.width); // the width to come back with
        onToggle();
      }}
    />
  );
}

/**
 * A panel's style, for the width that the user gave it.
 * @param {number} pixels
 */
export const chosenWidth = (pixels) => (pixels ? { width: `${pixels}px` } : undefined);
