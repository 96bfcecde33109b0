// When and where a seat's limbs came off. A condition says only that a zone has gone, and a hit on
// a stump reads the same as the one that made it, so each break is noted as it is seen. Its flight
// then follows from mission time. One that a seek skips leaves a stump, and no limb on the ground.
import { itemAt, type Packet } from '@podbay/formats';
import { toSeconds, toTicks, type Ground, type Pose } from '@podbay/sim';
import { WRECK_SECONDS } from '../effects/death';
import { throwLimb, type Limb, type Throw } from './limbs';

/** Frames further apart than this are either side of a seek. */
const WATCHING_TICKS = toTicks(1);
const THROW_METRES = 9;

type Condition = Pick<Packet<'condition'>, 'tick' | 'life' | 'zones'>;

export interface Breakage {
  tick: number;
  life: number;
  flight: Throw;
}

export class Breakages {
  private readonly seen = new Map<Limb, Breakage[]>();
  private before: Condition | undefined;
  private beforeTick = -Infinity;

  constructor(private readonly limbs: readonly Limb[]) {}

  /** To be called for every frame. A mech that has not been hit has no condition. */
  watch(condition: Condition | undefined, pose: Pose, tick: number, ground: Ground): void {
    const { before, beforeTick } = this;
    this.before = condition;
    this.beforeTick = tick;
    if (!condition || condition === before) return;
    if (tick < beforeTick || tick - beforeTick > WATCHING_TICKS) return;

    for (const limb of this.limbs) {
      const wasLost = before?.life === condition.life && isLost(limb, before.zones);
      if (!wasLost && isLost(limb, condition.zones)) this.note(limb, condition, pose, ground);
    }
  }

  /** Of this life, if the limb is still in the air or on the ground. */
  of(limb: Limb, life: number, tick: number): Breakage | undefined {
    const breakage = this.seen.get(limb)?.find((each) => each.life === life);
    return breakage && toSeconds(tick - breakage.tick) < WRECK_SECONDS ? breakage : undefined;
  }

  private note(limb: Limb, { tick, life }: Condition, pose: Pose, ground: Ground): void {
    if (this.of(limb, life, tick)) return;
    const torso = { ...pose, heading: pose.heading + pose.twist };
    const flight = throwLimb(limb, torso, { ground, metres: THROW_METRES, seed: tick });
    this.seen.set(limb, [...(this.seen.get(limb) ?? []), { tick, life, flight }]);
  }
}

export function isLost({ zone }: Limb, zones: readonly number[]): boolean {
  return zone !== null && itemAt(zones, zone) >= 1;
}
