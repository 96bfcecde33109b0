// Crops a cut-out to its subject, so that a mech of any shape fills its frame and loses no barrel.

const SIDE_PIXELS = 320;
const MARGIN_PIXELS = 18;
/** Anything fainter is a shadow. */
const SOLID_ALPHA = 200;

/** Centred, and standing on the bottom margin. */
export function cropToSubject(source: OffscreenCanvas): OffscreenCanvas {
  const { width, height } = source;
  const whole = brushOn(new OffscreenCanvas(width, height));
  whole.drawImage(source, 0, 0);
  const { data } = whole.getImageData(0, 0, width, height);

  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if ((data[4 * pixel + 3] ?? 0) < SOLID_ALPHA) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
  }

  const scale = (SIDE_PIXELS - 2 * MARGIN_PIXELS) / Math.max(right - left, bottom - top);
  const brush = brushOn(new OffscreenCanvas(SIDE_PIXELS, SIDE_PIXELS));
  brush.imageSmoothingQuality = 'high';
  brush.translate(SIDE_PIXELS / 2, SIDE_PIXELS - MARGIN_PIXELS);
  brush.scale(scale, scale);
  brush.drawImage(whole.canvas, -(left + right) / 2, -bottom);
  return brush.canvas;
}

function brushOn(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const brush = canvas.getContext('2d');
  if (!brush) throw new Error('This browser is out of memory for pictures.');
  return brush;
}
