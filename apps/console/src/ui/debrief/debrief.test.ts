import { IDLE_ROOM, type RoomState, type Station } from '@podbay/formats';
import { expect, test } from 'vitest';
import { commandForKey, type Transport } from './remote-keys';
import { likeliestFor, reviewStatus, sentWords } from './review-stations';

const on = { spool: 7, title: 'Stag party', callsigns: ['Anvil', 'Rook'] };

function stationWith(room: Partial<RoomState> | null, id = 1): Station {
  const health = { online: room !== null, review: room && { ...IDLE_ROOM, ...room } };
  return { id, bayId: id, name: 'Lounge', outOfService: null, health } as Station;
}

test.each<[Partial<RoomState> | null, string]>([
  [null, 'Offline'],
  [{ phase: 'ready', startsInSeconds: 42 }, 'Starts in 0:42'],
  [{ phase: 'ready', isHeld: true }, 'Held'],
  [{ phase: 'debrief', paused: false, seconds: 50, lengthSeconds: 180 }, '2:10 left'],
])('the desk calls %j "%s"', (room, label) => {
  expect(reviewStatus(stationWith(room)).label).toBe(label);
});

test('a moment goes to the station that has its mission on, or else to its own bay’s', () => {
  const stations = [stationWith(null, 1), stationWith({}, 2), stationWith({ on }, 3)];
  expect(likeliestFor(stations, 7, [2])?.id).toBe(3);
  expect(likeliestFor(stations, 8, [3])?.id).toBe(3);
  expect(likeliestFor(stations, 8, [1])?.id).toBe(2);
});

test('the operator is told when what they have sent must wait', () => {
  const ready = stationWith({ phase: 'ready', on });
  expect(sentWords(ready, 8, false)).toBe('Sent to Lounge. It will be on after Stag party.');
  expect(sentWords(ready, 8, true)).toBe('Sent to Lounge.');
  expect(sentWords(stationWith({ phase: 'debrief', on }), 8, true)).toMatch('after Stag party');
});

test('the remote’s keys stop at the ends of the mission and of the speeds, and go round the pilots', () => {
  const view = { kind: 'chase', seat: 1, camera: null } as const;
  const now: Transport = { ...IDLE_ROOM, ...on, seconds: 3, lengthSeconds: 6, speed: 16, view };
  expect(
    ['ArrowLeft', 'ArrowRight', '+', '-', 'N', '6', 'x'].map((key) => commandForKey(key, now)),
  ).toEqual([
    { type: 'seek', seconds: 0 },
    { type: 'seek', seconds: 6 },
    { type: 'speed', speed: 16 },
    { type: 'speed', speed: 8 },
    { type: 'view', seat: 0, kind: 'chase' },
    { type: 'view', kind: 'map' },
    undefined,
  ]);
});
