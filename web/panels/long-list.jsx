// A list of cells that draws only the rows in view, so any length stays quick.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { rem } from "../views/appearance.js";
import { useSession } from "./context.js";
import { useSize } from "./use-size.js";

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
  const { width, height } = useSize(box);
  const [, redraw] = useState(0);
  const rowPixels = Math.round(ROW_REMS * rem.value);
  const scrolled = useRef(0);
  // Where to scroll is settled before the rows are drawn, so that a far seek draws them only once.
  useMemo(() => {
    if (!follow) return;
    const top = follow.row * rowPixels;
    if (top < scrolled.current || top + rowPixels > scrolled.current + height)
      scrolled.current = Math.max(0, top - (height * 2) / 3);
  }, [follow?.row, height]);
  useLayoutEffect(() => {
    if (follow) box.current?.scrollTo(follow.indent * rem.value - width / 4, scrolled.current);
  }, [follow?.row, height]);
  const onScroll = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => {
    scrolled.current = currentTarget.scrollTop;
    redraw(scrolled.current);
  };
  const most = Math.ceil(height / rowPixels) + 4;
  const first = Math.max(0, Math.min(Math.floor(scrolled.current / rowPixels), length - most));
  const drawn = Array.from({ length: Math.min(most, length - first) }, (_, at) => row(first + at));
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
      onScroll={onScroll}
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
