import { itemAt, type EggHost } from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { brightnessOf } from '../shading/color';
import { liveryOf, type Livery } from './livery';

function liveriesOf(hosts: Partial<EggHost>[], scenario = 'freeforall'): Livery[] {
  const { seats } = missionOf(hosts, { scenario });
  return seats.map(liveryOf);
}

describe('a livery', () => {
  it("takes the pilot's colour, with trim that stands out against it", () => {
    const [red, white] = liveriesOf([{ color: 'red' }, { color: 'white' }]) as [Livery, Livery];
    expect(red.color.r).toBeGreaterThan(2 * red.color.b);
    expect(red.band).toEqual(red.color);
    expect(brightnessOf(red.contrast)).toBeGreaterThan(0.8);
    expect(brightnessOf(white.contrast)).toBeLessThan(0.3);
  });

  it('picks out each badge and patch', () => {
    const liveries = liveriesOf([{}, { badge: 'ring' }, { patch: 'twin' }, { patch: 'plain' }]);
    expect(new Set(liveries.map(({ insignia }) => insignia.toArray().join())).size).toBe(4);
  });

  it.each([
    ['red', 'blue'],
    ['wolves', 'owls'],
  ])('bands the teams %s and %s in their own colours, whatever their paint', (ours, theirs) => {
    const hosts = [
      { team: ours, color: 'green' },
      { team: theirs, color: 'green' },
      { team: ours },
    ];
    const [green, enemy, plain] = [0, 1, 2].map((seat) => itemAt(liveriesOf(hosts, 'teams'), seat));
    expect(green?.band).toEqual(plain?.color);
    expect(green?.contrast).toEqual(plain?.color);
    expect(green?.band).not.toEqual(enemy?.band);
  });
});
