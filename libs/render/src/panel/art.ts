// Gauge art. The five displays have one phosphor, so there an image glows by its brightness.
import { itemAt, type Assets, type Bitmap, type GaugeArt } from '@podbay/formats';
import { lerp } from '@podbay/sim';
import type { Brush, Rect } from '../overlay/paint';
import { centreOf, GLASS } from './phosphor';

/** Art that is enlarged this much keeps its square pixels, as the original's had. */
const BLOCKY_SCALE = 2;

const pictures = new WeakMap<Bitmap, Map<string, OffscreenCanvas>>();

/** In an ink, or with none in its own colours. Undefined while its image is missing. */
export function pictureOf(
  { card, clear }: GaugeArt,
  assets: Assets,
  ink: string | null,
): OffscreenCanvas | undefined {
  const bitmap = assets.get(card);
  if (!bitmap) return undefined;
  const known = pictures.get(bitmap) ?? new Map<string, OffscreenCanvas>();
  const key = `${clear} ${ink}`;
  const picture = known.get(key) ?? canvasOf(inked(bitmap, clear, ink), bitmap);
  pictures.set(bitmap, known.set(key, picture));
  return picture;
}

export function inked(
  { rgba, indices }: Bitmap,
  clear: GaugeArt['clear'],
  ink: string | null,
): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(rgba);
  const clearColor = typeof clear === 'string' ? parseInt(clear.slice(1), 16) : null;
  const [dark, bright] = [channelsOf(GLASS), ink === null ? null : channelsOf(ink)];
  for (let at = 0; at < pixels.length; at += 4) {
    const [red, green, blue] = [itemAt(rgba, at), itemAt(rgba, at + 1), itemAt(rgba, at + 2)];
    const color = (red << 16) | (green << 8) | blue;
    if (color === clearColor || indices?.[at / 4] === clear) pixels[at + 3] = 0;
    if (!bright) continue;
    const glow = (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
    for (let channel = 0; channel < 3; channel++) {
      pixels[at + channel] = lerp(itemAt(dark, channel), itemAt(bright, channel), glow);
    }
  }
  return pixels;
}

/** It fills its box. */
export function paintPicture(brush: Brush, box: Rect, picture: OffscreenCanvas): void {
  brush.save();
  brush.imageSmoothingEnabled = (brush.getTransform().a * box.width) / picture.width < BLOCKY_SCALE;
  brush.imageSmoothingQuality = 'medium';
  brush.drawImage(picture, box.x, box.y, box.width, box.height);
  brush.restore();
}

/** It points up at 0, spans the circle in its box, and turns clockwise about its middle. */
export function paintNeedle(
  brush: Brush,
  box: Rect,
  picture: OffscreenCanvas,
  radians: number,
): void {
  const { x, y, radius } = centreOf(box);
  const halfWidth = (radius * picture.width) / picture.height;
  brush.save();
  brush.beginPath();
  brush.rect(box.x, box.y, box.width, box.height);
  brush.clip();
  brush.translate(x, y);
  brush.rotate(radians);
  brush.drawImage(picture, -halfWidth, -radius, 2 * halfWidth, 2 * radius);
  brush.restore();
}

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

function canvasOf(
  pixels: Uint8ClampedArray<ArrayBuffer>,
  { width, height }: Bitmap,
): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}
