// How a line that is too long is made to fit, on a canvas and on a page alike. Nothing is cut off.

/** Text shrinks to this share of its size, and is then condensed. */
export const MIN_SHRINK = 0.65;

export interface Fit {
  /** The share of its size that it keeps. */
  shrink: number;
  /** The share of its width that it keeps after that. */
  condense: number;
}

export function fitOf(width: number, room: number): Fit {
  const share = width > room ? room / width : 1;
  const shrink = Math.max(MIN_SHRINK, share);
  return { shrink, condense: share / shrink };
}
