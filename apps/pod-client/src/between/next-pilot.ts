// When the next pilot flies, in words that promise no more than the queue can.
const HOUR_MINUTES = 60;

/** A wait is given in minutes and hours, since a pod need not be in its venue's time zone. */
export function aboutWhen(minutes: number | null): string {
  if (minutes === null) return 'when the operator calls you';
  if (minutes < 1) return 'any moment now';
  if (minutes === 1) return 'in about a minute';
  if (minutes < 1.5 * HOUR_MINUTES) return `in about ${minutes} minutes`;
  return `in about ${Math.round(minutes / HOUR_MINUTES)} hours`;
}
