// How the line-up's cards are dealt onto a screen that cannot scroll.
import type { Seat } from '@podbay/sim';
import type { Size } from '../overlay/paint';

export interface Deal {
  /** Cards stand upright while they can be large, and are otherwise rows. */
  upright: boolean;
  columns: number;
  /** One card, in its own ems. */
  card: Size;
  /** The cards' type, as a share of the usual. */
  scale: number;
}

export const GAP_EMS = 0.6;
const UPRIGHT = { card: { width: 14.5, height: 12 }, minScale: 0.78, maxScale: 1.45 };
const ROW: Size = { width: 19, height: 4.3 };

/** `room` is in ems of the usual size. */
export function dealCards(count: number, room: Size): Deal {
  const upright = largest(count, room, UPRIGHT.card, UPRIGHT.maxScale);
  return upright.scale >= UPRIGHT.minScale
    ? { ...upright, upright: true }
    : { ...largest(count, room, ROW, 1), upright: false };
}

/** Team by team, and the humans ahead of the bots. */
export function billingOf(seats: readonly Seat[]): Seat[] {
  const teams = seats.map(({ team }) => team);
  return seats.toSorted(
    (a, b) => teams.indexOf(a.team) - teams.indexOf(b.team) || Number(!!a.bot) - Number(!!b.bot),
  );
}

function largest(count: number, room: Size, card: Size, maxScale: number): Omit<Deal, 'upright'> {
  const scaleWith = (columns: number): number =>
    Math.min(
      maxScale,
      room.width / (columns * (card.width + GAP_EMS)),
      room.height / (Math.ceil(count / columns) * (card.height + GAP_EMS)),
    );
  let columns = 1;
  for (let more = 2; more <= count; more++) {
    if (scaleWith(more) > scaleWith(columns)) columns = more;
  }
  return { columns, card, scale: scaleWith(columns) };
}
