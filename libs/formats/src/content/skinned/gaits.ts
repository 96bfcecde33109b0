// Maps a model's clips to our gaits, and makes up from them each gait that it has no clip for.
import { TREAD_SAMPLES, type Tread } from '../../assets/model/rig-facts';
import { itemAt } from '../../invariant';
import type { NotationReader, Value, Vec3 } from '../../notation/reader';
import type { Clip, KeyFrame, Take } from '../clip';
import type { ClipName, Drive, Vehicle } from '../vehicle';
import { Armature } from './armature';
import { middleOf, type Stance } from './stance';

/** A dead mech then blows apart. */
const MAX_FALL_SECONDS = 1.4;
/** A motion packet has room for no more, and reckons badly with much less. */
const LOOPS_A_SECOND = { least: 0.05, most: 8 };
/** For a turn on the spot, this share of the walk is blended into the stand. */
const SHUFFLE_SHARE = 0.4;
const LIMP_ROLL = 0.07;
const TOPPLED = { pitch: 1.45, liftInHeights: 0.1 };
/** Its feet slip by this share of how far it pitches, so that its wreck lies in the fire. */
const FALL_SLIP_SHARE = 0.7;
const MAX_LEG_SWING = 0.35;

const STEPS = Array.from({ length: TREAD_SAMPLES }, (_, step) => step);
const UNMOVED: KeyFrame = { rotations: new Map(), sway: 0, lift: 0, speed: 0 };
const AS_IT_IS = { start: 0, direction: 1, weight: 1, travel: [0, 0, 0], isTilted: false } as const;

export class Gaits {
  constructor(
    private readonly file: NotationReader,
    private readonly stance: Stance,
    private readonly armature: Armature,
    private readonly drive: Drive,
  ) {}

  read(): Vehicle['clips'] {
    const { drive } = this;
    const named = (gait: ClipName): Value | undefined => this.file.get('clips').optional(gait);
    const walk = this.file.get('clips').get('walk');
    const [turn, left, right] = [named('turn'), named('limpLeft'), named('limpRight')];
    const walking = this.moving(walk, drive.walkSpeed);
    const limping = this.moving(walk, drive.limpSpeed);
    return {
      stand: this.onTheSpot(this.stance.clip),
      walk: walking,
      run: this.moving(named('run') ?? walk, drive.runSpeed),
      reverse: this.moving(named('reverse') ?? walk, -drive.reverseSpeed),
      turn: turn ? this.onTheSpot(this.stance.findClip(turn)) : shuffleOf(walking),
      limpLeft: left ? this.moving(left, drive.limpSpeed) : limpOf(limping, 'left'),
      limpRight: right ? this.moving(right, drive.limpSpeed) : limpOf(limping, 'right'),
      fall: this.falling(named('fall')),
    };
  }

  private onTheSpot(clip: number | null): Clip & { take: Take } {
    const seconds = clip === null ? 1 : itemAt(this.stance.card.facts.clips, clip).seconds;
    const rate = Math.min(Math.max(1 / seconds, LOOPS_A_SECOND.least), LOOPS_A_SECOND.most / 2);
    const tread = clip === null ? null : itemAt(this.stance.rig.clips, clip);
    const landings = tread ? this.landingsOf(tread, STEPS).flat() : [];
    const footfalls = landings.map((step) => step / TREAD_SAMPLES);
    const travel = this.stance.metresOf(tread?.travel ?? [0, 0]).toArray();
    return {
      framesPerSecond: TREAD_SAMPLES * rate,
      contactHeight: 0,
      frames: STEPS.map(() => UNMOVED),
      take: { ...AS_IT_IS, clip, travel, footfalls },
    };
  }

  /** It starts as the left foot lands, so that a walk blends into a run. */
  private moving(value: Value, speed: number): Clip & { take: Take } {
    const clip = this.stance.findClip(value);
    const tread = itemAt(this.stance.rig.clips, clip);
    const given = this.file.optional('strides')?.optional(value.key)?.positive();
    const forward = given ?? -this.stance.metresOf(tread.stride).z;
    this.checkStride(value, forward);
    const direction = forward * speed < 0 ? -1 : 1;
    const stepsFrom = (first: number): number[] =>
      STEPS.map((step) => (first + direction * step + TREAD_SAMPLES) % TREAD_SAMPLES);
    const start = itemAt(stepsFrom(0), this.landingsOf(tread, stepsFrom(0))[0]?.[0] ?? 0);

    // Backward, the ground between two steps is the later one's.
    const paces = stepsFrom(Math.min(start, start + direction) + TREAD_SAMPLES).map((step) =>
      given ? 1 : itemAt(tread.paces, step),
    );
    const shareBefore = (step: number): number => sumOf(paces.slice(0, step)) / sumOf(paces);
    const metres = Math.abs(forward);
    return {
      framesPerSecond: (TREAD_SAMPLES * Math.abs(speed)) / metres,
      contactHeight: 0,
      frames: paces.map((pace, step) => ({
        ...UNMOVED,
        rotations: this.legsAt(shareBefore(step), Math.sign(speed) * metres),
        speed: (speed * pace * TREAD_SAMPLES) / sumOf(paces),
      })),
      take: {
        ...AS_IT_IS,
        clip,
        start: start / TREAD_SAMPLES,
        direction,
        travel: this.stance.metresOf(tread.travel).toArray(),
        footfalls: this.landingsOf(tread, stepsFrom(start)).flat().map(shareBefore),
      },
    };
  }

