import { itemAt, type EggHost } from '@podbay/formats';
import { missionOf, SHIPPED_CONTENT, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { buildLivery, type Livery } from './livery';

function liveryOf(host: Partial<EggHost>): Livery {
  return buildLivery(itemAt(missionOf([host]).seats, 0));
}

function totalOf({ geometry }: Livery, channel: number): number {
  const { array } = geometry.getAttribute('diffuse');
  return [...array].filter((_, index) => index % 4 === channel).reduce((sum, each) => sum + each);
}

describe("a mech's art", () => {
  it.each(SHIPPED_VEHICLES)("takes the pilot's colour, badge and patch on the %s", (vehicle) => {
    const [red, blue] = [liveryOf({ vehicle, color: 'red' }), liveryOf({ vehicle, color: 'blue' })];
    expect(totalOf(red, 0)).toBeGreaterThan(totalOf(red, 2));
    expect(totalOf(blue, 2)).toBeGreaterThan(totalOf(blue, 0));

    const looks = [{}, { badge: 'ring' }, { patch: 'twin' }, { patch: 'plain' }].map((look) =>
      liveryOf({ vehicle, ...look }),
    );
    const vertices = looks.map(({ geometry }) => geometry.getAttribute('position').count);
    expect(new Set(vertices).size).toBe(looks.length);
  });

  it.each(SHIPPED_VEHICLES)('is whole, and much lighter from afar, on the %s', (vehicle) => {
    const { geometry, farVertices } = liveryOf({ vehicle });
    const { array, count } = geometry.getAttribute('normal');
    expect([...array].every(Number.isFinite)).toBe(true);
    expect(count / 3).toBeLessThan(3000);
    expect(farVertices).toBeLessThan(0.7 * count);
  });

  it.each([
    ['warden.skl', 'Object=pelvis', 'Object=hips', 'unknown shape "hips"'],
    [
      'warden.dzm',
      'state=0.5 mech:scorched',
      'state=2 mech:soot',
      'state: expected a damage level',
    ],
    ['warden.dzm', 'state=0 mech:soot', 'state=0 mech:ash', 'mech.mat has no material "ash"'],
    ['warden.dzm', 'lose=jointlshoulder', 'lose=elbow', 'unknown lose "elbow"'],
    ['warden.mod', 'gunJoints=jointlgun', 'gunJoints=cannon', 'unknown gunJoints "cannon"'],
  ])('is refused at load for a fault in %s: %s', (file, sound, faulty, reason) => {
    const text = SHIPPED_CONTENT[file] ?? '';
    const line = text.split('\n').findIndex((each) => each.startsWith(sound)) + 1;
    const content = { ...SHIPPED_CONTENT, [file]: text.replace(sound, faulty) };
    expect(() => missionOf([{}], {}, content)).toThrow(`${file}:${line}: ${reason}`);
  });
});
