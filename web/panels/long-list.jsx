// A list of cells that draws only the rows in view, so any length stays quick.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { rem } from "../views/appearance.js";
import { useSession } from "./context.js";

const ROW_REMS = 1.375;

/**
 * @param {object} props
 * @param {string} props.label
 * @param {number} props.length
 * @param {(index: number) => {cell: number, content: import("preact").ComponentChildren}} props.row
 * @param {{row: number, indent: number}} [props.follow] the place to bring into view; its indent is in rem
 */
export function LongList({ label, length, row, follow }) {
  const { hovered } = useSession().pointer;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [scrolled, setScrolled] = useState(0);
  const rowPixels = Math.round(ROW_REMS * rem.value);
  const most = Math.ceil((box.current?.clientHeight || innerHeight) / rowPixels) + 4;
  const first = Math.max(0, Math.min(Math.floor(scrolled / rowPixels), length - most));
  const drawn = Array.from({ length: Math.min(most, length - first) }, (_, at) => row(first + at));
  useLayoutEffect(() => {
    const list = box.current;
    if (!list || !follow) return;
    const top = follow.row * rowPixels - list.scrollTop;
    if (top < 0 || top + rowPixels > list.clientHeight)
      list.scrollTop = follow.row * rowPixels - (list.clientHeight * 2) / 3;
    setScrolled(list.scrollTop);
  }, [follow?.row]);
  // Once those rows are drawn, since the list is only as wide as they are.
  useLayoutEffect(() => {
    const list = box.current;
    if (list && follow) list.scrollLeft = follow.indent * rem.value - list.clientWidth / 4;
  }, [follow?.row, first]);
  const light = (/** @type {number} */ cell) => () => {
    hovered.value = cell;
  };
  return (
    <section
      ref={box}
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
        {drawn.map(({ cell, content }, at) => (
          <li key={first + at} style={{ height: `${rowPixels}px` }} onPointerEnter={light(cell)}>
            {content}
          </li>
        ))}
      </ol>
    </section>
  );
}