  private checkStride(value: Value, forward: number): void {
    const gait = value.key.toLowerCase();
    const least = this.drive.topSpeed / LOOPS_A_SECOND.most;
    if (Math.abs(forward) < least) {
      const remedy = `check facing, or give [strides] a ${gait}`;
      throw value.expected(`a clip whose feet cover ${least.toFixed(1)} m or more (${remedy})`);
    }
    if (forward < 0 && gait !== 'reverse') {
      throw value.expected('a clip that goes forward (check facing)');
    }
  }

  /** For the left side and then the right: the places among those steps at which a foot lands. */
  private landingsOf({ feet }: Tread, steps: readonly number[]): number[][] {
    return [true, false].map((isLeft) => {
      const own = feet.filter(
        ({ node }) => middleOf(itemAt(this.stance.bones, node)).x < 0 === isLeft,
      );
      const isDown = steps.map((step) => own.some(({ down }) => down[step] === '1'));
      // A foot that rolls may clear the ground for a step or two.
      const wasUp = (place: number): boolean => [1, 2, 3].every((ago) => !isDown.at(place - ago));
      return STEPS.filter((place) => isDown[place] && wasUp(place));
    });
  }

  /** The stand-in's legs swing like pendulums. */
  private legsAt(stride: number, metres: number): Map<number, Vec3> {
    return new Map(
      this.armature.legs.map((leg, side) => {
        const swing = Math.min(Math.abs(metres) / 4 / leg.metres, MAX_LEG_SWING);
        const pitch = Math.sign(metres) * swing * Math.cos(Math.PI * (2 * stride + side));
        return [leg.joint, [pitch, 0, 0]];
      }),
    );
  }

  /** With no clip for it, and as a stand-in, it topples onto its back. */
  private falling(value: Value | undefined): Clip {
    const standing = this.onTheSpot(value ? this.stance.findClip(value) : this.stance.clip);
    const frames = STEPS.map((step): KeyFrame => {
      const fallen = (step / (TREAD_SAMPLES - 1)) ** 2;
      const lift = fallen * TOPPLED.liftInHeights * this.stance.height;
      return {
        ...UNMOVED,
        lift,
        rotations: new Map([[Armature.ROOT, [fallen * TOPPLED.pitch, 0, 0]]]),
      };
    });
    const [x, , z] = standing.take.travel;
    const slowest = TREAD_SAMPLES / MAX_FALL_SECONDS;
    const take = { ...AS_IT_IS, clip: standing.take.clip, footfalls: [] };
    return {
      ...standing,
      frames,
      framesPerSecond: value ? Math.max(standing.framesPerSecond, slowest) : slowest,
      take: value
        ? { ...take, travel: [FALL_SLIP_SHARE * x, 0, FALL_SLIP_SHARE * z] }
        : { ...take, direction: 0, isTilted: true },
    };
  }
}

function shuffleOf(walk: Clip & { take: Take }): Clip {
  const shrunk = ([joint, [pitch]]: [number, Vec3]): [number, Vec3] => [
    joint,
    [SHUFFLE_SHARE * pitch, 0, 0],
  ];
  return {
    ...walk,
    framesPerSecond: TREAD_SAMPLES,
    frames: walk.frames.map(({ rotations }) => ({
      ...UNMOVED,
      rotations: new Map([...rotations].map(shrunk)),
    })),
    take: { ...walk.take, weight: SHUFFLE_SHARE },
  };
}

/** It lurches toward the hurt leg while that one bears its weight. */
function limpOf(walk: Clip & { take: Take }, side: 'left' | 'right'): Clip {
  const sign = side === 'left' ? 1 : -1;
  const frames = walk.frames.map((frame, step): KeyFrame => {
    const lurch = Math.max(0, sign * Math.sin((2 * Math.PI * step) / TREAD_SAMPLES));
    const roll: Vec3 = [0, 0, sign * LIMP_ROLL * (0.3 + lurch)];
    return { ...frame, rotations: new Map([...frame.rotations, [Armature.ROOT, roll]]) };
  });
  return { ...walk, frames, take: { ...walk.take, isTilted: true } };
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
