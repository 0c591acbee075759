// Redraws the picture that a file of games names as its crest.

/** A feed's crest is a PNG of this many pixels each way, on white. */
const SIDE = 192;

/**
 * @param {Blob} picture
 * @returns {Promise<string>} a `data:` address
 */
export async function asCrest(picture) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(picture) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "white";
  context.fillRect(0, 0, SIDE, SIDE);
  const scale = SIDE / Math.max(image.width, image.height);
  const width = image.width * scale;
  const height = image.height * scale;
  context.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  return canvas.toDataURL("image/png");
}
