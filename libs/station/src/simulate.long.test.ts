import { readSpool, writeSpool, type EggHost } from '@podbay/formats';
import { Playback, spoolInfo } from '@podbay/sim';
import { missionOf, SHIPPED_MAPS } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { simulate } from './simulate';

const fly = (hosts: Partial<EggHost>[], length: number, seed: number) =>
  writeSpool(simulate(missionOf(hosts, { length, seed })));
const open = (bytes: Uint8Array) => new Playback(readSpool(bytes, 'a.spl'));

it.each(['novice', 'standard', 'veteran', 'expert'] as const)(
  'has %s bots hunt and kill',
  async (bot) => {
    const { scores } = spoolInfo(open(await fly(Array(4).fill({ bot }), 300, 1)));
    expect(scores.every(({ damageDealt }) => damageDealt > 0)).toBe(true);
    expect(scores.some(({ kills }) => kills > 0)).toBe(true);
  },
);

it('records eight bots for ten minutes in under 2 MB, and keeps them out of solids', async () => {
  const bytes = await fly(Array(8).fill({ bot: 'veteran' }), 600, 1);
  const playback = open(bytes);
  expect(bytes.length).toBeLessThan(2_000_000);
  expect(spoolInfo(playback)).toMatchObject({ complete: true, durationSeconds: 600 });

  const { ground, seats } = playback.mission;
  const motions = playback.spool.blocks
    .flatMap((block) => block.read().flatMap(({ packets }) => packets))
    .filter((packet) => packet.kind === 'motion');
  const deepest = motions.reduce(
    (most, at) => Math.max(most, ground.intrusion(at, seats[at.seat].blueprint.body)),
    0,
  );
  // A packet's position is rounded to the centimetre.
  expect(deepest).toBeLessThan(0.02);
});

describe.each(SHIPPED_MAPS)('on %s', (map) => {
  it.each(['kingofthehill', 'beacon', 'training'])('a lone bot scores in %s', async (scenario) => {
    const mission = missionOf([{ bot: 'veteran' }], { map, scenario, length: 50, seed: 1 });
    const [{ score }] = spoolInfo(open(await writeSpool(simulate(mission)))).scores;
    expect(score).toBeGreaterThan(0);
  });
});
