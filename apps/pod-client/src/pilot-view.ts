// What a pilot sees: the view from their mech with its HUD, or their wreck from outside.
import { itemAt, type Comfort } from '@podbay/formats';
import {
  HudPainter,
  isSame,
  loadFonts,
  seesByHeat,
  Stage,
  type Hearing,
  type HudState,
  type Lens,
} from '@podbay/render';
import {
  ahead,
  along,
  DEGREE,
  distance,
  isAlive,
  rayToward,
  surveyOf,
  toSeconds,
  viewFrom,
  viewOf,
  type Pose,
  type Seat,
} from '@podbay/sim';
import type { LiveFeed } from '@podbay/station/browser';
import type { CockpitLayout } from './cockpit/layout';

const FIELD_OF_VIEW = 52 * DEGREE;
/** The eye leaves a dying mech backward and upward. */
const WRECK_VIEW = { fromMetres: 24, metresPerSecond: 7, rise: 0.45, clearanceMetres: 2 };

export type PilotFeed = Pick<
  LiveFeed,
  'missionId' | 'mission' | 'seat' | 'world' | 'instruments' | 'now'
>;

export interface Viewing {
  /** Leaves the cockpit off, for a picture that is only a backdrop. */
  bare: boolean;
  layout: CockpitLayout;
  comfort: Comfort;
}

export class PilotView {
  /** Whether the last frame was seen through the canopy. */
  isInside = false;
  private readonly stage: Stage;
  private readonly hud: HudPainter;
  private feed: PilotFeed | null = null;
  /** All that the last frame depended on. While that holds, it is left on the screen. */
  private drawn: unknown = null;

  /** @throws Error without WebGL. */
  constructor(scene: HTMLCanvasElement, hud: HTMLCanvasElement) {
    this.stage = new Stage(scene);
    this.hud = new HudPainter(hud);
    scene.addEventListener('webglcontextrestored', () => (this.drawn = null));
    hud.addEventListener('contextrestored', () => this.invalidate());
  }

  async show(feed: PilotFeed): Promise<void> {
    this.stage.load(feed.mission);
    this.feed = feed;
    await loadFonts(feed.mission.seats.map(({ callsign }) => callsign).join(''));
    this.invalidate();
  }

  draw(viewing: Viewing): void {
    const { feed } = this;
    if (!feed || feed.seat === null) return;
    const { tick } = feed.now();
    const inputs = [tick, feed.missionId, !feed.instruments, viewing];
    if (isSame(inputs, this.drawn)) return;
    this.drawn = inputs;

    const state = this.drawScene(feed, itemAt(feed.mission.seats, feed.seat), tick, viewing);
    this.hud.paint(state);
    this.isInside = state !== null;
  }

  hear(): Hearing | null {
    const { feed } = this;
    if (!feed || feed.seat === null) return null;
    const { world, mission, seat, instruments } = feed;
    const now = feed.now();
    const pose = livingPose(feed, seat, now.tick);
    const view = pose
      ? viewOf(itemAt(mission.seats, seat).blueprint, pose)
      : wreckLens(feed, seat, now.tick);
    const attributes = pose && instruments?.attributes;
    return {
      ...now,
      world,
      speed: 1,
      listener: { ...view, seat },
      instruments: attributes ?? null,
    };
  }

  dispose(): void {
    this.stage.dispose();
  }

  private invalidate(): void {
    this.drawn = null;
    this.hud.invalidate();
  }

  /** Returns what the HUD is to show over it, if the pilot is in their cockpit. */
  private drawScene(feed: PilotFeed, seat: Seat, tick: number, viewing: Viewing): HudState | null {
    const { stage } = this;
    const { world } = feed;
    const { screen, windscreen, height } = viewing.layout;
    const { shake, flashes } = viewing.comfort;
    const pose = livingPose(feed, seat.index, tick);
    if (!pose) {
      stage.draw(world, tick, { ...wreckLens(feed, seat.index, tick), flashes }, screen);
      return null;
    }

    const instruments = viewing.bare ? null : feed.instruments;
    const attributes = instruments?.attributes ?? {};
    const { eye, yaw, pitch } = viewOf(seat.blueprint, pose);
    const lens: Lens = {
      eye: { ...eye, y: eye.y + shake * Number(attributes['Gyro.bodyLift'] ?? 0) },
      yaw,
      pitch: pitch + shake * Number(attributes['Gyro.eyePitch'] ?? 0),
      fieldOfView: FIELD_OF_VIEW,
      rise: instruments ? 0.5 - windscreen.centre.y / height : 0,
      insideSeat: seat.index,
      thermal: seesByHeat(seat.blueprint, attributes),
      flashes,
    };
    stage.draw(world, tick, lens, screen);

    const project: HudState['project'] = (point) => {
      const at = stage.project(point);
      return at && { x: at.x / windscreen.pixelsPerUnit, y: at.y / windscreen.pixelsPerUnit };
    };
    return instruments && { ...instruments, world, tick, seat, pose, flashes, windscreen, project };
  }
}

function livingPose({ world }: PilotFeed, seat: number, tick: number): Pose | undefined {
  if (!isAlive(world.latest('standing', seat))) return undefined;
  return world.replicant(seat)?.poseAt(world.movingTick(tick));
}

function wreckLens({ world, mission }: PilotFeed, seat: number, tick: number): Lens {
  const wreck = world.replicant(seat)?.motion;
  if (!wreck) return surveyOf(mission.map);
  const { fromMetres, metresPerSecond, rise, clearanceMetres } = WRECK_VIEW;
  const metres = fromMetres + metresPerSecond * Math.min(5, toSeconds(tick - wreck.tick));
  const target = {
    x: wreck.x,
    y: wreck.y + itemAt(mission.seats, seat).blueprint.centreHeight,
    z: wreck.z,
  };
  const wanted = {
    ...ahead(wreck, wreck.heading + wreck.twist + 0.4, -metres),
    y: target.y + metres * rise,
  };
  const ray = rayToward(target, wanted);
  const clear = mission.ground.cast(ray, distance(target, wanted)) - clearanceMetres;
  return viewFrom(along(ray, clear), target);
}
