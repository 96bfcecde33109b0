import { expect, it } from 'vitest';
import { makesSense } from '../world/sense';
import { provingGround } from './testing';

it('tells once of an arm coming off, and the kill says what was gone and how the mech faced', () => {
  const { run, mech, said, world } = provingGround([{ x: 40, heading: 1 }, { z: -900 }]);
  const { art, zones } = mech().chassis.blueprint;
  const zone = art.damage.findIndex(({ lostJoints }) => lostJoints.length > 0);
  const strike = (): void => {
    const hit = { weapon: 0, zone, amount: 2, damageType: 'laser' } as const;
    mech().chassis.blows.push({ attacker: 1, hits: [hit] });
    run(1 / 60);
  };
  while (mech().chassis.zones[zone] < 1) strike();
  strike();
  expect(said('severed')).toMatchObject([{ seat: 0, life: 1, zone, x: 40 }]);
  const [severed] = said('severed');
  expect(world.snapshot(29 * 60)).toContain(severed);
  expect(makesSense({ ...severed, zone: zones.length }, world.mission)).toBe(false);

  run(5, { panic: true });
  const kill = world.events.find((event) => event.kind === 'kill');
  expect(kill?.lost).toContain(zone);
  expect(kill?.heading).toBeCloseTo(1);
});
