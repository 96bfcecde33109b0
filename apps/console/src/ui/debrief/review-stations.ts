// The venue's review stations, and what the console says that each is doing.
import {
  formatClock,
  type Desk,
  type ReviewState,
  type SpoolId,
  type Station,
} from '@podbay/formats';
import type { Status } from '../kit/tone';
import { healthStatus } from '../stations/health';

/** Those of a trial or a drill are left out. */
export function reviewStationsOf(desk: Desk | undefined): Station[] {
  const bayIds = desk?.bays.filter(({ kind }) => kind === 'venue').map(({ id }) => id) ?? [];
  return (
    desk?.stations.filter(({ role, bayId }) => role === 'review' && bayIds.includes(bayId)) ?? []
  );
}

/** Null unless it can be given commands. */
export function roomOf({ health, outOfService }: Station): ReviewState | null {
  return outOfService === null ? health.review : null;
}

/** The one that has this spool on, or else one of these bays', or else any. */
export function likeliestFor(
  stations: Station[],
  spool: SpoolId,
  bayIds: number[],
): Station | undefined {
  const able = stations.filter(roomOf);
  return (
    able.find((station) => roomOf(station)?.on?.spool === spool) ??
    able.find(({ bayId }) => bayIds.includes(bayId)) ??
    able[0]
  );
}

export function reviewStatus({ health, outOfService }: Station): Status {
  const room = health.review;
  if (outOfService !== null) return { label: 'Out of service', tone: 'idle' };
  if (!room || health.fault) return healthStatus(health);
  if (room.isHeld) return { label: 'Held', tone: 'busy' };
  switch (room.phase) {
    case 'idle':
      return { label: 'Idle', tone: 'idle' };
    case 'opening':
      return { label: 'Opening', tone: 'busy' };
    case 'ready':
      return { label: `Starts in ${formatClock(room.startsInSeconds ?? 0)}`, tone: 'good' };
    case 'debrief':
      return room.paused
        ? { label: 'Paused', tone: 'busy' }
        : { label: `${formatClock(room.lengthSeconds - room.seconds)} left`, tone: 'live' };
    case 'ranking':
      return { label: 'On the ranking', tone: 'idle' };
    case 'player':
      return { label: 'Hands on', tone: 'live' };
  }
}

/** What to tell the operator who has just sent it a spool, to be debriefed or at a moment. */
export function sentWords(station: Station, spool: SpoolId, isMoment: boolean): string {
  const { phase, on, waiting = [] } = roomOf(station) ?? {};
  const isInUse = phase === 'debrief' || (!isMoment && (phase === 'ready' || phase === 'player'));
  const before = (isMoment ? undefined : waiting.at(-1)) ?? (isInUse ? on : undefined);
  return before && before.spool !== spool
    ? `Sent to ${station.name}. It will be on after ${before.title}.`
    : `Sent to ${station.name}.`;
}
