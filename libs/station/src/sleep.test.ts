// A sleep that is too short to break the link, and that the sleeper's steady clock does not count.
import { botFor, Room, type RoomLink } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { Host } from './host';

const STEP_MS = 10;

/** It reads its socket only while it is awake. */
class Machine {
  nowMs = 0;
  readonly inbox: Uint8Array[] = [];
  readonly now = () => this.nowMs;

  wake(): Uint8Array[] {
    this.nowMs += STEP_MS;
    return this.inbox.splice(0);
  }
}

it.each([
  ['pod', 1500],
  ['pod', 3000],
  ['console', 1500],
  ['console', 3000],
])('is in step 1.2 s after the %s wakes from %d ms', (sleeper, sleepMs) => {
  const [pod, server] = [new Machine(), new Machine()];
  const mission = missionOf([{}], { length: 60 });
  const room = new Room(mission, { now: server.now, journal: () => undefined });
  const host = new Host(mission, [0], (frame) => server.inbox.push(frame), {
    now: pod.now,
    pilotFor: botFor,
  });
  const link: RoomLink = room.connect({
    seats: [0],
    send: (frame) => pod.inbox.push(frame),
    drop: expect.fail,
  });
  const run = (milliseconds: number, asleep?: string): void => {
    for (let runMs = 0; runMs < milliseconds; runMs += STEP_MS) {
      if (asleep !== 'pod') {
        for (const frame of pod.wake()) host.receive(frame);
        host.advance();
      }
      if (asleep !== 'console') {
        for (const frame of server.wake()) link.receive(frame);
        room.advance();
      }
    }
  };
  host.join();
  room.launch(0);
  run(3000);

  run(sleepMs, sleeper);
  run(1200);
  expect(Math.abs(host.roomTick - room.exactRoomTick())).toBeLessThan(2);
  run(2000);
  expect(room.world.latest('standing', 0).status).toBe('active');
});
