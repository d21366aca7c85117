// A list of cells that draws only the rows in view, so any length stays quick.

import { useState } from "preact/hooks";
import { rem } from "../views/appearance.js";
import { useSession } from "./context.js";

const ROW_REMS = 1.375;
const ROWS_DRAWN = 24;

/**
 * @param {object} props
 * @param {string} props.label
 * @param {number} props.length
 * @param {(index: number) => {cell: number, columns: string[]}} props.row
 */
export function LongList({ label, length, row }) {
  const { hovered } = useSession().pointer;
  const [scrolled, setScrolled] = useState(0);
  const rowPixels = Math.round(ROW_REMS * rem.value);
  const first = Math.max(0, Math.min(Math.floor(scrolled / rowPixels), length - ROWS_DRAWN));
  const drawn = Array.from({ length: Math.min(ROWS_DRAWN, length - first) }, (_, at) =>
    row(first + at),
  );
  const light = (/** @type {number} */ cell) => () => {
    hovered.value = cell;
  };
  return (
    <section
      class="long-list scrolls"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keyboards need to reach it
      tabIndex={0}
      aria-label={label}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
    >
      <ol
        style={{ height: `${length * rowPixels}px`, paddingTop: `${first * rowPixels}px` }}
        onPointerLeave={light(-1)}
      >
        {drawn.map(({ cell, columns }, at) => (
          <li key={at} style={{ height: `${rowPixels}px` }} onPointerEnter={light(cell)}>
            {columns.map((text, column) => (
              <span key={column}>{text} </span>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
