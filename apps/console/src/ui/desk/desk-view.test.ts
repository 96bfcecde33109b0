// What the desk shows of the bays and stations that the console keeps for itself.
import type { Desk, MissionView } from '@podbay/formats';
import { expect, it } from 'vitest';
import { desk, station } from '../test-venue';
import { bayViews, isUnused, mutedStations, offlineStations } from './desk-view';

function withMissions(...missions: Pick<MissionView, 'id' | 'bayId' | 'state'>[]): Desk {
  return { ...desk, missions: missions as MissionView[] };
}

it('gives each bay its loaded mission and the first that is queued for it', () => {
  const busy = withMissions(
    { id: 7, bayId: 1, state: 'running' },
    { id: 9, bayId: 1, state: 'scheduled' },
    { id: 8, bayId: 1, state: 'scheduled' },
  );
  expect(bayViews(busy).map(({ loaded, next }) => [loaded?.id, next?.id])).toEqual([
    [7, 9],
    [undefined, undefined],
  ]);
});

it('shows the trial bay only while it has a mission', () => {
  const names = (shown: Desk): string[] => bayViews(shown).map(({ bay }) => bay.name);
  expect(names(desk)).not.toContain('Try it');
  expect(names(withMissions({ id: 1, bayId: 3, state: 'loading' }))).toContain('Try it');
});

it('does not count a trial’s stations as the venue’s', () => {
  const [own, trial] = [station(1, 'pod', 1, false), station(5, 'pod', 3, false)];
  expect(offlineStations({ ...desk, stations: [own, trial] })).toEqual([own]);
  expect(isUnused({ ...desk, stations: [trial] })).toBe(true);
});

it('lists the stations whose sound is blocked, and not those that have none', () => {
  const [silent, blocked] = [station(1, 'pod'), station(2, 'camera')];
  blocked.health.audio = 'blocked';
  expect(mutedStations({ ...desk, stations: [silent, blocked] })).toEqual([blocked]);
});
