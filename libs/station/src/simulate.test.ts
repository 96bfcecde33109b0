import { readSpool, writeSpool, type EggHost } from '@podbay/formats';
import { Playback, spoolEvents, spoolInfo, spoolStates } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { simulate } from './simulate';

const fly = (hosts: Partial<EggHost>[], length: number, seed: number) =>
  writeSpool(simulate(missionOf(hosts, { length, seed })));
const open = (bytes: Uint8Array) => new Playback(readSpool(bytes, 'a.spl'));

it('gives one result for one seed, and another for another', async () => {
  const hosts = Array(3).fill({ bot: 'veteran' });
  const [first, again, other] = [
    await fly(hosts, 15, 1),
    await fly(hosts, 15, 1),
    await fly(hosts, 15, 2),
  ];
  expect(again).toEqual(first);
  expect(spoolStates(open(other), [15])).not.toEqual(spoolStates(open(first), [15]));
});

it.each(['novice', 'standard', 'veteran', 'expert'] as const)(
  'has %s bots hunt and kill',
  async (bot) => {
    const { scores } = spoolInfo(open(await fly(Array(4).fill({ bot }), 120, 1)));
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

it('plays a cut spool up to the cut, and says that it is incomplete', async () => {
  const bytes = await fly(Array(4).fill({ bot: 'veteran' }), 60, 1);
  const cut = open(bytes.slice(0, bytes.length - 12_000));
  const { complete, durationSeconds } = spoolInfo(cut);
  const events = [...spoolEvents(cut)];
  expect(complete).toBe(false);
  expect(durationSeconds).toBeLessThan(60);
  expect(events.length).toBeGreaterThan(4);
  expect(events).toEqual([...spoolEvents(open(bytes))].slice(0, events.length));
  expect(() => spoolStates(cut, [60])).toThrow('there is no moment at 60 s');
});

it('calls a spool damaged when its packets or its content make no sense', async () => {
  const recording = simulate(missionOf([{}, {}], { length: 1 }));
  const lonely = { ...recording, files: missionOf([{}]).files };
  const empty = { ...recording, files: { ...recording.files, content: null } };
  for (const bytes of [await writeSpool(lonely), await writeSpool(empty)]) {
    expect(() => open(bytes)).toThrow('a.spl: this spool is damaged');
  }
});
