// What drags and arrow keys ask for.
import { expect, it } from 'vitest';
import { dropped, sorted, stepped } from './moves';

const MINUTE_MS = 60_000;
const at = (minutes: number): string => new Date(minutes * MINUTE_MS).toISOString();
const queued = (
  id: number,
  bay = 1,
  startsAt: string | null = null,
): Parameters<typeof stepped>[0] => ({ id, state: 'scheduled', bayIds: [bay], startsAt });

it('moves a walk-in past the missions of its own bay alone', () => {
  const queue = [queued(1), queued(2, 2), queued(3), queued(4)];
  expect(stepped(queued(3), -1, queue, 0)).toEqual({ place: 'before', missionId: 1 });
  expect(stepped(queued(1), 1, queue, 0)).toEqual({ place: 'after', missionId: 3 });
  expect(stepped(queued(1), -1, queue, 0)).toBeUndefined();
  expect(sorted(queue, 3, 1)).toEqual({ place: 'before', missionId: 3 });
  expect(sorted(queue, 0, 3)).toEqual({ place: 'after', missionId: 4 });
  expect(sorted(queue, 0, 1)).toBeUndefined();
});

it('drops a walk-in at a place, and a booking at a time that is not past', () => {
  const walkIn = { mission: queued(1), startAt: at(10), endAt: at(20) };
  const booking = { mission: queued(2, 1, at(30)), startAt: at(30), endAt: at(40) };
  const lane = [walkIn, booking];
  expect(dropped(walkIn, 5 * MINUTE_MS, lane, 0)).toBeUndefined();
  expect(dropped(walkIn, 25 * MINUTE_MS, lane, 0)).toEqual({ place: 'after', missionId: 2 });
  expect(dropped(booking, 14 * MINUTE_MS, lane, 0)).toEqual({ startsAt: at(45) });
  expect(dropped(booking, -30 * MINUTE_MS, lane, 6 * MINUTE_MS)).toEqual({ startsAt: at(10) });
});
