import { useLayoutEffect, useRef } from "preact/hooks";
import { palette, pixel } from "../views/palette.js";

/** By the values that bridge/thumbnails.py gives its pixels; the next is clear. */
const COLOURS = ["wall", "floor", "start", "goal", "terrain", "route"];

/** @param {import("../bridge.js").Thumbnail} props */
export function Thumbnail({ width, pixels }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const colours = COLOURS.map((name) => pixel(palette.value[name]));
  useLayoutEffect(() => {
    const { buffer } = Uint32Array.from(pixels, (value) => colours[value] ?? 0);
    canvas.current
      ?.getContext("2d")
      ?.putImageData(new ImageData(new Uint8ClampedArray(buffer), width), 0, 0);
  });
  return <canvas ref={canvas} class="thumbnail" width={width} height={pixels.length / width} />;
}
