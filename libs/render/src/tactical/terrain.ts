// The ground of the tactical map: a grid, the solids from above, and the radar's lines round them.
import type { GameMap } from '@podbay/formats';
import { footprintOf } from '@podbay/sim';
import { COLORS, faded, type Brush } from '../overlay/paint';

export const GRID_METRES = 100;
const GROUND_COLOR = '#0d151d';
/** Lighter as they rise, in steps of this many metres. */
const RELIEF = { stepMetres: 10, colors: ['#15222d', '#1b2c3a', '#213747', '#284255'] };

interface Layer {
  color: string;
  path: Path2D;
}

/** It paints in metres, and `pixel` is the length of one pixel. */
export class Terrain {
  private readonly grid = new Path2D();
  private readonly solids: Layer[];
  private readonly lines: Layer[];

  constructor(private readonly map: GameMap) {
    const { extent, solids, lineMap } = map;
    const reach = Math.floor(extent / GRID_METRES) * GRID_METRES;
    for (let at = -reach; at <= reach; at += GRID_METRES)
      this.grid.addPath(new Path2D(`M${at} ${-extent}V${extent}M${-extent} ${at}H${extent}`));
    this.solids = solids
      // A roof or a bridge would hide the ground that is fought over.
      .filter(({ position: [, y] }) => y < RELIEF.stepMetres)
      .toSorted((a, b) => a.height - b.height)
      .map((solid) => {
        const corners = footprintOf(solid).map(({ x, z }) => `${x} ${z}`);
        const step = Math.min(
          RELIEF.colors.length - 1,
          Math.floor(solid.height / RELIEF.stepMetres),
        );
        return {
          color: RELIEF.colors[step] ?? GROUND_COLOR,
          path: new Path2D(`M${corners.join(' ')}Z`),
        };
      });
    this.lines = lineMap.map(({ color, lines }) => ({
      color: faded(color, 0.6),
      path: new Path2D(lines.map((points) => `M${points.join(' ')}`).join('')),
    }));
  }

  paintGround(brush: Brush, pixel: number): void {
    const { extent } = this.map;
    brush.fillStyle = GROUND_COLOR;
    brush.fillRect(-extent, -extent, 2 * extent, 2 * extent);
    brush.lineWidth = pixel;
    brush.strokeStyle = faded(COLORS.line, 0.55);
    brush.stroke(this.grid);
    for (const { color, path } of this.solids) {
      brush.fillStyle = color;
      brush.fill(path);
    }
  }

  paintLines(brush: Brush, pixel: number): void {
    brush.lineWidth = pixel;
    for (const { color, path } of this.lines) {
      brush.strokeStyle = color;
      brush.stroke(path);
    }
  }
}
