import { concatBytes, RoomFrameCodec, type LogFrame, type RoomFrame } from '@podbay/formats';
import { toTicks } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Reception } from './reception';

const opening = { missionId: 1, stream: 'first', files: missionOf([{}]).files };
const snapshot = (tick: number): LogFrame => ({
  kind: 'snapshot',
  tick,
  roomTick: tick,
  epoch: 0,
  packets: [],
});
const batch = (tick: number): LogFrame => ({ kind: 'batch', tick, packets: [] });

/** Chunks of one frame each, numbered from `first`. */
function chunks(first: number, ...frames: LogFrame[]): Uint8Array {
  const codec = new RoomFrameCodec();
  const headed = frames.flatMap((frame, index): RoomFrame[] => [
    { kind: 'pong', id: first + index, roomTick: frame.tick },
    frame,
  ]);
  return concatBytes(headed.map((frame) => codec.write(frame)));
}

function listenTo({ feed }: Reception): LogFrame[] {
  const heard: LogFrame[] = [];
  feed.onFrame((frame) => heard.push(frame));
  return heard;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('whoever airs it hears its backlog, and nothing twice after a new connection', () => {
  const reception = new Reception(opening);
  reception.receive(chunks(7, snapshot(0), batch(6), batch(12)));
  const heard = listenTo(reception);
  reception.reopen(opening);
  reception.receive(chunks(7, snapshot(0), batch(6), batch(12), snapshot(12), batch(18)));
  expect(heard).toEqual([snapshot(0), batch(6), batch(12), batch(18)]);
});

test('a console that has restarted numbers its chunks afresh, and the same feed carries on', () => {
  const reception = new Reception(opening);
  reception.receive(chunks(7, snapshot(600)));
  const heard = listenTo(reception);
  reception.reopen({ ...opening, stream: 'second' });
  reception.receive(chunks(0, snapshot(0)));
  expect(heard).toEqual([snapshot(600), snapshot(0)]);
});

test("a latecomer's egg gives a new feed, which takes up where the last left off", () => {
  const reception = new Reception(opening);
  reception.receive(chunks(0, snapshot(0), batch(6)));
  listenTo(reception);
  reception.reopen({ ...opening, files: missionOf([{}, {}]).files });
  reception.receive(chunks(2, batch(12)));
  expect(reception.feed.mission.seats).toHaveLength(2);
  expect(listenTo(reception).map(({ kind }) => kind)).toEqual(['snapshot', 'batch']);
});

test.each([
  [6, 2],
  [0, 0],
])('with a delay of %i s, its clock runs on through %i s of silence', (delaySeconds, seconds) => {
  const reception = new Reception(opening);
  reception.receive(chunks(0, snapshot(600)));
  vi.advanceTimersByTime(10_000);
  reception.advance(delaySeconds);
  expect(reception.feed.roomTickNow()).toBe(600 + toTicks(seconds));
});
