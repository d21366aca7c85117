import { useLayoutEffect, useState } from "preact/hooks";

/**
 * The room inside an element. Asking the element while rendering would lay the page out each time.
 * @param {{current: HTMLElement | null}} box
 */
export function useSize(box) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (box.current);
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
