import type { ScoreRow } from '@podbay/formats';
import { ranked } from '@podbay/sim';
import { expect, it } from 'vitest';
import { podiumOf } from './podium';

/** A name in lower case is a bot's. */
function scoresOf(points: Record<string, number>, teams: Record<string, string> = {}): ScoreRow[] {
  const rows = Object.entries(points).map(([name, score]) => {
    const bot = name === name.toLowerCase();
    return { name, score, bot, team: teams[name] ?? null, kills: 0, deaths: 0 };
  });
  return ranked(rows) as ScoreRow[];
}

function told(scores: ScoreRow[], isVoid?: boolean): string[] {
  const { headline, steps } = podiumOf(scores, isVoid);
  return [
    [headline.name ?? [], headline.words].flat().join(' '),
    ...steps.map(({ place, pilots }) => `${place}: ${pilots.map(({ name }) => name).join()}`),
  ];
}

it('has three steps, or as many as there are pilots', () => {
  expect(told(scoresOf({ A: 1, B: 4, C: 3, D: 2 }))).toEqual(['B wins', '1: B', '2: C', '3: D']);
  expect(told(scoresOf({ A: -5 }))).toEqual(['Mission complete', '1: A']);
});

it('leaves the bots off once two humans have flown, without saying that a human beat them', () => {
  const scores = scoresOf({ x: 9, A: 5, y: 4, B: 1 });
  expect(told(scores)).toEqual(['A is the top human', '1: A', '2: B']);
  expect(podiumOf(scores).isHumansOnly).toBe(true);
  expect(told(scoresOf({ x: 9, A: 5, y: 4 }))).toEqual(['x wins', '1: x', '2: A', '3: y']);
});

it('gives pilots who are level one step, and leaves out the next', () => {
  expect(told(scoresOf({ A: 5, B: 5, C: 3, D: 1 }))).toEqual(['A draw', '1: A,B', '3: C']);
  expect(told(scoresOf({ A: 5, B: 3, C: 3, D: 1 }))).toEqual(['A wins', '1: A', '2: B,C']);
  const field = Object.fromEntries(Array.from({ length: 32 }, (_, seat) => [`P${seat}`, 0]));
  expect(podiumOf(scoresOf(field)).steps.map(({ pilots }) => pilots.length)).toEqual([32]);
});

it('names the winning team, whose bots count, over the best pilots', () => {
  const teams = { A: 'red', B: 'blue', x: 'blue' };
  expect(told(scoresOf({ A: 5, B: 3, x: 4 }, teams))).toEqual(['Team blue wins', '1: A', '2: B']);
  expect(told(scoresOf({ A: 5, B: 3, x: 2 }, teams))[0]).toBe('A draw');
});

it('has no winner and no steps for a void mission', () => {
  expect(told(scoresOf({ A: 5, B: 3 }), true)).toEqual(['This mission is void']);
});
