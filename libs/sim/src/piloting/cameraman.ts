// Works the fixed camera that an operator has picked: it follows a mech that it can see, or rests.
import type { TracksideCamera } from '@podbay/formats';
import { tracksideShot } from '../director/by-hand';
import { filmShot, type Take } from '../director/film';
import type { CameraView } from '../director/ship';
import { DEGREE, distance, lerp, wrapAngle } from '../maths';
import { centreOf } from '../mech/sight';
import { toTicks } from '../time';
import { canUse } from '../trackside/tracking';
import type { World } from '../world/world';
import { restingAim } from './mount';

const RESTING_FIELD_OF_VIEW = 45 * DEGREE;
/** It stays this long on a wreck, or on a mech that has gone behind something. */
const PATIENCE_TICKS = toTicks(2);
/** How long it takes to swing from one goal to the next. */
const SWING_MS = 1200;

export class Cameraman {
  private readonly rest: CameraView;
  private following: Take | null = null;
  private seenTick = -Infinity;
  private view: CameraView | null = null;
  private swing: { from: CameraView; atMs: number } | null = null;

  constructor(readonly camera: TracksideCamera) {
    this.rest = { eye: camera.position, ...restingAim(camera), fieldOfView: RESTING_FIELD_OF_VIEW };
  }

  /** Null while it rests. */
  get subject(): number | null {
    return this.following?.shot.subject ?? null;
  }

  /** When it needs a goal, it takes the `favourite` if it can, and otherwise the nearest. */
  film(world: World, tick: number, favourite: number | null, nowMs: number): CameraView {
    const before = this.following;
    const shot = this.shotAt(world, tick, favourite);
    this.following = shot && filmShot(world, shot, tick, undefined, before);
    if (this.view && shot !== (before?.shot ?? null)) this.swing = { from: this.view, atMs: nowMs };
    return (this.view = this.swungToward(this.following?.view ?? this.rest, nowMs));
  }

  private shotAt(world: World, tick: number, favourite: number | null): Take['shot'] | null {
    const { camera, following } = this;
    const seen = world
      .mechsAt(tick)
      .filter((mech) => canUse(camera, world.mission.ground, centreOf(mech)));
    const shot = following?.shot.kind === 'trackside' ? following.shot : null;
    if (seen.some(({ seat, life }) => seat.index === shot?.subject && life === shot.life))
      this.seenTick = tick;
    if (shot && Math.abs(tick - this.seenTick) < PATIENCE_TICKS) return shot;

    const goal =
      seen.find(({ seat }) => seat.index === favourite) ??
      seen.sort((a, b) => distance(a.pose, camera.position) - distance(b.pose, camera.position))[0];
    this.seenTick = tick;
    return goal ? tracksideShot(world, camera, goal.seat.index, tick) : null;
  }

  private swungToward(to: CameraView, nowMs: number): CameraView {
    const { swing, rest } = this;
    if (!swing || nowMs - swing.atMs >= SWING_MS) return to;
    const share = (1 - Math.cos((Math.PI * (nowMs - swing.atMs)) / SWING_MS)) / 2;
    // From the middle of its pan, so that it never takes the short way round through its clamps.
    const panOf = ({ yaw }: CameraView): number => wrapAngle(yaw - rest.yaw);
    return {
      eye: to.eye,
      yaw: rest.yaw + lerp(panOf(swing.from), panOf(to), share),
      pitch: lerp(swing.from.pitch, to.pitch, share),
      fieldOfView: lerp(swing.from.fieldOfView, to.fieldOfView, share),
    };
  }
}
