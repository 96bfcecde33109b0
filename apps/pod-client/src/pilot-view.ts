// What a pilot sees: the view from their mech with its instruments, or their wreck from outside.
import { itemAt } from '@podbay/formats';
import {
  brushOf,
  CockpitPainter,
  loadFonts,
  seesByHeat,
  Stage,
  type Brush,
  type Hearing,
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
} from '@podbay/sim';
import type { LiveFeed } from '@podbay/station/browser';

const FIELD_OF_VIEW = 52 * DEGREE;
/** The eye leaves a dying mech backward and upward. */
const WRECK_VIEW = { fromMetres: 24, metresPerSecond: 7, rise: 0.45, clearanceMetres: 2 };

export type PilotFeed = Pick<
  LiveFeed,
  'missionId' | 'mission' | 'seat' | 'world' | 'instruments' | 'now'
>;

export class PilotView {
  private readonly stage: Stage;
  private readonly brush: Brush;
  private readonly cockpit: CockpitPainter;
  private feed: PilotFeed | null = null;
  /** All that the last frame depended on. While that holds, it is left on the screen. */
  private drawn = '';

  /** @throws Error without WebGL. */
  constructor(scene: HTMLCanvasElement, gauges: HTMLCanvasElement) {
    this.stage = new Stage(scene);
    this.brush = brushOf(gauges);
    this.cockpit = new CockpitPainter(this.brush);
    scene.addEventListener('webglcontextrestored', () => (this.drawn = ''));
  }

  async show(feed: PilotFeed): Promise<void> {
    this.stage.load(feed.mission);
    this.feed = feed;
    this.cockpit.sheet.invalidate();
    await loadFonts(feed.mission.seats.map(({ callsign }) => callsign).join(''));
    this.cockpit.sheet.invalidate();
    this.drawn = '';
  }

  /** `bare` leaves the instruments off, for a picture that is only a backdrop. */
  draw(bare: boolean): void {
    const { feed, stage, brush, cockpit } = this;
    if (!feed || feed.seat === null) return;
    const { world, mission, instruments } = feed;
    const { tick } = feed.now();
    const { clientWidth, clientHeight } = brush.canvas;
    const inputs = [feed.missionId, tick, bare, !instruments, clientWidth, clientHeight].join();
    if (inputs === this.drawn) return;
    this.drawn = inputs;

    const seat = itemAt(mission.seats, feed.seat);
    const pose = livingPose(feed, seat.index, tick);
    const attributes = instruments?.attributes ?? {};
    if (!pose) {
      stage.draw(world, tick, wreckLens(feed, seat.index, tick));
      return cockpit.paint(null);
    }
    const { eye, yaw, pitch } = viewOf(seat.blueprint, pose);
    stage.draw(world, tick, {
      eye: { ...eye, y: eye.y + Number(attributes['Gyro.bodyLift'] ?? 0) },
      yaw,
      pitch: pitch + Number(attributes['Gyro.eyePitch'] ?? 0),
      fieldOfView: FIELD_OF_VIEW,
      insideSeat: seat.index,
      thermal: !bare && seesByHeat(seat.blueprint, attributes),
    });
    const project: Stage['project'] = (point) => stage.project(point);
    cockpit.paint(
      instruments && !bare ? { ...instruments, world, tick, seat, pose, project } : null,
    );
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
