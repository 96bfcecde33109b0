// Names things in the picture, and remembers where, so that a tap on a name can pick its thing.
import type { Canvas } from '../camera-ship/paint-cameras';
import { overlap } from '../overlay/name-tags';
import { COLORS, grown, paintPlate, paintText, textWidth, type Rect } from '../overlay/paint';
import type { Pixel } from '../steering/gestures';

const SIZE = 12;
const MAX_WIDTH = 180;
const PLATE = { height: 20, padding: 7, cut: 5, stalk: 14 };
/** A finger is blunter than a label. */
const SLACK_PIXELS = 10;

export class Labels<T> {
  private placed: { rect: Rect; thing: T }[] = [];

  clear(): void {
    this.placed = [];
  }

  /** On a stalk above the spot. It is left out where an earlier label is in its way. */
  paint({ brush, size }: Canvas, spot: Pixel, text: string, color: string, thing: T): boolean {
    const style = { size: SIZE, maxWidth: MAX_WIDTH, color, align: 'center' } as const;
    const { height, padding, cut, stalk } = PLATE;
    const width = textWidth(brush, text, style) + 2 * padding;
    const rect = { x: spot.x - width / 2, y: spot.y - stalk - height, width, height };
    const isCrowded = this.placed.some((other) => overlap(grown(other.rect, 2), rect));
    if (isCrowded || !overlap({ x: 0, y: 0, ...size }, rect)) return false;

    brush.fillStyle = color;
    brush.fillRect(spot.x - 0.75, spot.y - stalk, 1.5, stalk);
    paintPlate(brush, rect, cut, COLORS.void);
    paintText(brush, text, spot.x, rect.y + height / 2, style);
    this.placed.push({ rect, thing });
    return true;
  }

  /** For a marker that is its own label. */
  claim({ x, y }: Pixel, radius: number, thing: T): void {
    this.placed.push({ rect: grown({ x, y, width: 0, height: 0 }, radius), thing });
  }

  at(spot: Pixel): T | undefined {
    const point = { ...spot, width: 0, height: 0 };
    const within = (slack: number): T | undefined =>
      this.placed.find(({ rect }) => overlap(grown(rect, slack), point))?.thing;
    return within(0) ?? within(SLACK_PIXELS);
  }
}
