// Where every mech really was, tick by tick, as its master had it.
import { lerp, wrapAngle, type Master, type Pose } from '@podbay/sim';

/** What is compared between a mech and a picture of it. */
export type Placing = Pick<Pose, 'x' | 'y' | 'z' | 'heading' | 'twist' | 'elevation'>;

export class Truth {
  private readonly poses: ((Pose & { life: number }) | undefined)[][];

  constructor(readonly seats: number) {
    this.poses = Array.from({ length: seats }, () => []);
  }

  note({ seat, mech }: Master, tick: number): void {
    const poses = this.poses[seat];
    if (poses) poses[tick] = mech ? { ...mech.chassis.body, life: mech.chassis.life } : undefined;
  }

  /** Undefined while the seat has no mech. */
  at(seat: number, tick: number): (Pose & { life: number }) | undefined {
    return this.poses[seat]?.[tick];
  }

  /** A mech moves evenly from one tick to the next. */
  between(seat: number, life: number, tick: number): Placing | undefined {
    const whole = Math.floor(tick);
    const [from, to] = [this.at(seat, whole), this.at(seat, whole + 1)];
    return from?.life === life && to?.life === life ? blend(from, to, tick - whole) : undefined;
  }
}

/** A share above 1 goes on past `to`. */
export function blend(from: Placing, to: Placing, share: number): Placing {
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    z: lerp(from.z, to.z, share),
    heading: from.heading + wrapAngle(to.heading - from.heading) * share,
    twist: lerp(from.twist, to.twist, share),
    elevation: lerp(from.elevation, to.elevation, share),
  };
}
