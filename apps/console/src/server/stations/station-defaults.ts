// The name and address that a new station gets when the operator gives it none.
import type { StationRole } from '@podbay/formats';
import { isIPv6 } from 'node:net';

const FIRST_PORT = 1502;
export const STATION_TITLES: Record<StationRole, string> = {
  pod: 'Pod',
  camera: 'Live cam',
  review: 'Debrief',
};

export function freeName(role: StationRole, taken: string[]): string {
  // A venue has many pods, and mostly one of each of the others.
  const nameOf = (n: number): string =>
    role !== 'pod' && n === 1 ? STATION_TITLES[role] : `${STATION_TITLES[role]} ${n}`;
  return firstFree(1, nameOf, taken);
}

export function freeAddress(ip: string, taken: string[]): string {
  const host = isIPv6(ip) ? `[${ip.replace(/%.*/, '')}]` : ip;
  return firstFree(FIRST_PORT, (port) => `${host}:${port}`, taken);
}

function firstFree(from: number, textOf: (n: number) => string, taken: string[]): string {
  let n = from;
  while (taken.includes(textOf(n))) n++;
  return textOf(n);
}
