// When the next pilot flies, in words that promise no more than the queue can.
const MINUTE_MS = 60_000;
const HOUR_MINUTES = 60;

/** A wait is given in minutes and hours, since a pod need not be in its venue's time zone. */
export function aboutWhen(startsAt: string | null, nowMs: number): string {
  if (startsAt === null) return 'when the operator calls you';
  const minutes = Math.round((Date.parse(startsAt) - nowMs) / MINUTE_MS);
  if (minutes < 1) return 'any moment now';
  if (minutes === 1) return 'in about a minute';
  if (minutes < 1.5 * HOUR_MINUTES) return `in about ${minutes} minutes`;
  return `in about ${Math.round(minutes / HOUR_MINUTES)} hours`;
}
