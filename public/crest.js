// Puts in a feed the picture that a file of games names as its crest.

/** A feed's crest is a PNG of this many pixels each way, on white. */
const SIDE = 192;

/**
 * @param {string} feedText
 * @param {Blob} picture
 * @returns {Promise<string>}
 */
export async function withCrest(feedText, picture) {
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
  const feed = JSON.parse(feedText);
  feed.club.identity.crest = canvas.toDataURL("image/png");
  return JSON.stringify(feed);
}
