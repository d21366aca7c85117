// Source code with its current line marked.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSession } from "./context.js";

/** @param {{source: string, firstLine: number, line: number}} props */
export function Listing({ source, firstLine, line }) {
  const { download } = useSession();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [colouring, setColouring] = useState(
    /** @type {typeof import("../views/highlight.js") | null} */ (null),
  );
  useEffect(() => {
    download
      .module("highlight", () => import("../views/highlight.js"))
      .then(setColouring, () => {}); // plain text will do
  }, []);
  const lines = useMemo(() => {
    const pieces =
      colouring?.highlight(source) ?? source.split("\n").map((text) => [{ text, classes: "" }]);
    return pieces.map((parts) =>
      parts.map(({ text, classes }, at) => (
        <span key={at} class={classes}>
          {text}
        </span>
      )),
    );
  }, [source, colouring]);

  useLayoutEffect(() => {
    const view = box.current;
    const marked = view?.querySelector("[aria-current]");
    if (!view || !(marked instanceof HTMLElement)) return;
    const top = marked.offsetTop - view.scrollTop;
    if (top < 0 || top > view.clientHeight - 40)
      view.scrollTop = marked.offsetTop - view.clientHeight / 2;
  }, [line, lines]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keyboards need to reach it
    <section class="listing scrolls" ref={box} tabIndex={0} aria-label="Python source">
      <code>
        {lines.map((parts, at) => (
          <div
            key={at}
            data-line={firstLine + at}
            aria-current={firstLine + at === line ? "step" : undefined}
          >
            {parts}
          </div>
        ))}
      </code>
    </section>
  );
}
