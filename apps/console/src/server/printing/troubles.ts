// When a print job has gone wrong, and how the operator is told.
import type { Station } from '@podbay/formats';
import type { Trouble } from '../core/alarms';
import type { PrintJob } from '../database/generated/client';

export const PATIENCE_MS = {
  /** For a station that is online to begin. */
  toBegin: 30_000,
  /** For it to say what came of it. */
  toFinish: 60_000,
  /** After this the pilots have left, and nobody would pick their sheets up. */
  inAll: 15 * 60_000,
};

export interface Setback {
  /** A sentence, without its full stop. */
  cause: string;
  /** Otherwise the job still waits, and may yet be printed. */
  isFinal: boolean;
}

export function alarmKeyOf(missionId: number): string {
  return `printing-${missionId}`;
}

/** Of a job that is waiting or printing. A station that has been retired is undefined. */
export function setbackOf(
  { state, since }: Pick<PrintJob, 'state' | 'since'>,
  station: Station | undefined,
  nowMs: number,
): Setback | null {
  if (!station) return { cause: 'The printer station has been retired', isFinal: true };
  const { name, role, health, isPrinter, outOfService } = station;
  // A clock that was put back must not leave a job open for hours.
  const ageMs = Math.abs(nowMs - since.getTime());
  if (state === 'printing') {
    const cause = `${name} began to print, and did not say that it finished. Look at its printer`;
    return ageMs > PATIENCE_MS.toFinish ? { cause, isFinal: true } : null;
  }
  if (!isPrinter) return { cause: `${name} is no longer the printer`, isFinal: true };
  if (outOfService !== null) return { cause: `${name} is out of service`, isFinal: true };
  const isFinal = ageMs > PATIENCE_MS.inAll;
  if (!health.online) return { cause: `${name} is offline`, isFinal };
  if (role === 'pod' && health.state === 'running') {
    return { cause: `${name} has a pilot in flight`, isFinal };
  }
  return ageMs > PATIENCE_MS.toBegin ? { cause: `${name} does not answer`, isFinal } : null;
}

export function troubleOf(missionId: number, { cause, isFinal }: Setback): Trouble {
  const sheets = `The score sheets of mission ${missionId}`;
  const message = isFinal
    ? `${sheets} did not print. ${cause}. Print them again from the desk.`
    : `${sheets} are waiting to print. ${cause}. They will print when it can, unless you print them from the desk.`;
  return { level: 'alarm', message, dismissible: true };
}
