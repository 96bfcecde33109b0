// Poses a skeleton: its clips blended, its torso twisted and its guns pitched.
import { itemAt, type Clip, type Gait, type Vehicle } from '@podbay/formats';
import { clamp, frameOfStride, runWeight, toTicks, type Pose, type Replicant } from '@podbay/sim';
import { Matrix4, Vector3 } from 'three';

export const CROSS_FADE_TICKS = toTicks(0.22);

/** Standing at the origin, and facing -Z. */
export const AT_REST: Pose = {
  ...{ x: 0, y: 0, z: 0, heading: 0, twist: 0, elevation: 0 },
  ...{ speed: 0, targetSpeed: 0, acceleration: 0, climbRate: 0 },
  ...{ turnRate: 0, twistRate: 0, elevationRate: 0 },
  ...{ gait: 'stand', stride: 0, strideRate: 0, look: 'forward' },
};

/** A segment, in the form that posing reads fastest. */
interface Bone {
  segment: number;
  frame: Matrix4;
  parent: Matrix4;
  /** From its parent, along that one's axes. */
  offset: Vector3;
  recoils: boolean;
}

/** A clip, cut down to the few angles that it ever turns. */
interface Table {
  /** Their places among a rig's angles. */
  places: Uint16Array;
  /** Their radians, for each of the clip's frames in turn. */
  radians: Float64Array;
}

/** Where each starts among a frame's elements. */
const [X_AXIS, Y_AXIS, Z_AXIS] = [0, 4, 8];

const root = new Matrix4();
const thrown = new Vector3();
const tables = new WeakMap<Clip, Table>();

export class Rig {
  /** Where each joint and piece is in the world, as last posed. For a bare site there is `locate`. */
  readonly frames: readonly Matrix4[];
  private readonly bones: readonly Bone[];
  /** By segment. Few are asked for in a frame, so they are not posed with the rest. */
  private readonly sites: readonly (Bone | null)[];
  /** About X, Y and Z, for each segment in turn. */
  private readonly angles: Float64Array;
  private readonly restAngles: Float64Array;
  private readonly rootShift = new Vector3();

  constructor(protected readonly vehicle: Vehicle) {
    this.frames = vehicle.skeleton.map(() => new Matrix4());
    const all = vehicle.skeleton.map(({ parent, translation }, index) => ({
      segment: index,
      frame: itemAt(this.frames, index),
      parent: parent === null ? root : itemAt(this.frames, parent),
      offset: new Vector3(...translation),
      recoils: parent !== null && vehicle.art.gunJoints.includes(index),
    }));
    this.sites = all.map((bone) => (isBareSite(vehicle, bone.segment) ? bone : null));
    this.bones = all.filter(({ segment }) => !this.sites[segment]);
    this.restAngles = Float64Array.from(vehicle.skeleton.flatMap(({ rotation }) => rotation));
    this.angles = this.restAngles.slice();
  }

  /** `recoilOf` says how many metres a gun joint has been thrown back. */
  pose(
    pose: Pose,
    before: Replicant['gaitBefore'],
    tick: number,
    recoilOf: (joint: number) => number = () => 0,
  ): void {
    const { torsoJoint, art } = this.vehicle;
    const { angles, rootShift } = this;
    angles.set(this.restAngles);
    rootShift.set(0, 0, 0);

    const faded = before ? clamp((tick - before.untilTick) / CROSS_FADE_TICKS, 0, 1) : 1;
    if (before) this.addGait(before.gait, before.stride, pose.speed, 1 - faded);
    this.addGait(pose.gait, pose.stride, pose.speed, faded);
    this.turn(3 * torsoJoint + 1, pose.twist);
    for (const joint of art.gunJoints) this.turn(3 * joint, pose.elevation);

    root.makeRotationY(pose.heading).setPosition(pose.x, pose.y, pose.z);
    slide(root, root, rootShift);
    for (const { segment, frame, parent, offset, recoils } of this.bones) {
      slide(
        frame,
        parent,
        recoils ? thrown.set(offset.x, offset.y, offset.z + recoilOf(segment)) : offset,
      );
      swing(frame, Z_AXIS, X_AXIS, angles, 3 * segment + 1);
      swing(frame, Y_AXIS, Z_AXIS, angles, 3 * segment);
      swing(frame, X_AXIS, Y_AXIS, angles, 3 * segment + 2);
    }
  }

