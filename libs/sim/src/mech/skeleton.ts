// What the rules need from a skeleton: where its sites are, and when its feet come down.
import { itemAt, type Clip, type KeyFrame, type Vehicle } from '@podbay/formats';
import { add, spun, turned, type Point } from '../maths';
import { frameOfStride } from './gait';

const STRIDES_SAMPLED = 120;

/** Where a segment is in the mech's own frame: at rest, or in one key frame of a clip. */
export function segmentPosition({ skeleton }: Vehicle, index: number, frame?: KeyFrame): Point {
  let point = { x: 0, y: 0, z: 0 };
  for (let at: number | null = index; at !== null; at = itemAt(skeleton, at).parent) {
    const { translation, rotation } = itemAt(skeleton, at);
    const angle = (axis: 0 | 1 | 2): number =>
      rotation[axis] + (frame?.rotations.get(at ?? 0)?.[axis] ?? 0);
    const [x, rolledY] = spun(point.x, point.y, angle(2));
    const [y, z] = spun(rolledY, point.z, angle(0));
    const [shiftX, shiftY, shiftZ] = translation;
    point = add(turned({ x, y, z }, angle(1)), { x: shiftX, y: shiftY, z: shiftZ });
  }
  return add(point, { x: frame?.sway ?? 0, y: frame?.lift ?? 0, z: 0 });
}

/** The strides at which a foot's height drops under the clip's contact threshold. */
export function footfallsOf(vehicle: Vehicle, clip: Clip): readonly number[] {
  if (clip.take) return clip.take.footfalls;
  const strides = Array.from({ length: STRIDES_SAMPLED }, (_, sample) => sample / STRIDES_SAMPLED);
  return vehicle.feet.flatMap((foot) => {
    const threshold = segmentPosition(vehicle, foot).y + clip.contactHeight;
    const downByFrame = clip.frames.map(
      (frame) => segmentPosition(vehicle, foot, frame).y < threshold,
    );
    const down = strides.map((stride) => downByFrame[Math.floor(frameOfStride(clip, stride))]);
    return strides.filter((_, sample) => down[sample] && !down.at(sample - 1));
  });
}
