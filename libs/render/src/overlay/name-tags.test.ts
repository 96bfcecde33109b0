import { DEGREE } from '@podbay/sim';
import { stand, worldOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { nameTagsAt } from './name-tags';

it('tags a distant mech once a zoom brings it near, and never the followed one', () => {
  const world = worldOf([{ name: 'Near' }, { name: 'Far' }]);
  stand(world, 0, { z: 200 });
  stand(world, 1, { z: -300 });
  const tagged = (degrees: number, goal: number | null): string[] => {
    const lens = { eye: { x: 0, y: 20, z: 300 }, fieldOfView: degrees * DEGREE };
    return nameTagsAt(world, 0, lens, goal).map(({ callsign }) => callsign);
  };
  expect(tagged(40, null)).toEqual(['Near']);
  expect(tagged(10, null)).toEqual(['Near', 'Far']);
  expect(tagged(10, 0)).toEqual(['Far']);
});
