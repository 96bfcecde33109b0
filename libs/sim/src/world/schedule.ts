// Reads a schedule packet. The room's count of ticks never stops; the mission clock follows it,
// but waits through a countdown or a pause. Packets and spools are timed by the mission clock.
import { TICKS_PER_SECOND, type MissionClock, type Packet } from '@podbay/formats';
import { toSeconds } from '../time';

export type Schedule = Packet<'schedule'>;

/** After the end, the room waits this long for hits that were made before it. */
export const GRACE_TICKS = TICKS_PER_SECOND;

export type Phase = 'waiting' | 'countdown' | 'running' | 'paused' | 'ending';

export function missionTickAt(schedule: Schedule | undefined, roomTick: number): number {
  if (!schedule) return 0;
  const { startTick, startRoomTick, holdTick } = schedule;
  return Math.min(startTick + Math.max(0, roomTick - startRoomTick), holdTick ?? Infinity);
}

export function phaseAt(schedule: Schedule | undefined, roomTick: number): Phase {
  if (!schedule) return 'waiting';
  const tick = missionTickAt(schedule, roomTick);
  if (tick >= schedule.endTick) return 'ending';
  if (tick === schedule.holdTick) return 'paused';
  return roomTick < schedule.startRoomTick ? 'countdown' : 'running';
}

export function clockAt(schedule: Schedule, roomTick: number): MissionClock {
  const tick = Math.min(missionTickAt(schedule, roomTick), schedule.endTick);
  const counting = phaseAt(schedule, roomTick) === 'countdown';
  return {
    elapsedSeconds: toSeconds(tick),
    remainingSeconds: toSeconds(schedule.endTick - tick),
    countdownSeconds: counting ? toSeconds(schedule.startRoomTick - roomTick) : 0,
  };
}
