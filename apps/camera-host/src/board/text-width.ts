// How wide text will be, near enough to choose a layout before it is drawn. Widths are in ems.

/** What a row has beside its callsign: a pod, or a place and a score. */
const TRIMMINGS_EMS = 4.5;
/** Enough for nearly any callsign in an alphabet. */
const USUAL_NAME_EMS = 6.3;
/** A callsign that is squeezed to less than this share of its width cannot be read from afar. */
const MOST_SQUEEZED = 0.42;

/** Chinese, Japanese, Korean and emoji take about twice the room of a small letter. */
export function widthOf(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const wide = count(/[\u2e80-\u{10ffff}]/gu);
  return count(/\P{M}/gu) * 0.55 + count(/\p{Lu}/gu) * 0.2 + wide * 0.5;
}

/** The least that a row can do with, if each of these is to be read. */
export function rowWidthFor(pilots: readonly { callsign: string }[]): number {
  const names = pilots.map(({ callsign }) => widthOf(callsign) * MOST_SQUEEZED);
  return TRIMMINGS_EMS + Math.max(USUAL_NAME_EMS, ...names);
}
