import type { ScoreRow } from '@podbay/formats';
import { expect, it } from 'vitest';
import { placingOf } from './record-card';
import { verdictOf } from './verdict';

const row = (name: string, rank: number): ScoreRow => ({
  ...{ name, rank, team: null, bot: false, score: 100 / rank, adjustment: 0 },
  ...{ kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0, vehicle: 'warden', color: '#ffffff' },
});
const ghost = row('Ghost', 2);
const RESULT = { scores: [row('Viper', 1), ghost], isVoid: false, isFinal: true, cutSeconds: null };

it('names a winner only for a mission that counts and whose end is known', () => {
  const results = [
    RESULT,
    { ...RESULT, cutSeconds: 75 },
    { ...RESULT, cutSeconds: 75, isFinal: false },
    { ...RESULT, isVoid: true },
  ];
  const said = results.map((result) => {
    const { headline, steps, caveat } = verdictOf(result);
    return [headline.replace(/\p{Cf}/gu, ''), steps.length, caveat, placingOf(ghost, result)];
  });
  expect(said).toEqual([
    ['Viper wins', 2, null, '2nd of 2'],
    ['Viper wins', 2, 'The recording stops at 1:15', '2nd of 2'],
    ['Standings at the cut', 0, 'The recording stops at 1:15', '2nd of 2 at the cut'],
    ['This mission is void', 0, null, 'This mission is void'],
  ]);
});
