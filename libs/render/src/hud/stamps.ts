// Words that stay on the HUD are painted once and then stamped, which costs far less than setting them.
import { paintText, textWidth, type Brush, type TextStyle } from '../overlay/paint';

/** Making a stamp costs about as much as setting its words this often, and a figure may not last. */
const USES_BEFORE_STAMPING = 6;
/** Ranges and bearings make words without end, so those not used in this many frames are dropped. */
const SWEEP_FRAMES = 600;
const SHARES = { left: 0, center: 0.5, right: 1 };

interface Stamp {
  image: ImageBitmap;
  /** Its size, and where its anchor lies within it, in pixels. */
  width: number;
  height: number;
  left: number;
  top: number;
}

interface Wording {
  style: TextStyle;
  uses: number;
  stamp: Stamp | null;
}

export class Stamps {
  private fresh = new Map<string, Wording[]>();
  private older = new Map<string, Wording[]>();
  private frames = 0;
  private scale = 1;
  private workshop: OffscreenCanvasRenderingContext2D | null = null;
  /** One to a frame, so that no frame bears them all. */
  private mayMake = true;

  constructor(private readonly brush: Brush) {}

  /** Begins a frame, in which the brush has `scale` pixels to the unit. */
  begin(scale: number): void {
    if (scale !== this.scale) this.clear();
    if (++this.frames % SWEEP_FRAMES === 0) [this.older, this.fresh] = [this.fresh, new Map()];
    // A stamp lies on whole pixels, so there is nothing to smooth.
    this.brush.imageSmoothingEnabled = false;
    this.scale = scale;
    this.mayMake = true;
  }

  clear(): void {
    this.fresh.clear();
    this.older.clear();
  }

  /** As `paintText`, but on whole pixels. */
  paint(text: string, x: number, y: number, style: TextStyle): void {
    const { brush, scale } = this;
    const [across, down] = [Math.round(x * scale), Math.round(y * scale)];
    const wording = this.wordingOf(text, style);
    if (!wording.stamp && ++wording.uses > USES_BEFORE_STAMPING && this.mayMake) {
      wording.stamp = this.make(text, style);
    }
    if (!wording.stamp) return void paintText(brush, text, across / scale, down / scale, style);
    const { image, left, top, width, height } = wording.stamp;
    const [cornerX, cornerY] = [(across - left) / scale, (down - top) / scale];
    brush.drawImage(image, cornerX, cornerY, width / scale, height / scale);
  }

  private wordingOf(text: string, style: TextStyle): Wording {
    let wordings = this.fresh.get(text);
    if (!wordings) this.fresh.set(text, (wordings = this.older.get(text) ?? []));
    for (const wording of wordings) if (looksAlike(wording.style, style)) return wording;
    const wording = { style, uses: 0, stamp: null };
    wordings.push(wording);
    return wording;
  }

  private make(text: string, style: TextStyle): Stamp | null {
    const { scale } = this;
    this.mayMake = false;
    const workshop = (this.workshop ??= new OffscreenCanvas(1, 1).getContext('2d'));
    if (!workshop) return null;
    // Some scripts reach far above and below the line.
    const top = Math.ceil(style.size * scale);
    const margin = Math.ceil(top / 3);
    const length = textWidth(this.brush, text, style) * scale;
    const left = margin + Math.ceil(length * SHARES[style.align ?? 'left']);
    const size = { width: Math.ceil(length) + 2 * margin, height: 2 * top };
    Object.assign(workshop.canvas, size);
    workshop.setTransform(scale, 0, 0, scale, left, top);
    paintText(workshop, text, 0, 0, style);
    return { image: workshop.canvas.transferToImageBitmap(), ...size, left, top };
  }
}

function looksAlike(a: TextStyle, b: TextStyle): boolean {
  return (
    a.size === b.size && a.color === b.color && a.align === b.align && a.outlined === b.outlined
  );
}
