// The small marks that the overlay's panels have in common.
import { COLORS, faded, type Brush, type Rect, type TextStyle } from './paint';

/** A small stencilled label, to be written in capitals. */
export const EYEBROW: TextStyle = { size: 14, weight: 500, spacing: 0.14, color: COLORS.muted };

/** A slanted bar of a mech's paint, centred on a point. */
export function paintFlash(
  brush: Brush,
  x: number,
  y: number,
  height: number,
  color: string,
): void {
  const [halfWidth, lean] = [height * 0.17, height * 0.12];
  brush.beginPath();
  brush.moveTo(x - halfWidth + lean, y - height / 2);
  brush.lineTo(x + halfWidth + lean, y - height / 2);
  brush.lineTo(x + halfWidth - lean, y + height / 2);
  brush.lineTo(x - halfWidth - lean, y + height / 2);
  brush.fillStyle = color;
  brush.fill();
}

/** A sight's crosshair, which stands for a kill. */
export function paintCrosshair(brush: Brush, x: number, y: number, radius: number): void {
  brush.beginPath();
  brush.arc(x, y, 0.68 * radius, 0, 2 * Math.PI);
  for (const side of [-radius, radius]) {
    brush.moveTo(x + side, y);
    brush.lineTo(x + 0.3 * side, y);
    brush.moveTo(x, y + side);
    brush.lineTo(x, y + 0.3 * side);
  }
  brush.lineWidth = radius / 5;
  brush.strokeStyle = COLORS.red;
  brush.stroke();
}

export function integrityColor(integrity: number): string {
  if (integrity > 0.6) return COLORS.green;
  return integrity > 0.3 ? COLORS.amber : COLORS.red;
}

export function paintIntegrity(brush: Brush, bar: Rect, integrity: number, cells = 1): void {
  const gap = cells > 1 ? 2 : 0;
  const pitch = (bar.width + gap) / cells;
  for (let cell = 0; cell < cells; cell++) {
    const x = bar.x + cell * pitch;
    const filled = Math.min(1, Math.max(0, integrity * cells - cell));
    brush.fillStyle = faded(COLORS.text, 0.16);
    brush.fillRect(x, bar.y, pitch - gap, bar.height);
    brush.fillStyle = integrityColor(integrity);
    brush.fillRect(x, bar.y, (pitch - gap) * filled, bar.height);
  }
}

/** Paints a panel that is `shown` of the way in, from `offset` to one side. Gives where it lies. */
export function sliding(brush: Brush, shown: number, offset: number, paint: () => Rect): Rect {
  const shift = (1 - shown) * offset;
  brush.save();
  brush.globalAlpha = shown;
  brush.translate(shift, 0);
  const plate = paint();
  brush.restore();
  return { ...plate, x: plate.x + shift };
}
