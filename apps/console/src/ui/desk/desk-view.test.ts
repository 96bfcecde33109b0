// How the desk sorts missions into bays, and what it makes of the stations.
import type { Desk, MissionHost, MissionState, MissionView, Station } from '@podbay/formats';
import { expect, it } from 'vitest';
import { desk, station } from '../test-venue';
import {
  bayViews,
  helpCalls,
  isUnused,
  mutedStations,
  offlineStations,
  sparePods,
} from './desk-view';

function mission(
  id: number,
  state: MissionState,
  bayIds: number[],
  ...hosts: MissionHost[]
): MissionView {
  return { id, state, bayIds, hosts } as MissionView;
}

function seated({ id, name }: Station, callsign: string, removed = false): MissionHost {
  return { station: { id, name }, callsign, removed } as MissionHost;
}

function withMissions(...missions: MissionView[]): Desk {
  return { ...desk, missions };
}

it('gives each bay the group in it, the next and the last', () => {
  const busy = withMissions(
    mission(7, 'running', [1]),
    mission(9, 'scheduled', [1]),
    mission(8, 'scheduled', [1]),
  );
  const views = bayViews({ ...busy, results: [mission(6, 'finished', [2])] });
  expect(views).toMatchObject([
    { loaded: { id: 7 }, bays: [{ next: { mission: { id: 9 } }, last: undefined }] },
    { loaded: undefined, bays: [{ next: undefined, last: { mission: { id: 6 } } }] },
  ]);
});

it('shows a joined mission once, across its bays, and each of them its own next group', () => {
  const views = bayViews(withMissions(mission(7, 'ready', [2, 1]), mission(8, 'scheduled', [2])));
  expect(views).toMatchObject([
    {
      title: 'Bay 1 + Bay 2',
      loaded: { id: 7 },
      bays: [{ next: undefined }, { next: { mission: { id: 8 }, shownIn: undefined } }],
    },
  ]);
});

it('shows a joined result in the first bay that has not flown since', () => {
  const joined = mission(5, 'finished', [1, 2]);
  const shownIn = (...results: MissionView[]): (string | undefined)[] =>
    bayViews({ ...desk, results }).map(({ bays }) => bays[0]?.last?.shownIn?.name);
  expect(shownIn(joined)).toEqual([undefined, 'Bay 1']);
  expect(shownIn(mission(6, 'finished', [1]), joined)).toEqual([undefined, undefined]);
});

it('shows the trial bay only while it has a mission', () => {
  const titles = (shown: Desk): string[] => bayViews(shown).map(({ title }) => title);
  expect(titles(desk)).not.toContain('Try it');
  expect(titles(withMissions(mission(1, 'loading', [3])))).toContain('Try it');
});

it('offers as spare only working pods that no mission has, its own bay’s first', () => {
  const [flying, vacated, away] = [station(1, 'pod'), station(2, 'pod'), station(3, 'pod')];
  const stations = [
    flying,
    vacated,
    away,
    station(4, 'pod', 2),
    station(5, 'camera', 2),
    station(6, 'pod', 2, false),
    { ...station(7, 'pod', 2), outOfService: 'Broken seat' },
  ];
  const other = mission(1, 'running', [1], seated(flying, 'Max'), seated(vacated, 'Ox', true));
  const spare = sparePods({ ...withMissions(other), stations }, { bayIds: [2] });
  expect(spare.map(({ id }) => id)).toEqual([4, 2, 3]);
});

it('lists calls for help with their callsigns, the longest wait first', () => {
  const flying = { ...station(1, 'pod'), helpCalledAt: '2030-01-05T10:02:00.000Z' };
  const idle = { ...station(2, 'pod'), helpCalledAt: '2030-01-05T10:01:00.000Z' };
  const busy = withMissions(mission(1, 'running', [1], seated(flying, 'Max')));
  expect(helpCalls({ ...busy, stations: [flying, idle, station(3, 'pod')] })).toMatchObject([
    { station: idle, callsign: null },
    { station: flying, callsign: 'Max' },
  ]);
});

it('does not count a trial’s stations as the venue’s', () => {
  const [own, trial] = [station(1, 'pod', 1, false), station(5, 'pod', 3, false)];
  expect(offlineStations({ ...desk, stations: [own, trial] })).toEqual([own]);
  expect(isUnused({ ...desk, stations: [trial] })).toBe(true);
});

it('raises no alarm over a station that is out of service', () => {
  const stations = [{ ...station(1, 'pod', 1, false), outOfService: 'Broken seat' }];
  expect(offlineStations({ ...desk, stations })).toEqual([]);
});

it('lists the stations whose sound is blocked, and not those that have none', () => {
  const [silent, blocked] = [station(1, 'pod'), station(2, 'camera')];
  blocked.health.audio = 'blocked';
  expect(mutedStations({ ...desk, stations: [silent, blocked] })).toEqual([blocked]);
});
