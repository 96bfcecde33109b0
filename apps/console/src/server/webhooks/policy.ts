// How long an event is worth sending, how often it is tried, and when it is given up.
import type { MissionEventType } from '@podbay/formats';
import type { Delivery } from '../database/generated/client';
import type { Attempt } from './post';

/** A load or a start is a cue, which would mislead if it came late. An end is a record. */
const CUE_LIFE_MINUTES = 5;
const RECORD_LIFE_HOURS = 24;
const MAX_REST_SECONDS = 60;
/** An event that its receiver cannot take must not hold up the rest for a day. */
export const MAX_REFUSALS = 10;

type Tries = Pick<Delivery, 'attempts' | 'refusals'>;
export type Progress = Tries & Partial<Pick<Delivery, 'state' | 'outcome' | 'body'>>;

export function expiryOf(type: MissionEventType, at: Date): Date {
  const isCue = type === 'mission.loaded' || type === 'mission.started';
  return new Date(at.getTime() + (isCue ? CUE_LIFE_MINUTES : RECORD_LIFE_HOURS * 60) * 60_000);
}

export function givenUp(outcome: string): { state: 'failed'; outcome: string; body: string } {
  return { state: 'failed', outcome, body: '' };
}

/** What an attempt changes of a delivery. With no `state`, it still waits. */
export function progressAfter(before: Tries, { result, outcome }: Attempt): Progress {
  const attempts = before.attempts + 1;
  const refusals = before.refusals + Number(result === 'refused');
  if (result === 'delivered') return { attempts, refusals, outcome, state: result, body: '' };
  return { attempts, refusals, ...(refusals < MAX_REFUSALS ? { outcome } : givenUp(outcome)) };
}

/** It doubles from one second. */
export function restSeconds(attempts: number, retryAfterSeconds = 0): number {
  return Math.min(Math.max(2 ** (attempts - 1), retryAfterSeconds), MAX_REST_SECONDS);
}
