import type { MissionEventData, ScoreRow } from '@podbay/formats';
import { expect, it } from 'vitest';
import { chatLine, inert } from './chat-line';

function dataOf(callsigns: string[], scores: Partial<ScoreRow>[] = []): MissionEventData {
  const blank = { name: '', team: null, bot: false, rank: 1, score: 0, adjustment: 0, kills: 0 };
  const rest = { deaths: 0, damageDealt: 0, damageTaken: 0, vehicle: 'goad', color: '#ffffff' };
  return {
    mission: { id: 7, map: 'grass', scenario: 'teams', lengthSeconds: 600, rated: true },
    bay: { id: 1, name: 'Bay 1' },
    pilots: callsigns.map((callsign) => ({ ...blank, callsign, vehicle: 'goad', pod: null })),
    scores: scores.map((score) => ({ ...blank, ...rest, ...score })),
  };
}

it.each([
  ['@everyone', '＠everyone'],
  ['<!channel>', '＜!channel＞'],
  ['**a**_b_`c`||d||', '＊＊a＊＊＿b＿｀c｀｜｜d｜｜'],
  ['[a](b.example)', '［a］(b．example)'],
  ['\u202eAce\u2028', 'Ace'],
  ["Dr. O'Ké-9! 龍 👩‍🚀", "Dr. O'Ké-9! 龍 👩‍🚀"],
])('makes %s inert', (callsign, shown) => expect(inert(callsign)).toBe(shown));

it('names the first few pilots', () => {
  expect(chatLine('mission.loaded', dataOf([...'@BCDEFGHIJ']))).toBe(
    'Mission 7 is boarding in Bay 1, with ＠, B, C, D, E, F, G, H and 2 more.',
  );
});

it('names the winner, the winning team, or those who tied', () => {
  const verdict = (...scores: Partial<ScoreRow>[]) =>
    chatLine('mission.finished', dataOf([], scores)).replace(
      'Mission 7 has finished in Bay 1. ',
      '',
    );
  expect(verdict({ name: 'A', score: 90 }, { name: 'B', rank: 2 })).toBe('A won with 90 points.');
  expect(verdict({ name: 'A' }, { name: 'B' })).toBe('A and B tied on 0 points.');
  const blue = { team: 'blue', score: 50, rank: 2 };
  expect(verdict({ team: 'red', score: 90 }, blue, blue)).toBe('Team blue won with 100 points.');
});
