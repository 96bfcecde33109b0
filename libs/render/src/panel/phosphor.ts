// The displays' inks: one phosphor at several brightnesses, and the hatching that means trouble.
import type { Tone } from '@podbay/formats';
import type { Brush, Rect } from '../overlay/paint';

export const GLASS = '#031014';

export const PHOSPHOR: Record<Tone, string> = {
  faint: '#123b44',
  dim: '#3a9aab',
  normal: '#5fdcf0',
  bright: '#dcfaff',
  inverse: '#b4f2fc',
};

const HATCH_PITCH = 5;

/** For a tone, or a colour that the gauge file gives outright. */
export function colorOf(ink: string): string {
  return ink.startsWith('#') ? ink : PHOSPHOR[ink as Tone];
}

export function fillBox(brush: Brush, { x, y, width, height }: Rect, color: string): void {
  brush.fillStyle = color;
  brush.fillRect(x, y, width, height);
}

/** The line lies inside the box. */
export function frameBox(brush: Brush, { x, y, width, height }: Rect, color: string): void {
  brush.strokeStyle = color;
  brush.lineWidth = 1;
  brush.strokeRect(x + 0.5, y + 0.5, width - 1, height - 1);
}

export function strokePath(brush: Brush, color: string, width: number): void {
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.stroke();
}

export function fillPolygon(
  brush: Brush,
  corners: readonly (readonly [number, number])[],
  color: string,
): void {
  brush.beginPath();
  for (const [x, y] of corners) brush.lineTo(x, y);
  brush.fillStyle = color;
  brush.fill();
}

/** Cuts dark stripes across what is already painted in a box. */
export function hatchBox(brush: Brush, { x, y, width, height }: Rect): void {
  brush.save();
  brush.beginPath();
  brush.rect(x, y, width, height);
  brush.clip();
  brush.beginPath();
  for (let along = 0; along < width + height + HATCH_PITCH; along += HATCH_PITCH) {
    brush.moveTo(x + along + 1, y - 1);
    brush.lineTo(x + along - height - 1, y + height + 1);
  }
  strokePath(brush, GLASS, 1.4);
  brush.restore();
}

/** The same stripes as a fill, for outlines that are too many to clip to. It is in pixels. */
export function hatchingOf(brush: Brush, color: string, ground: string): CanvasPattern | string {
  const { a: scale } = brush.getTransform();
  const side = Math.ceil(HATCH_PITCH * scale);
  const tile = new OffscreenCanvas(side, side).getContext('2d');
  if (!tile) return color;
  tile.fillStyle = ground;
  tile.fillRect(0, 0, side, side);
  for (const along of [0, side, 2 * side]) {
    tile.moveTo(along + side, -side);
    tile.lineTo(along - 2 * side, 2 * side);
  }
  tile.strokeStyle = color;
  tile.lineWidth = side / 3;
  tile.stroke();
  return brush.createPattern(tile.canvas, 'repeat') ?? color;
}

export function centreOf({ x, y, width, height }: Rect): { x: number; y: number; radius: number } {
  return { x: x + width / 2, y: y + height / 2, radius: Math.min(width, height) / 2 };
}
