// Reads instants as the clock on the venue's wall showed them.

export interface WallClock {
  /** As `2030-01-31 14:05:09`, which spreadsheets take as a date and a time. */
  stampAt: (instant: Date) => string;
  hourAt: (instant: Date) => number;
}

export function wallClock(timeZone: string): WallClock {
  // Sweden writes dates and times in ISO order.
  const format = new Intl.DateTimeFormat('sv', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  return {
    stampAt: (instant) => format.format(instant),
    hourAt: (instant) => Number(format.format(instant).slice(11, 13)),
  };
}
