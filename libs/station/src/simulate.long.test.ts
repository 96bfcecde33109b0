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

describe.each(SHIPPED_MAPS)('on %s', (map) => {
  it.each(['kingofthehill', 'beacon', 'training'])('a lone bot scores in %s', async (scenario) => {
    const mission = missionOf([{ bot: 'veteran' }], { map, scenario, length: 50, seed: 1 });
    const [{ score }] = spoolInfo(open(await writeSpool(simulate(mission)))).scores;
    expect(score).toBeGreaterThan(0);
  });
});
