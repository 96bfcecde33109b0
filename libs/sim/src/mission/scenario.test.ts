import { describe, expect, it } from 'vitest';
import { bearing, DEGREE, distance, groundDistance, rayToward, wrapAngle } from '../maths';
import { missionOf, SHIPPED_CONTENT } from '../testing';
import { loadMission } from './mission';

const eggs = import.meta.glob<string>('../../../../content/eggs/*.egg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

it('loads every sample egg, and there is one for every scenario', () => {
  const flown = Object.values(eggs).map((egg) => loadMission({ egg, content: SHIPPED_CONTENT }));
  const files = Object.keys(SHIPPED_CONTENT).filter((file) => file.endsWith('.scn'));
  expect(new Set(flown.map(({ egg }) => `${egg.scenario}.scn`))).toEqual(new Set(files));
});

it('binds the prompts to every mech', () => {
  const vehicles = Object.keys(SHIPPED_CONTENT).flatMap((file) => /^.*(?=\.mod$)/.exec(file) ?? []);
  const hosts = vehicles.map((vehicle) => ({ vehicle }));
  const { seats } = missionOf(hosts, { scenario: 'training' });
  expect(seats.every(({ prompts }) => prompts.length > 0)).toBe(true);
});

describe('a faulty file', () => {
  it.each([
    ['teams', 'teams.scn', 'teams=red blue', 'teams=red', 'teams: expected the names of two or'],
    ['teams', 'teams.scn', 'death=-100', 'death=100', 'death: expected a number of at most 0'],
    ['laststanding', 'laststanding.scn', 'kill=100', 'death=-1', 'death: expected no costs'],
    ['beacon', 'beacon.scn', '[beacon]', '[beacon]\n[hill]', '[beacon] cannot be in the same'],
    ['beacon', 'beacon.scn', '[beacon]', '[baecon]', '[baecon] takes no points', 1],
    ['training', 'training.scn', '=Myomers.speed', '=Legs.speed', 'warden publishes no Legs.speed'],
    ['training', 'training.scn', 'until=aimed', 'until=dusk', 'unknown until "dusk"'],
    ['teams', 'novice.hcp', 'damage=0.5', 'damage=5', 'damage: expected a number from 0 to 1'],
    ['teams', 'grass.prp', 'Object=bale', 'Object=bail', 'unknown shape "bail"'],
  ])('is refused in %s, with %s changed at %j', (scenario, file, from, to, reason, below = 0) => {
    const text = SHIPPED_CONTENT[file];
    const line = text.slice(0, text.indexOf(from)).split('\n').length + below;
    const content = { ...SHIPPED_CONTENT, [file]: text.replace(from, to) };
    expect(() => missionOf([{}], { scenario }, content)).toThrow(`${file}:${line}: ${reason}`);
  });

  it('is refused when the map has no site for its objective', () => {
    const map = SHIPPED_CONTENT['grass.map'].replace(/\[hill\][^[]*/, '');
    const content = { ...SHIPPED_CONTENT, 'grass.map': map };
    expect(() => missionOf([{}], { scenario: 'kingofthehill' }, content)).toThrow(
      /^kingofthehill.scn:\d+: this needs a \[hill\] page in grass.map/,
    );
  });
});

describe('grass', () => {
  it('has a target in plain view of every drop zone, and only in training', () => {
    const { map, ground, targets } = missionOf([{}], { scenario: 'training' });
    const blind = map.dropZones.filter((zone) => {
      const eye = { ...zone, y: 10 };
      return !targets.some(({ centre, halfWidth }) => {
        const range = distance(eye, centre);
        const isAhead = Math.abs(wrapAngle(bearing(zone, centre) - zone.heading)) < 25 * DEGREE;
        const reach = ground.cast(rayToward(eye, centre), range);
        const isClear = reach < range && reach > range - 2 * halfWidth;
        return range < 170 && isAhead && isClear;
      });
    });
    expect(blind).toEqual([]);
    expect(missionOf([{}]).ground.isOpen(targets[0].centre, 1)).toBe(true);
  });

  it('has dozens of props, and none on a drop zone', () => {
    const { props, dropZones } = missionOf([{}]).map;
    const gaps = props.flatMap(({ position: [x, , z] }) =>
      dropZones.map((zone) => groundDistance(zone, { x, z })),
    );
    expect(props.length).toBeGreaterThan(36);
    expect(Math.min(...gaps)).toBeGreaterThan(20);
  });
});
