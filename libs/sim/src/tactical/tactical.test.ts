import { itemAt } from '@podbay/formats';
import { expect, it } from 'vitest';
import { StagedMission } from '../director/testing';
import { HANDS_OFF } from '../mech/controls';
import { groundDistance } from '../maths';
import { TestFlight } from '../room/testing';
import { toTicks } from '../time';
import { chartOf, trailsOf, type Chart } from './chart';
import { HEAT_CELLS, heatOf, type HeatQuery } from './heat';

it('lays a trail along the way that a mech went, and no further than it has got', async () => {
  const flight = new TestFlight([{}], { length: 6 }, { ...HANDS_OFF, throttle: 1 });
  flight.run(8);
  const playback = await flight.playback();
  const { fixes } = itemAt(trailsOf(chartOf(playback.batches()), toTicks(1), toTicks(5)), 0);
  expect(fixes.length).toBeGreaterThanOrEqual(3);
  expect(groundDistance(itemAt(fixes, 0), itemAt(fixes, 2))).toBeGreaterThan(10);
  for (const fix of fixes) {
    playback.seek(fix.tick);
    expect(groundDistance(fix, itemAt(playback.world.mechsAt(fix.tick), 0).pose)).toBeLessThan(1);
    expect(fix.tick).toBeLessThanOrEqual(toTicks(5));
  }
});

it('marks a wreck, and starts a new track at the next drop', () => {
  const staged = new StagedMission(2);
  staged.kill(10, 0, 1);
  staged.drop(15, 1, { x: -50, z: 0 });
  const { tracks, falls } = chartOf(staged.frames);
  expect(falls).toEqual([{ tick: toTicks(10), x: 100, z: 2000, seat: 1, killer: 0 }]);
  expect(tracks.filter(({ seat }) => seat === 1).map(({ fixes }) => fixes.length)).toEqual([2, 1]);
});

const stay = (seat: number, x: number, z: number, seconds: number[]) => ({
  seat,
  life: 1,
  fixes: seconds.map((each) => ({ tick: toTicks(each), x, z })),
});
const CHART: Chart = {
  tracks: [stay(0, -30, 10, [0, 1]), stay(1, 40, -20, [5, 6, 7, 8])],
  falls: [],
  wounds: [{ tick: toTicks(6), x: 5, z: 50, amount: 3 }],
};

/** A cell is a metre wide. */
function hottest(query: Partial<HeatQuery>) {
  const extent = HEAT_CELLS / 2;
  const cell = heatOf(CHART, { kind: 'traffic', seat: 0, tick: 600, extent, ...query }).indexOf(1);
  return cell < 0 ? null : [(cell % HEAT_CELLS) - extent, Math.floor(cell / HEAT_CELLS) - extent];
}

it.each<[string, Partial<HeatQuery>, number[] | null]>([
  ['where mechs have stayed longest', {}, [40, -20]],
  ['by what has happened so far', { tick: toTicks(4) }, [-30, 10]],
  ['where one pilot has been', { kind: 'pilot' }, [-30, 10]],
  ['where hits have landed', { kind: 'damage' }, [5, 50]],
  ['nowhere before the first hit', { kind: 'damage', tick: toTicks(5) }, null],
])('is hottest %s', (_, query, spot) => expect(hottest(query)).toEqual(spot));
