// What the Worker tells its page of a mech's hundreds of attributes: only news, and not every tick.
import type { AttributeValue, Mech } from '@podbay/sim';

/** These move the view, which would judder without them. */
const EVERY_TICK = ['Gyro.eyePitch', 'Gyro.bodyLift'];
const TICKS_PER_SWEEP = 4;
/** A number is news once it has changed in this many significant figures. */
const FIGURES = 4;

type Source = Pick<Mech, 'read' | 'readAll'>;

export class Readings {
  private told = new Map<string, AttributeValue>();
  private mech: Source | null = null;
  private ticks = 0;

  /** Call it once a tick. The first news of each mech is everything. */
  newsOf(mech: Source): Record<string, AttributeValue> {
    if (mech !== this.mech) [this.mech, this.told, this.ticks] = [mech, new Map(), 0];
    const news: Record<string, AttributeValue> = {};
    if (this.ticks++ % TICKS_PER_SWEEP === 0) {
      for (const [name, exact] of Object.entries(mech.readAll())) {
        const value = typeof exact === 'number' ? rounded(exact) : exact;
        if (this.told.get(name) === value) continue;
        this.told.set(name, value);
        news[name] = value;
      }
    }
    for (const name of EVERY_TICK) news[name] = mech.read(name);
    return news;
  }
}

function rounded(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(FIGURES));
}
