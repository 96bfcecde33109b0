// The day's vertical scale. It counts elapsed time, so a day of 23 or 25 hours is drawn as it is.
export const MARK_MS = 15 * 60_000;
export const PIXELS_PER_MS = 10 / 60_000;

export function marksOf(fromMs: number, untilMs: number): Date[] {
  const length = Math.ceil((untilMs - fromMs) / MARK_MS);
  return Array.from({ length }, (_, index) => new Date(fromMs + index * MARK_MS));
}
