import { MAX_LENGTH_SECONDS, type EggHost } from '@podbay/formats';
import { loadMission } from '@podbay/sim';
import { eggOf, missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { planEgg, planPractice } from './plans';

const open = (text: string, address = '192.0.2.99') =>
  planEgg({ name: 'mine.egg', text }, SHIPPED_CONTENT, { address, seed: 7 });

it('practises alone in the mech, paint and level that the mission gives the pilot', () => {
  const hosts: Partial<EggHost>[] = [{ bot: 'expert' }, { name: 'Wraith', experience: 'veteran' }];
  const mission = missionOf(hosts, { scenario: 'teams', time: 'night', weather: 'fog', lives: 1 });
  const plan = planPractice({ mission, seat: 1 }, SHIPPED_CONTENT);

  // As the Worker reads it.
  const { egg, seats, targets } = loadMission(plan.mission.files);
  expect(egg).toMatchObject({ scenario: 'training', map: 'grass', time: 'night', weather: 'fog' });
  expect([egg.length, egg.lives]).toEqual([MAX_LENGTH_SECONDS, undefined]);
  const { color } = mission.seats[1];
  expect(seats).toMatchObject([{ callsign: 'Wraith', experience: 'veteran', color, bot: null }]);
  expect(targets).not.toEqual([]);
});

it('borrows another map for practice when the mission’s has no targets', () => {
  const mission = missionOf([{}]);
  const bare = { ...mission, map: { ...mission.map, targets: [] } };
  const practice = planPractice({ mission: bare, seat: 0 }, SHIPPED_CONTENT).mission;
  expect(practice.egg.map).toBe('arena1');
});

const MIXED: Partial<EggHost>[] = [
  { role: 'camera' },
  { gamemodel: 'camera' },
  { bot: 'expert' },
  { experience: 'veteran' },
  {},
  { role: 'review' },
];

it.each([
  ['the seat with its address', MIXED, '192.0.2.5', 2, ['expert', 'veteran', null]],
  ['the first human’s seat', MIXED, '192.0.2.1', 1, ['expert', null, 'standard']],
  ['the first bot’s seat', [{ bot: 'expert' }, { bot: 'novice' }], '', 0, [null, 'novice']],
] as const)('takes %s, and has bots fly the rest', (_, hosts, address, seat, bots) => {
  const plan = open(eggOf([...hosts]), address);
  const { seats, egg } = loadMission(plan.mission.files);
  expect(plan.seat).toBe(seat);
  expect(seats.map(({ bot }) => bot)).toEqual(bots);
  expect(egg.hosts).toHaveLength(bots.length);
  expect(seats[0].experience).toBe('expert');
});

it('keeps an egg’s seed, and gives one to an egg that has none', () => {
  expect(open(eggOf([{}], { seed: 3 })).mission.seed).toBe(3);
  expect(open(eggOf([{}])).mission.seed).toBe(7);
});

it('reads an egg that was saved on Windows as any other', () => {
  const text = eggOf([{ name: 'Zoë' }, { bot: 'novice' }]);
  const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  expect(open(windows).mission.files.egg).toBe(open(text).mission.files.egg);
});

it('refuses a faulty egg with its file, line and cause', () => {
  expect(() => open('[mission]\nscenario=training\nmap=moon\n')).toThrow(/^mine\.egg:3: .*moon/);
});
