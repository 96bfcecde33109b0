// The requests that wait for the operator. One lapses by growing old, so nothing has to sweep.
import { Injectable } from '@nestjs/common';
import { SIGN_UP_LAPSE_MINUTES, type SignUpProgress, type WaitingSignUp } from '@podbay/formats';
import { Subject } from 'rxjs';
import { steadyDate } from '../core/steady-time';
import { Database } from '../database/database';
import type { SignUp } from '../database/generated/client';

const MINUTE_MS = 60_000;

@Injectable()
export class WaitingList {
  /** A phone has added a request, or withdrawn one. Only the desks care. */
  readonly changed = new Subject<void>();

  constructor(private readonly database: Database) {}

  /** Longest waiting first. */
  rows(): Promise<SignUp[]> {
    return this.database.signUp.findMany({
      where: { state: 'waiting', askedAt: within(SIGN_UP_LAPSE_MINUTES) },
      orderBy: { id: 'asc' },
    });
  }

  async read(): Promise<WaitingSignUp[]> {
    return (await this.rows()).map((row) => {
      const { id, callsign, vehicle, experience, pilotId, friendOf } = row;
      const waitedMinutes = Math.floor(ageMinutes(row));
      return { id, callsign, vehicle, experience, pilotId, friendOf, waitedMinutes };
    });
  }
}

export function stateOf(row: SignUp): SignUpProgress['state'] {
  return row.state === 'waiting' && ageMinutes(row) >= SIGN_UP_LAPSE_MINUTES ? 'lapsed' : row.state;
}

/** On either side of now, since the clock may have been put back while the console was stopped. */
export function within(minutes: number): { gt: Date; lt: Date } {
  const nowMs = steadyDate().getTime();
  return { gt: new Date(nowMs - minutes * MINUTE_MS), lt: new Date(nowMs + minutes * MINUTE_MS) };
}

function ageMinutes({ askedAt }: SignUp): number {
  return Math.abs(steadyDate().getTime() - askedAt.getTime()) / MINUTE_MS;
}
