// Which highlights a reel plays, and for how long.
import type { Highlight } from '@podbay/formats';
import type { FlightLog } from '../highlights/flight-log';
import { areApart } from '../highlights/scout';
import { clipOf } from './clip';
import { lengthOf, type Item } from './segments';

/** Each clip that a pilot already has leaves their next highlight this much of its weight. */
const FATIGUE = 0.75;
/** What an accolade loses each time that it has been given already. */
const REPEAT_WEIGHT = 0.75;
/** What a moment loses if its pilot is not in play for the run-up, and so may not be on camera. */
const UNSEEN_WEIGHT = 20;

/**
 * Every one of `promised`, shortened alike if they must be, and then as many of `others` as there
 * is time for. They are in the order that they happened, and take at most `ticks`.
 */
export function clipsWithin(
  ticks: number,
  promised: readonly Highlight[],
  others: readonly Highlight[],
): Item[] {
  const chosen = promised.map((highlight) => clipOf(highlight));
  const share = Math.min(1, ticks / Math.max(1, lengthOf(chosen)));
  const appeal = ({ seat, weight }: Highlight): number =>
    weight * FATIGUE ** chosen.filter(({ highlight }) => highlight.seat === seat).length;

  let open = others.map((highlight) => clipOf(highlight));
  for (;;) {
    const spareTicks = ticks - lengthOf(chosen);
    open = open
      .filter((clip) => clip.ticks > 0 && clip.ticks <= spareTicks)
      .filter((clip) => chosen.every(({ highlight }) => areApart(highlight, clip.highlight)))
      .sort((a, b) => appeal(b.highlight) - appeal(a.highlight));
    const next = open.shift();
    if (!next) break;
    chosen.push(next);
  }
  return chosen
    .sort((a, b) => a.highlight.tick - b.highlight.tick)
    .map(({ highlight }) => ({ kind: 'clip', ...clipOf(highlight, share) }));
}

/** The finest of each pilot's, varied so that they are not all alike. One who never dropped has none. */
export function finestOf(
  { stints }: FlightLog,
  highlights: readonly Highlight[],
  seats: readonly number[],
): Highlight[] {
  const finest: Highlight[] = [];
  const appeal = ({ accolade, weight, seat, fromTick, tick }: Highlight): number => {
    const isSeen = stints.some(
      (it) => it.seat === seat && it.fromTick <= fromTick && it.untilTick >= tick,
    );
    const repeats = finest.filter((other) => accolade !== null && other.accolade === accolade);
    return weight - REPEAT_WEIGHT * repeats.length - (isSeen ? 0 : UNSEEN_WEIGHT);
  };
  for (const seat of seats) {
    const own = highlights.filter((highlight) => highlight.seat === seat);
    const kind = own.sort((a, b) => b.weight - a.weight)[0]?.kind;
    const [best] = own.filter((each) => each.kind === kind).sort((a, b) => appeal(b) - appeal(a));
    if (best) finest.push(best);
  }
  return finest;
}
