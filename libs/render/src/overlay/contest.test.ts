import type { Packet, ScoreRow } from '@podbay/formats';
import { World } from '@podbay/sim';
import { missionOf, stand, worldOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { contestAt, teamsOf } from './contest';

function newsOf(
  scenario: string,
  hold: Partial<Packet<'hold'>>,
  reader?: number,
): string | undefined {
  const world = new World(missionOf([{ name: 'Wraith' }, { name: 'Anvil' }], { scenario }));
  const unheld = {
    tick: 0,
    holder: null,
    contested: false,
    x: 0,
    y: 0,
    z: 0,
    sinceTick: 0,
    paidSeconds: 0,
  };
  world.receive({ kind: 'batch', tick: 0, packets: [{ kind: 'hold', ...unheld, ...hold }] });
  return contestAt(world, 0, reader).hold?.news;
}

it('says who has the hill or the beacon', () => {
  expect(newsOf('kingofthehill', {})).toBe('The hill is open');
  expect(newsOf('kingofthehill', { contested: true })).toBe('The hill is contested');
  expect(newsOf('kingofthehill', { holder: 1 })).toBe('Anvil holds the hill');
  expect(newsOf('beacon', { holder: 1 }, 1)).toBe('You have the beacon');
  expect(newsOf('freeforall', {})).toBeUndefined();
});

it('colours a result’s teams as their mechs are, and not by a pilot’s paint', () => {
  const { seats } = missionOf([{ team: 'red' }, { team: 'blue' }], { scenario: 'teams' });
  const rowOf = (team: string, score: number) =>
    ({ color: '#111111', team, score, kills: 0, deaths: 0 }) as ScoreRow;
  expect(teamsOf([rowOf('red', 5), rowOf('blue', 9)], seats)).toEqual([
    { team: 'blue', score: 9, rank: 1, color: seats[1]?.teamColor },
    { team: 'red', score: 5, rank: 2, color: seats[0]?.teamColor },
  ]);
});

it('shows a team in the colour of its mechs’ bands, whatever their paint', () => {
  const world = worldOf(
    ['red', 'blue'].map((team) => ({ team, color: 'green' })),
    { scenario: 'teams' },
  );
  const { seats } = world.mission;
  for (const { index } of seats) stand(world, index);
  const colors = contestAt(world, 0).teams.map(({ color }) => color);
  expect(colors).toEqual(seats.map(({ teamColor }) => teamColor));
  expect(new Set(colors).size).toBe(2);
});
