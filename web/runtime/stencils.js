// Draws the word or the picture that a maze is to fill. Python decides what its shape is.
import {
  asDataUrl,
  blankCanvas,
  checkWhole,
  decodePicture,
  pixelsOf,
  svgAsPng,
} from "./pictures.js";

/** @typedef {import("../bridge.js").Drawn} Drawn */

const FONTS = 'Arial, "Liberation Sans", Helvetica, Roboto, sans-serif';
const CHUNK = 8192; // arguments in one call

/**
 * Each word alone, as the opacity of each pixel.
 * @param {string} text
 * @param {number} fontSize
 */
export function drawWords(text, fontSize) {
  /** @type {(width: number, height: number) => OffscreenCanvasRenderingContext2D} */
  const pen = (width, height) =>
    Object.assign(blankCanvas(width, height), {
      font: `bold ${fontSize}px ${FONTS}`,
      fontKerning: "none", // which would tuck one letter under another
    });
  return (text.match(/\S+/g) ?? []).map((word) => {
    const ink = pen(1, 1).measureText(word);
    const [left, top] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent];
    const sides = [left + ink.actualBoundingBoxRight, top + ink.actualBoundingBoxDescent];
    const [width, height] = sides.map((side) => Math.ceil(Math.max(0, side)) + 4);
    const context = pen(width, height);
    context.fillText(word, left + 2, top + 2);
    const { data } = context.getImageData(0, 0, width, height);
    return drawn(
      width,
      data.filter((_, at) => at % 4 === 3),
    );
  });
}

/**
 * @param {File} file
 * @param {number} longestSide
 * @param {number} mostPixels
 */
export async function drawPicture(file, longestSide, mostPixels) {
  const blob = file.type === "image/svg+xml" ? await svgAsPng(await file.text()) : file;
  const image = await decodePicture(await asDataUrl(blob), mostPixels);
  await checkWhole(blob);
  const { naturalWidth: right, naturalHeight: bottom } = image;
  const scale = Math.min(1, longestSide / Math.max(right, bottom));
  const [width, height] = [right, bottom].map((side) => Math.max(1, Math.round(side * scale)));
  return drawn(width, pixelsOf(image, { box: [0, 0, right, bottom], width, height }));
}

/**
 * @param {number} width
 * @param {Uint8Array | Uint8ClampedArray} data
 * @returns {Drawn}
 */
function drawn(width, data) {
  let bytes = "";
  for (let at = 0; at < data.length; at += CHUNK)
    bytes += String.fromCharCode(...data.subarray(at, at + CHUNK));
  return { width, data: btoa(bytes) };
}
