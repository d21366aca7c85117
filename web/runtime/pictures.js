// Decodes and scales pictures; Python does the rest. A picture is held as a data URL.

/** The longer side of the picture that an SVG becomes. */
const SVG_PIXELS = 2000;

/** @type {{url: string, image: Promise<HTMLImageElement>} | undefined} */
let last;

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function asDataUrl(blob) {
  // Browsers go by the content, as long as the type is some image's.
  const type = /^image\/[\w.-]+$/.test(blob.type) ? blob.type : "image/png";
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([blob], { type }));
  });
}

/**
 * An image element knows its size before any pixel is unpacked, and turns as its EXIF tags say.
 * @param {string} url
 * @returns {Promise<HTMLImageElement>}
 */
function load(url) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () =>
      reject(
        new Error(
          "The picture is damaged or cut short, or of a kind that this browser cannot show.",
        ),
      );
    image.src = url;
  });
}

/**
 * @param {string} url
 * @param {number} mostPixels
 */
export async function decodePicture(url, mostPixels) {
  if (last?.url !== url) last = { url, image: load(url) };
  const image = await last.image;
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height <= mostPixels) return image;
  const limit = mostPixels.toLocaleString("en");
  throw new Error(`A picture of ${width}×${height} is too large: the limit is ${limit} pixels.`);
}

/** An image element shows what there is of a broken download, but a bitmap refuses. @param {Blob} blob */
export async function checkWhole(blob) {
  try {
    (await createImageBitmap(blob, { resizeWidth: 1, resizeHeight: 1 })).close();
  } catch {
    throw new Error("The picture is damaged or cut short.");
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw a picture of that size.");
  context.imageSmoothingQuality = "high";
  return context;
}

/**
 * A box of the picture, scaled.
 * @param {HTMLImageElement} image
 * @param {import("../bridge.js").View} view
 */
export function drawView(image, { box: [left, top, right, bottom], width, height }) {
  const context = blankCanvas(width, height);
  context.drawImage(image, left, top, right - left, bottom - top, 0, 0, width, height);
  return context;
}

/**
 * @param {HTMLImageElement} image
 * @param {import("../bridge.js").View} view
 */
export const pixelsOf = (image, view) =>
  new Uint8Array(drawView(image, view).getImageData(0, 0, view.width, view.height).data.buffer);

/** As an image, an SVG runs no script and fetches nothing. @param {string} svg */
export async function svgAsPng(svg) {
  const named = /\sxmlns\s*=/.test(svg)
    ? svg
    : svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  const url = URL.createObjectURL(new Blob([named.trim()], { type: "image/svg+xml" }));
  try {
    const image = await load(url);
    const shape = image.naturalWidth / image.naturalHeight || 1;
    const [width, height] = [Math.min(1, shape), Math.min(1, 1 / shape)].map((share) =>
      Math.ceil(share * SVG_PIXELS),
    );
    const context = blankCanvas(width, height);
    context.drawImage(image, 0, 0, width, height);
    return await context.canvas.convertToBlob();
  } finally {
    URL.revokeObjectURL(url);
  }
}
