// Works the trackside cameras in review: the one that is chosen, or whichever best sees the pilot.
import { itemAt, type TracksideCamera } from '@podbay/formats';
import { tracksideShot } from '../director/by-hand';
import { isHalfHidden } from '../director/clutter';
import { filmShot, type Take } from '../director/film';
import { isGlide, type CameraView } from '../director/ship';
import { distance } from '../maths';
import { centreOf } from '../mech/sight';
import { Cameraman } from '../piloting/cameraman';
import { toSeconds, toTicks } from '../time';
import { aimCamera } from '../trackside';
import type { World } from '../world/world';

/** It stays this long on a pilot who has gone behind something, if no other camera has them. */
const PATIENCE_TICKS = toTicks(1.5);
/** A camera that can see gives way only to one that is this much nearer, and never so soon. */
const BETTER_SHARE = 0.6;
const LEAST_SHOT_TICKS = toTicks(5);
/** A camera that has something before the mech counts as this many times as far away. */
const CLUTTERED_SCALE = 3;

export interface TracksidePicture {
  view: CameraView;
  shot: { subject: number } | null;
}

export class TracksideCrew {
  private manned: { cameraman: Cameraman; seat: number; tick: number } | null = null;
  private following: Take | null = null;
  private seenTick = -Infinity;

  /** It follows this pilot if it can see them, or else the nearest mech that it can. */
  filmFrom(
    camera: TracksideCamera,
    world: World,
    seat: number,
    tick: number,
    nowMs: number,
  ): TracksidePicture {
    const { manned } = this;
    const goesOn =
      manned?.cameraman.camera === camera &&
      manned.seat === seat &&
      isNear(manned.tick, tick) &&
      world.replicant(manned.cameraman.subject ?? seat);
    const cameraman = goesOn ? manned.cameraman : new Cameraman(camera);
    this.manned = { cameraman, seat, tick };
    const view = cameraman.film(world, tick, seat, nowMs);
    const { subject } = cameraman;
    return { view, shot: subject === null ? null : { subject } };
  }

  /** Null while no camera can see the pilot's mech, or its wreck. */
  filmBest(world: World, seat: number, tick: number): Take | null {
    const before = this.continued(world, seat, tick);
    const camera = this.choose(world, seat, tick, before);
    const isKept = before?.shot.kind === 'trackside' && before.shot.camera === camera;
    const shot = isKept ? before.shot : camera && tracksideShot(world, camera, seat, tick);
    return (this.following = shot && filmShot(world, shot, tick, undefined, before));
  }

  /** Its last take, unless there has been a seek, or the pilot or their mech has changed. */
  private continued(world: World, seat: number, tick: number): Take | null {
    const { following: take } = this;
    if (take?.shot.kind !== 'trackside' || !isNear(take.tick, tick)) return null;
    const { subject, life } = take.shot;
    return subject === seat && life === world.latest('drop', seat)?.life ? take : null;
  }

  private choose(
    world: World,
    seat: number,
    tick: number,
    before: Take | null,
  ): TracksideCamera | null {
    const { cameras, ground, map, seats } = world.mission;
    const pose = world.replicant(seat)?.poseAt(world.movingTick(tick));
    if (!pose) return null;
    const mech = { pose, seat: itemAt(seats, seat) };
    const centre = centreOf(mech);
    // Even a camera that is marked as always seeing must really do so.
    const sees = (camera: TracksideCamera): boolean =>
      aimCamera(camera, centre) !== null && ground.canSee(camera.position, centre);
    const remoteness = ({ position }: TracksideCamera): number =>
      distance(position, centre) * (isHalfHidden(map, position, mech) ? CLUTTERED_SCALE : 1);
    const [best] = cameras.filter(sees).sort((a, b) => remoteness(a) - remoteness(b));
    if (best) this.seenTick = tick;
    if (before?.shot.kind !== 'trackside') return best ?? null;

    const { camera, fromTick } = before.shot;
    if (!best) return Math.abs(tick - this.seenTick) < PATIENCE_TICKS ? camera : null;
    const isBeaten =
      tick - fromTick >= LEAST_SHOT_TICKS && remoteness(best) < BETTER_SHARE * remoteness(camera);
    return isBeaten || !sees(camera) ? best : camera;
  }
}

/** A step back is no reason to cut. */
function isNear(fromTick: number, tick: number): boolean {
  return isGlide(Math.abs(toSeconds(tick - fromTick)));
}
