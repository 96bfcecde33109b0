// How the report writes its figures and its days.
import { formatClock } from '@podbay/formats';

const NONE = '–';

export type Format = (value: number | null) => string;

export const formatCount: Format = (count) => count?.toLocaleString() ?? NONE;
export const formatShare: Format = (share) =>
  share === null ? NONE : `${Math.round(share * 100)}%`;
export const formatMinutes: Format = (seconds) => (seconds === null ? NONE : formatClock(seconds));

export function formatHours(seconds: number): string {
  return (seconds / 3600).toLocaleString(undefined, { maximumFractionDigits: 1 });
}

/** A day is already the venue's, so no time zone may shift it. */
export function dayFormat(
  options: Intl.DateTimeFormatOptions,
): (day: string, to?: string) => string {
  const format = new Intl.DateTimeFormat(undefined, { ...options, timeZone: 'UTC' });
  return (day, to = day) => format.formatRange(new Date(day), new Date(to));
}
