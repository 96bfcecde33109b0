// Paints the tactical map. What it shows follows from a world and a time, so a seek leaves no trace.
import type { GameMap } from '@podbay/formats';
import type { Chart, HeatKind, World } from '@podbay/sim';
import { etch, trace, type Place } from '../hud/sight';
import { brushOf, COLORS, paintText, type Brush, type Size } from '../overlay/paint';
import { isSame } from '../overlay/same';
import { paintCounters, seatAt, type Counter } from './counters';
import { HeatLayer } from './heat-layer';
import { paintFalls, paintFire, paintObjective, paintTrails } from './history';
import { mapFrameOf, placeOnMap, type MapFrame } from './map-frame';
import { GRID_METRES, Terrain } from './terrain';

export interface MapSettings {
  size: Size;
  /** It leaves room for the broadcast's panels. */
  hasOverlay: boolean;
  /** The pilot who is chosen, and whom it follows once it is zoomed in. */
  seat: number;
  zoom: number;
  heat: HeatKind | null;
}

export class MapPainter {
  private readonly brush: Brush;
  private readonly terrain: Terrain;
  private readonly heat: HeatLayer;
  private counters: Counter[] = [];
  /** All that the last picture depended on. While that holds, it is left. */
  private painted: unknown = null;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly map: GameMap,
    private readonly chart: Chart,
  ) {
    this.brush = brushOf(canvas);
    this.terrain = new Terrain(map);
    this.heat = new HeatLayer(chart);
    canvas.addEventListener('contextrestored', () => (this.painted = null));
  }

  paint(world: World, tick: number, settings: MapSettings): void {
    const inputs = [tick, settings, devicePixelRatio, document.fonts.status];
    if (isSame(inputs, this.painted)) return;
    this.painted = inputs;

    const { brush, chart, map } = this;
    const { seat, size } = settings;
    const focus = world.replicant(seat)?.poseAt(world.movingTick(tick)) ?? { x: 0, z: 0 };
    const { scenario, seats } = world.mission;
    const hasContest = Boolean(scenario.goal) || seats.some(({ team }) => team !== null);
    const frame = mapFrameOf({ ...settings, hasContest, extent: map.extent, focus });
    const scene = { frame, chart, world, tick, seat };
    this.begin(size, frame);
    this.paintGround(frame, tick, settings);
    for (const paint of [paintObjective, paintTrails, paintFalls, paintFire]) paint(brush, scene);
    this.counters = paintCounters(brush, scene);
    paintScale(brush, frame, map);
  }

  /** In CSS pixels of the last picture. */
  seatAt(place: Place): number | null {
    return seatAt(this.counters, place);
  }

  private begin(size: Size, { box }: MapFrame): void {
    const { brush } = this;
    const width = Math.round(size.width * devicePixelRatio);
    const height = Math.round(size.height * devicePixelRatio);
    if (brush.canvas.width !== width || brush.canvas.height !== height)
      Object.assign(brush.canvas, { width, height });
    brush.reset();
    brush.scale(devicePixelRatio, devicePixelRatio);
    brush.lineJoin = 'round';
    brush.rect(box.x, box.y, box.width, box.height);
    brush.clip();
  }

  private paintGround(frame: MapFrame, tick: number, { heat: kind, seat }: MapSettings): void {
    const { brush, terrain } = this;
    const { extent } = this.map;
    const { pixelsPerMetre, unit } = frame;
    const origin = placeOnMap(frame, { x: 0, z: 0 });
    const reach = extent + 1 / pixelsPerMetre;
    brush.save();
    brush.transform(pixelsPerMetre, 0, 0, pixelsPerMetre, origin.x, origin.y);
    // Cliffs run on beyond the boundary.
    brush.beginPath();
    brush.rect(-reach, -reach, 2 * reach, 2 * reach);
    brush.clip();
    terrain.paintGround(brush, 1 / pixelsPerMetre);
    if (kind) this.heat.paint(brush, { kind, seat, tick, extent });
    terrain.paintLines(brush, (0.8 * unit) / pixelsPerMetre);
    brush.restore();
  }
}

/** In the lower left corner of the ground that is on show. */
function paintScale(brush: Brush, frame: MapFrame, { extent }: GameMap): void {
  const { box, unit, pixelsPerMetre } = frame;
  const corner = placeOnMap(frame, { x: -extent, z: extent });
  const x = Math.max(box.x, corner.x) + 10 * unit;
  const y = Math.min(box.y + box.height, corner.y) - 10 * unit;
  const [end, top] = [x + GRID_METRES * pixelsPerMetre, y - 4 * unit];
  brush.beginPath();
  trace(brush, [x, top], [x, y], [end, y], [end, top]);
  etch(brush, COLORS.muted, unit);
  const style = { size: 10 * unit, color: COLORS.muted, align: 'center', outlined: true } as const;
  paintText(brush, `${GRID_METRES} m`, (x + end) / 2, y - 8 * unit, style);
}
