import { MAX_PILOTS } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { Chart } from '../bots/chart';
import { LINE_KINDS, traceMap } from '../ground/tracing';
import { groundDistance } from '../maths';
import { openingDrops } from '../referee/drop-zones';
import { missionOf, SHIPPED_MAPS } from '../testing';

const FIRST_EIGHT = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const closestOf = (spots) =>
  Math.min(...spots.flatMap((a, index) => spots.slice(0, index).map((b) => groundDistance(a, b))));

it('ships eight maps, with the names that eggs rely on', () => {
  expect(SHIPPED_MAPS).toHaveLength(8);
  expect(SHIPPED_MAPS).toEqual(expect.arrayContaining(['grass', 'cavern', 'arena1']));
});

describe.each(SHIPPED_MAPS)('%s', (name) => {
  // The widest mech, and with the targets standing.
  const pilots = Array(MAX_PILOTS).fill({ vehicle: 'bastille' });
  const mission = missionOf(pilots, { map: name, scenario: 'destruction' });
  const { map, ground } = mission;
  const { body } = mission.seats[0].blueprint;
  const landings = map.dropZones.map((zone) => ({ ...zone, y: ground.floorAt(zone) }));

  it('has sixteen clear drop zones, props and targets', () => {
    expect(landings.length).toBeGreaterThanOrEqual(16);
    expect(landings.map((zone) => zone.name)).toEqual(expect.arrayContaining(FIRST_EIGHT));
    expect(landings.filter((zone) => ground.intrusion(zone, body) > 0)).toEqual([]);
    expect(closestOf(landings)).toBeGreaterThan(25);
    expect(map.props.length).toBeGreaterThan(20);
    expect(map.targets.length).toBeGreaterThan(2);
  });

  it('has a way from every drop zone to the hill and to the beacon', () => {
    const chart = new Chart(ground, body);
    for (const site of [map.hill, map.beacon]) {
      const stranded = landings.filter((zone) => {
        const end = chart.route(zone, site).at(-1) ?? zone;
        return (
          groundDistance(end, site) > site.radius || Math.abs(end.y - ground.floorAt(site)) > 5
        );
      });
      expect(stranded).toEqual([]);
    }
  });

  it('drops as many pilots as an egg can hold apart, and clear of solids', () => {
    const drops = openingDrops(mission);
    expect(closestOf(drops)).toBeGreaterThanOrEqual(25);
    expect(drops.filter((drop) => ground.intrusion(drop, body) > 0)).toEqual([]);
  });

  it('has radar lines that match its solids, or else needs scripts/trace-maps.ts', () => {
    const traced = traceMap(map);
    expect(map.lineMap.flatMap(({ lines }) => lines)).toEqual(
      LINE_KINDS.flatMap((kind) => traced[kind]),
    );
  });
});
