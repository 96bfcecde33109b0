// Links that name a moment and a pilot: `?t=83.5&pilot=Ghost`. A time may also be typed as `1:23.5`.
export interface LinkCue {
  seconds?: number | undefined;
  /** A callsign. */
  pilot?: string | undefined;
}

const TIME = /^(?:(\d+):)?(\d+(?:\.\d+)?)s?$/;

/** A time that cannot be read is left out, so that a mangled link still opens its replay. */
export function cueOf(search: string): LinkCue {
  const query = new URLSearchParams(search);
  const [, minutes = 0, seconds] = TIME.exec(query.get('t')?.trim() ?? '') ?? [];
  return {
    seconds: seconds === undefined ? undefined : 60 * Number(minutes) + Number(seconds),
    pilot: query.get('pilot')?.trim() || undefined,
  };
}

/** `base` is a whole URL. Its own cue is replaced, and the rest of its query is kept. */
export function linkOf(base: string, { seconds, pilot }: LinkCue): string {
  const url = new URL(base);
  for (const key of ['t', 'pilot']) url.searchParams.delete(key);
  // Hundredths are enough to tell one tick from the next.
  if (seconds !== undefined) url.searchParams.set('t', String(Math.round(seconds * 100) / 100));
  if (pilot !== undefined) url.searchParams.set('pilot', pilot);
  return url.href;
}
