// An ammo bin feeds its weapons, can be dumped, and cooks off if it stays too hot.
import { toSeconds, toTicks } from '../../time';
import type { Feed, Signals } from '../chassis';
import type { Unit } from '../unit';
import { readUnit } from './fittings';
import type { SubsystemClass } from './subsystem';

const DUMP_TICKS = toTicks(1.5);

class BinFeed implements Feed {
  constructor(
    private readonly memory: { rounds: number; feedingTicks: number; dumpingTicks: number },
    private readonly unit: Unit,
    private readonly feedTicks: number,
    private readonly signals: Signals,
  ) {}

  get rounds(): number {
    return this.unit.isDestroyed ? 0 : this.memory.rounds;
  }

  get isReady(): boolean {
    return this.rounds > 0 && this.memory.feedingTicks === 0 && this.memory.dumpingTicks === 0;
  }

  take(): void {
    this.spend(1);
    this.memory.feedingTicks = this.feedTicks;
  }

  spend(count: number): void {
    this.memory.rounds -= count;
    this.signals.mustSave = true;
  }
}

export const ammoBin: SubsystemClass = (page, vehicle) => {
  const capacity = page.get('rounds').integer({ min: 1, max: 10_000 });
  const feedTicks = toTicks(page.get('feedSeconds').number({ min: 0 }));
  const fuseTicks = toTicks(page.get('cookOffSeconds').number({ min: 0.1 }));
  const damagePerRound = page.get('cookOffDamage').number({ min: 0 });

  return {
    unit: readUnit(page, vehicle),
    build({ feeds, handling, blows, signals }, unit) {
      const memory = { rounds: capacity, feedingTicks: 0, dumpingTicks: 0, hotTicks: 0 };
      const feed = new BinFeed(memory, unit, feedTicks, signals);
      feeds.push(feed);

      const cookOff = (): void => {
        const amount = memory.rounds * damagePerRound;
        blows.push({
          attacker: null,
          hits: [{ weapon: null, zone: unit.spec.zone, amount, damageType: 'explosive' }],
        });
        feed.spend(memory.rounds);
        unit.wear = 1;
      };

      return {
        memory,
        tick() {
          if (memory.feedingTicks > 0) memory.feedingTicks--;
          if (memory.dumpingTicks > 0 && --memory.dumpingTicks === 0) feed.spend(memory.rounds);
          const isCooking =
            handling.advancedDamage && unit.sink.state === 'failed' && feed.rounds > 0;
          memory.hotTicks = isCooking ? memory.hotTicks + 1 : 0;
          if (memory.hotTicks >= fuseTicks) cookOff();
        },
        commands: { dump: () => feed.rounds > 0 && (memory.dumpingTicks ||= DUMP_TICKS) },
        faults() {
          const faults = memory.hotTicks > 0 ? ['is about to cook off'] : [];
          return feed.rounds === 0 ? [...faults, 'is empty'] : faults;
        },
        attributes: {
          rounds: () => feed.rounds,
          feeding: () => memory.feedingTicks > 0,
          dumping: () => memory.dumpingTicks > 0,
          /** 0 unless it is counting down. */
          cookOffSeconds: () => (memory.hotTicks > 0 ? toSeconds(fuseTicks - memory.hotTicks) : 0),
        },
      };
    },
  };
};
