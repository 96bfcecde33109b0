import { HostFrameCodec, RoomFrameCodec } from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import type { ConsoleOptions } from '../core/options';
import { createLog } from '../logging/log';
import { JournalFile } from './journal-file';
import { LoadedMission } from './loaded-mission';

function launched() {
  let nowMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const dataDir = mkdtempSync(join(tmpdir(), 'podbay-test-'));
  const options = {
    dataDir,
    log: createLog('silent', { write: () => undefined }),
  } as ConsoleOptions;
  JournalFile.list(options);
  const alarms = new Alarms(options);
  const row = { id: 7, bayId: 1 };
  const flight = new LoadedMission(row, missionOf([{}, {}]), options, new Changes(), alarms);
  onTestFinished(() => {
    flight.close();
    clock.mockRestore();
    rmSync(dataDir, { recursive: true });
  });
  const { room } = flight;
  const pass = (ms: number): void => {
    nowMs += ms;
    room.advance();
  };
  room.launch(0);
  return { room, alarms, pass };
}

test.each([
  [1200, 2.2],
  [1600, 1],
  [4000, 1],
])(
  'a stall of %d ms withdraws no mech that was quiet for a second before it',
  (stallMs, seconds) => {
    const { room, pass } = launched();
    pass(1000);
    pass(stallMs);
    expect(room.clock()?.elapsedSeconds).toBeCloseTo(seconds);
    expect(room.world.latest('standing', 0)?.status).toBe('active');
  },
);

test('the desk is told which station reported the impossible, and not again once it is dismissed', () => {
  const { room, alarms, pass } = launched();
  const [reader, writer] = [new RoomFrameCodec(), new HostFrameCodec()];
  let epoch = 0;
  const send = (bytes: Uint8Array): void => {
    for (const frame of reader.read(bytes)) if (frame.kind === 'snapshot') ({ epoch } = frame);
  };
  const link = room.connect({ seats: [1], send, drop: expect.fail });
  link.receive(writer.write({ kind: 'join' }));
  const hits = [{ weapon: 0, zone: 0, amount: 10, damageType: 'laser' }];
  const inventDamage = (): void => {
    const packets = [{ kind: 'damage', tick: 1, seat: 1, life: 1, attacker: 0, hits }];
    link.receive(writer.write({ kind: 'packets', epoch, packets }));
    pass(50);
  };

  inventDamage();
  const { address } = room.world.mission.seats[1];
  const words = `In mission 7, the station at ${address} said that its mech took damage that nobody dealt.`;
  expect(alarms.list()).toMatchObject([
    { level: 'warning', dismissible: true, message: expect.stringContaining(words) },
  ]);
  alarms.clear(alarms.list()[0].key);
  inventDamage();
  expect(alarms.list()).toEqual([]);
});
