// An ammo bin feeds its weapons, can be dumped, and cooks off if it stays too hot.
import { toSeconds, toTicks } from '../../time';
import { readUnit } from './fittings';
import type { SubsystemClass } from './subsystem';

const DUMP_TICKS = toTicks(1.5);

export const ammoBin: SubsystemClass = (page, vehicle) => {
  const capacity = page.get('rounds').integer({ min: 1, max: 10_000 });
  const feedTicks = toTicks(page.get('feedSeconds').number({ min: 0 }));
  const fuseTicks = toTicks(page.get('cookOffSeconds').number({ min: 0.1 }));
  const damagePerRound = page.get('cookOffDamage').number({ min: 0 });

  return {
    unit: readUnit(page, vehicle),
    build({ feeds, handling, blows, signals }, unit) {
      const memory = { rounds: capacity, feedingTicks: 0, dumpingTicks: 0, hotTicks: 0 };
      const rounds = (): number => (unit.isDestroyed ? 0 : memory.rounds);
      const spend = (count: number): void => {
        memory.rounds -= count;
        signals.mustSave = true;
      };
      feeds.push({
        get rounds() {
          return rounds();
        },
        get isReady() {
          return rounds() > 0 && memory.feedingTicks === 0 && memory.dumpingTicks === 0;
        },
        take() {
          spend(1);
          memory.feedingTicks = feedTicks;
        },
      });

      const cookOff = (): void => {
        const amount = memory.rounds * damagePerRound;
        blows.push({
          attacker: null,
          hits: [{ weapon: null, zone: unit.spec.zone, amount, damageType: 'explosive' }],
        });
        spend(memory.rounds);
        unit.wear = 1;
      };

      return {
        memory,
        tick() {
          if (memory.feedingTicks > 0) memory.feedingTicks--;
          if (memory.dumpingTicks > 0 && --memory.dumpingTicks === 0) spend(memory.rounds);
          const isCooking = handling.advancedDamage && unit.sink.state === 'failed' && rounds() > 0;
          memory.hotTicks = isCooking ? memory.hotTicks + 1 : 0;
          if (memory.hotTicks >= fuseTicks) cookOff();
        },
        commands: { dump: () => rounds() > 0 && (memory.dumpingTicks ||= DUMP_TICKS) },
        faults: () => [
          ...(memory.hotTicks > 0 ? ['is about to cook off'] : []),
          ...(rounds() === 0 ? ['is empty'] : []),
        ],
        attributes: {
          rounds,
          feeding: () => memory.feedingTicks > 0,
          dumping: () => memory.dumpingTicks > 0,
          /** 0 unless it is counting down. */
          cookOffSeconds: () => (memory.hotTicks > 0 ? toSeconds(fuseTicks - memory.hotTicks) : 0),
        },
      };
    },
  };
};
