// The one presentation of a mission: the director's shot of the scene, and the overlay on it.
// It is handed its world and its time, and so is the same live and in review.
import {
  clamp,
  classicDirection,
  DEGREE,
  flyShip,
  GRACE_TICKS,
  SHIP_ELEVATION,
  surveyOf,
  type Ship,
  type World,
} from '@podbay/sim';
import { captionsAt, type Captions, type Moment } from '../overlay/captions';
import { nameTagsAt } from '../overlay/name-tags';
import { OverlayPainter } from '../overlay/overlay';
import { brushOf, loadFonts, sizeOf, type Size } from '../overlay/paint';
import { isSame } from '../overlay/same';
import type { Airing } from '../overlay/timing';
import { Stage } from '../scene';
import type { Hearing } from '../sound/hearing';

/** A mission to show: a live feed, or a spool being played. */
export interface Broadcast {
  readonly world: World;
  /** How fast its time is going, where that is not as fast as life. A pause is 0. */
  readonly speed?: number;
  /** Brings the world up to date, and says what time that is. */
  now(): Moment;
}

const HEIGHT_STEP = 2 * DEGREE;
/** With no frame for this long, as in a hidden tab, the ship is flown for the sound alone. */
const UNDRAWN_TICKS = 15;

export class Viewer {
  /** What the overlay last said. */
  captions: Captions | null = null;
  private readonly stage: Stage;
  private readonly sizes: ResizeObserver;
  /** In CSS pixels. It is kept, since reading it from the page can cost a layout. */
  private size: Size;
  private readonly overlay: OverlayPainter;
  private broadcast: Broadcast | null = null;
  private ship: Ship | null = null;
  private elevation = SHIP_ELEVATION.usual;
  /** All that the scene depended on when it was last drawn. While that holds, it is left alone. */
  private drawn: number[] = [];

  /** @throws Error without WebGL. */
  constructor(
    scene: HTMLCanvasElement,
    overlay: HTMLCanvasElement,
    private readonly airing: Airing,
  ) {
    this.stage = new Stage(scene);
    this.overlay = new OverlayPainter(brushOf(overlay));
    this.size = sizeOf(overlay);
    this.sizes = new ResizeObserver(() => (this.size = sizeOf(overlay)));
    this.sizes.observe(overlay);
    scene.addEventListener('webglcontextrestored', () => this.invalidate());
  }

  /** Builds its scene. Nothing is drawn until `draw`. */
  show(broadcast: Broadcast): void {
    const { mission } = broadcast.world;
    this.stage.load(mission);
    this.broadcast = broadcast;
    this.ship = null;
    this.invalidate();
    const callsigns = mission.seats.map(({ callsign }) => callsign).join('');
    void loadFonts(callsigns).then(() => this.overlay.sheet.invalidate());
  }

  /** Raises the camera ship by some steps, or lowers it. */
  raise(steps: number): void {
    const { lowest, highest } = SHIP_ELEVATION;
    this.elevation = clamp(this.elevation + steps * HEIGHT_STEP, lowest, highest);
  }

  /** `bare` leaves the overlay off, for a picture that is only a backdrop. */
  draw(bare: boolean): void {
    if (!this.broadcast) return;
    const { world } = this.broadcast;
    const moment = momentOf(this.broadcast);
    const { tick } = moment;
    this.fly(world, tick);
    const said = this.captions;
    this.captions = this.ship && !bare ? captionsAt(world, moment, this.ship.goal) : null;

    const { size } = this;
    const mechs = world.mechsAt(tick).length;
    const scene = [tick, mechs, this.elevation, size.width, size.height, devicePixelRatio];
    const hasMoved = !isSame(scene, this.drawn);
    if (hasMoved)
      this.stage.draw(world, tick, this.ship?.view ?? surveyOf(world.mission.map), size);
    this.drawn = scene;
    if (hasMoved || this.overlay.sheet.isBehind || !isSame(said, this.captions))
      this.paint(world, tick);
  }

  /** A replay's time starts when it is first asked for, so it is not heard before it is seen. */
  hear(): Hearing | null {
    if (!this.broadcast || (this.airing === 'replay' && !this.ship)) return null;
    const { world, speed = 1 } = this.broadcast;
    const moment = momentOf(this.broadcast);
    const isAdrift = !this.ship || Math.abs(moment.tick - this.ship.tick) > UNDRAWN_TICKS;
    if (isAdrift) this.fly(world, moment.tick);
    const view = this.ship?.view ?? surveyOf(world.mission.map);
    const listener = { ...view, seat: this.ship?.goal ?? null };
    return { ...moment, world, speed, listener, instruments: null };
  }

  dispose(): void {
    this.sizes.disconnect();
    this.stage.dispose();
  }

  private fly(world: World, tick: number): void {
    const direction = classicDirection(world, tick);
    this.ship = direction && flyShip(world, direction, tick, this.elevation, this.ship);
  }

  private paint(world: World, tick: number): void {
    const { overlay, captions, airing, ship, stage, size } = this;
    if (!captions || !ship) return overlay.paint(null, size);
    const tags = nameTagsAt(world, tick, ship.view.eye, ship.goal);
    overlay.paint({ tick, captions, airing, tags, project: (point) => stage.project(point) }, size);
  }

  private invalidate(): void {
    this.drawn = [];
    this.overlay.sheet.invalidate();
  }
}

/** A live clock runs on after the end, but the picture comes to rest. */
function momentOf(broadcast: Broadcast): Moment {
  const now = broadcast.now();
  const endTick = broadcast.world.schedule?.endTick ?? 0;
  return { ...now, tick: Math.min(now.tick, endTick + GRACE_TICKS) };
}