  locate(segment: number, target: Vector3): Vector3 {
    const site = this.sites[segment];
    if (site) return target.copy(site.offset).applyMatrix4(site.parent);
    return target.setFromMatrixPosition(itemAt(this.frames, segment));
  }

  /** Makes each target the frame of the segment that is listed in its place. */
  copyFrames(segments: Uint16Array, targets: readonly Matrix4[]): void {
    for (let at = 0; at < segments.length; at++) {
      const frame = this.frames[segments[at] ?? 0];
      if (frame) targets[at]?.copy(frame);
    }
  }

  private turn(angle: number, radians: number): void {
    this.angles[angle] = (this.angles[angle] ?? 0) + radians;
  }

  private addGait(gait: Gait, stride: number, speed: number, weight: number): void {
    const { clips } = this.vehicle;
    const running = gait === 'walk' ? runWeight(this.vehicle, speed) : 0;
    this.addClip(clips[gait], stride, weight * (1 - running), gait !== 'fall');
    this.addClip(clips.run, stride, weight * running, true);
  }

  protected addClip(clip: Clip, stride: number, weight: number, loops: boolean): void {
    if (weight === 0) return;
    const { frames } = clip;
    const { angles } = this;
    const { places, radians } = tableOf(clip, angles.length);
    const reached = frameOfStride(clip, stride);
    const first = Math.floor(reached);

    for (let index = first; index <= first + 1; index++) {
      const share = weight * (1 - Math.abs(reached - index));
      const at = loops ? index % frames.length : Math.min(index, frames.length - 1);
      const key = itemAt(frames, at);
      this.rootShift.x += key.sway * share;
      this.rootShift.y += key.lift * share;
      for (let column = 0; column < places.length; column++) {
        const place = places[column] ?? 0;
        angles[place] = (angles[place] ?? 0) + (radians[at * places.length + column] ?? 0) * share;
      }
    }
  }
}

function isBareSite({ skeleton, art }: Vehicle, segment: number): boolean {
  return (
    itemAt(skeleton, segment).type === null &&
    !skeleton.some(({ parent }) => parent === segment) &&
    !art.pieces.some((piece) => piece.segment === segment)
  );
}

function tableOf(clip: Clip, angles: number): Table {
  const known = tables.get(clip);
  if (known) return known;
  const rows = clip.frames.map(({ rotations }) => {
    const row = new Float64Array(angles);
    for (const [joint, rotation] of rotations) row.set(rotation, 3 * joint);
    return row;
  });
  const places = Uint16Array.from({ length: angles }, (_, place) => place).filter((place) =>
    rows.some((row) => row[place] !== 0),
  );
  const radians = rows.flatMap((row) => Array.from(places, (place) => itemAt(row, place)));
  const table = { places, radians: Float64Array.from(radians) };
  tables.set(clip, table);
  return table;
}

/** Makes a frame the same as another, but moved along that one's own axes. */
function slide(frame: Matrix4, from: Matrix4, { x, y, z }: Vector3): void {
  const cells = frame.copy(from).elements;
  cells[12] += cells[0] * x + cells[4] * y + cells[8] * z;
  cells[13] += cells[1] * x + cells[5] * y + cells[9] * z;
  cells[14] += cells[2] * x + cells[6] * y + cells[10] * z;
}

/** Turns one of a frame's axes toward another. Most joints are hinges, and so most angles are 0. */
function swing(
  { elements }: Matrix4,
  axis: number,
  toward: number,
  angles: Float64Array,
  angle: number,
): void {
  const radians = angles[angle] ?? 0;
  if (radians === 0) return;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  for (let row = 0; row < 3; row++) {
    const first = elements[axis + row] ?? 0;
    const second = elements[toward + row] ?? 0;
    elements[axis + row] = cos * first + sin * second;
    elements[toward + row] = cos * second - sin * first;
  }
}
