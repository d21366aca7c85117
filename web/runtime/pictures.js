/**
 * Decode a picture; Python does the rest.
 * @param {Blob} file
 * @param {number} mostPixels
 */
export async function decodePicture(file, mostPixels) {
  const url = URL.createObjectURL(file);
  try {
    // An image element knows its size before any pixel is unpacked.
    const image = new Image();
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error("The picture is damaged, and cannot be decoded."));
      image.src = url;
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > mostPixels) {
      const limit = mostPixels.toLocaleString("en");
      throw new Error(
        `A picture of ${width}×${height} is too large: the limit is ${limit} pixels.`,
      );
    }
    const context = new OffscreenCanvas(width, height).getContext("2d", {
      willReadFrequently: true,
    });
    if (!context) throw new Error("This browser cannot decode a picture of that size.");
    context.drawImage(image, 0, 0);
    return {
      width,
      height,
      data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer),
    };
  } finally {
    URL.revokeObjectURL(url);
  }
}
