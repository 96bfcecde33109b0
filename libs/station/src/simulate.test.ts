import { readSpool, writeSpool, type EggHost } from '@podbay/formats';
import { Playback, spoolEvents, spoolInfo, spoolStates } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { simulate, simulateSpool } from './simulate';

const fly = (hosts: Partial<EggHost>[], length: number, seed: number) =>
  writeSpool(simulate(missionOf(hosts, { length, seed })));
const open = (bytes: Uint8Array) => new Playback(readSpool(bytes, 'a.spl'));

it('gives one spool for one seed, packed in flight or after, and another for another', async () => {
  const hosts = Array(3).fill({ bot: 'veteran' });
  const [first, again, other] = [
    await fly(hosts, 15, 1),
    await simulateSpool(missionOf(hosts, { length: 15, seed: 1 })),
    await fly(hosts, 15, 2),
  ];
  expect(again).toEqual(first);
  expect(spoolStates(open(other), [15])).not.toEqual(spoolStates(open(first), [15]));
});

it('plays a cut spool up to the cut, and says that it is incomplete', async () => {
  const bytes = await fly(Array(4).fill({ bot: 'veteran' }), 60, 1);
  const cut = open(bytes.slice(0, bytes.length - 4000));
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
