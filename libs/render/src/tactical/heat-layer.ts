// The heat map as a picture, which is kept until it has something new to show.
import { HEAT_CELLS, heatOf, toTicks, type Chart, type HeatQuery } from '@podbay/sim';
import { brushOf, type Brush } from '../overlay/paint';
import { isSame } from '../overlay/same';

/** From cold to hot. It brightens all the way, so that it reads without its colours. */
export const HEAT_COLORS = ['#3b1f8f00', '#5b2aa860', '#c2338a78', '#ff7a3c94', '#ffe08ab4'];
const SHADES = 256;
/** A duel on one spot would otherwise leave the rest of the map cold. */
const CONTRAST = 0.55;
const REFRESH_TICKS = toTicks(0.5);

export class HeatLayer {
  private readonly brush = brushOfSize(HEAT_CELLS, HEAT_CELLS);
  private readonly palette = paletteOf();
  private shown: HeatQuery | null = null;

  constructor(private readonly chart: Chart) {}

  /** The brush is in metres. */
  paint(brush: Brush, query: HeatQuery): void {
    const { extent, tick } = query;
    const wanted = { ...query, tick: tick - (tick % REFRESH_TICKS) };
    if (!isSame(wanted, this.shown)) this.develop((this.shown = wanted));
    brush.drawImage(this.brush.canvas, -extent, -extent, 2 * extent, 2 * extent);
  }

  private develop(query: HeatQuery): void {
    const image = new ImageData(HEAT_CELLS, HEAT_CELLS);
    const pixels = new Uint32Array(image.data.buffer);
    heatOf(this.chart, query).forEach((heat, cell) => {
      pixels[cell] = this.palette[Math.round((SHADES - 1) * heat ** CONTRAST)] ?? 0;
    });
    this.brush.putImageData(image, 0, 0);
  }
}

function paletteOf(): Uint32Array {
  const brush = brushOfSize(SHADES, 1);
  const ramp = brush.createLinearGradient(1, 0, SHADES, 0);
  HEAT_COLORS.forEach((color, place) => ramp.addColorStop(place / (HEAT_COLORS.length - 1), color));
  brush.fillStyle = ramp;
  brush.fillRect(0, 0, SHADES, 1);
  return new Uint32Array(brush.getImageData(0, 0, SHADES, 1).data.buffer);
}

function brushOfSize(width: number, height: number): Brush {
  return brushOf(Object.assign(document.createElement('canvas'), { width, height }));
}
