// A pilot's mech on a card: the score sheet's drawing of it, in their paint.
import type { MechDrawing } from '@podbay/formats';
import { drawMech, type Seat } from '@podbay/sim';
import { COLORS, faded, type Brush, type Rect } from '../overlay/paint';

/** By seat and by height in pixels. A mech has too many plates to paint 32 of them in each frame. */
const pictures = new WeakMap<Seat, Map<number, OffscreenCanvas>>();

/** As large as fits, standing in the middle of the box's floor. */
export function paintFigure(brush: Brush, seat: Seat, box: Rect): void {
  const drawing = drawMech(seat.blueprint);
  const scale = Math.min(box.width / drawing.width, box.height / drawing.height);
  const [width, height] = [scale * drawing.width, scale * drawing.height];
  const lines = 2 ** Math.ceil(Math.log2(Math.max(16, height * brush.getTransform().d)));
  const sizes = pictures.get(seat) ?? new Map<number, OffscreenCanvas>();
  const picture = sizes.get(lines) ?? pictureOf(drawing, seat.color, lines);
  pictures.set(seat, sizes.set(lines, picture));
  const [x, y] = [box.x + (box.width - width) / 2, box.y + box.height - height];
  brush.drawImage(picture, x, y, width, height);
}

function pictureOf(
  { width, height, plates }: MechDrawing,
  color: string,
  lines: number,
): OffscreenCanvas {
  const scale = lines / height;
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), lines);
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  pen.setTransform(scale, 0, 0, scale, canvas.width / 2, 0);
  pen.lineJoin = 'round';
  pen.lineWidth = height / 220;
  pen.strokeStyle = faded(COLORS.void, 0.85);
  plates.forEach(({ points }, index) => {
    const plate = new Path2D(`M${points}Z`);
    const depth = 1 - index / plates.length;
    for (const coat of [color, faded(COLORS.void, 0.55 * depth)]) {
      pen.fillStyle = coat;
      pen.fill(plate);
    }
    pen.stroke(plate);
  });

  const light = pen.createLinearGradient(-width / 2, 0, width / 4, height);
  light.addColorStop(0, faded(COLORS.text, 0.4));
  light.addColorStop(0.55, faded(COLORS.text, 0.08));
  light.addColorStop(1, faded(COLORS.void, 0.2));
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = light;
  pen.fillRect(-width / 2, 0, width, height);
  return canvas;
}
