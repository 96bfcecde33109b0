// `.ani`: a clip of joint rotations, with the root's movement at each key frame.
import type { NotationReader, Vec3 } from '../notation/reader';
import type { Skeleton } from './skeleton';

export interface KeyFrame {
  /** Radians about X, Y and Z, added to the rest pose, by the joint's place in the skeleton. */
  rotations: ReadonlyMap<number, Vec3>;
  /** How far the root is from its rest position: sideways, and up. */
  sway: number;
  lift: number;
  /** Forward, in metres a second. */
  speed: number;
}

export interface Clip {
  framesPerSecond: number;
  /** A foot is down when it is less than this many metres above where it rests. */
  contactHeight: number;
  frames: readonly KeyFrame[];
  /** On a skinned mech, whose key frames move only its stand-in. */
  take?: Take;
}

/** How one of a model's own clips is played for a gait. */
export interface Take {
  /** Its place among the model's clips, or null for the model at rest. */
  clip: number | null;
  /** The share of that clip at which this starts, and the way that it goes from there. */
  start: number;
  direction: -1 | 0 | 1;
  /** The rest of the blend is the mech as it stands. */
  weight: number;
  /** How far that clip moves the whole model, in the mech's frame. It is taken out again. */
  travel: Vec3;
  /** The key frames tilt the model too. */
  isTilted: boolean;
  /** The strides at which the left foot comes down, and then the right. */
  footfalls: readonly number[];
}

const DEFAULT_CONTACT_HEIGHT = 0.15;

export function readClip(file: NotationReader, skeleton: Skeleton, skeletonFile: string): Clip {
  const header = file.get('HEADER');
  header.get('skeletonfile').choice([skeletonFile]);
  const length = header.get('framecount').integer({ min: 1, max: 10_000 });
  const root = file.get('RootTranslation');

  const frames = Array.from({ length }, (_, index): KeyFrame => {
    const [sway, lift, speed] = root.get(`frame${index}`).vector();
    const joints = file.get(`frame${index}`).all();
    const rotations = new Map(
      joints.map((joint) => [joint.indexIn(skeleton, joint.key.toLowerCase()), joint.vector()]),
    );
    return { rotations, sway, lift, speed };
  });
  const contactHeight = header.optional('contactheight')?.positive() ?? DEFAULT_CONTACT_HEIGHT;
  return { framesPerSecond: header.get('framerate').positive(), contactHeight, frames };
}

/** The forward speed at which the clip plays at its own frame rate. */
export function clipSpeed({ frames }: Clip): number {
  return frames.reduce((sum, { speed }) => sum + speed, 0) / frames.length;
}

export function clipSeconds({ frames, framesPerSecond }: Clip): number {
  return frames.length / framesPerSecond;
}
