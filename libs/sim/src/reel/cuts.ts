// The reels that are cut from a spool: the group's debrief, one pilot's, and a lobby's.
import { TICKS_PER_SECOND, type Highlight, type Promotion, type ScoreRow } from '@podbay/formats';
import { flightLogOf, highlightsOf, lesserMomentsOf } from '../highlights/scout';
import type { Playback } from '../playback/playback';
import { toSeconds, toTicks } from '../time';
import { scoresOf } from '../world/scores';
import { honoursOf, honoursOfPilot } from './honours';
import { clipOf } from './clip';
import { Reel } from './reel';
import { lengthOf, type Card, type Item, type Result } from './segments';
import { clipsWithin, finestOf } from './selection';

/** What the console knows, and a spool does not. None of it changes a reel's length or its clips. */
export interface Billing {
  /** With the operator's corrections. */
  scores?: readonly ScoreRow[] | null | undefined;
  isVoid?: boolean | undefined;
  promotions?: readonly Promotion[] | undefined;
  venueName?: string | null | undefined;
}

const CARD_SECONDS = {
  title: 3.5,
  lineUp: 5,
  awards: 4,
  promotions: 7,
  ranking: 11,
  pilotTitle: 4,
  record: 8,
};
/** A card stays on longer for each thing that there is to read on it. */
const SECONDS_EACH = { pilot: 0.1, honour: 0.6 };
/** In a short debrief, cards are hurried so as to take no more of it than this. */
const CARDS_SHARE = 0.45;
const AWARDS_A_CARD = 8;
/** However short the mission, its clips may take this long for each human. */
const LEAST_SECONDS_A_HUMAN = 8;
const PILOT_REEL_SECONDS = 60;

/** It is never longer than `seconds`. @throws InputError for a damaged spool. */
export function debriefReel(playback: Playback, order: Billing & { seconds: number }): Reel {
  const { mission, endTick } = playback;
  const ticks = Math.floor(order.seconds * TICKS_PER_SECOND);
  const opening = [
    cardOf({ kind: 'title' }, CARD_SECONDS.title),
    cardOf({ kind: 'line-up' }, CARD_SECONDS.lineUp + SECONDS_EACH.pilot * mission.seats.length),
  ];
  const awards = awardCardsOf(playback);
  const result = resultOf(playback, order);
  const ranking = cardOf({ kind: 'ranking', result }, CARD_SECONDS.ranking);
  const pace = Math.min(1, (CARDS_SHARE * ticks) / lengthOf([...opening, ...awards, ranking]));
  const before = hurried(opening, pace);
  const after = withPromotions(hurried([...awards, ranking], pace), result.promotions, pace);

  const highlights = highlightsOf(playback);
  const humans = mission.seats.flatMap(({ bot, index }) => (bot === null ? index : []));
  const clipTicks = Math.min(
    ticks - lengthOf([...before, ...after]),
    Math.max(endTick, toTicks(LEAST_SECONDS_A_HUMAN * humans.length)),
  );
  const clips = clipsWithin(
    clipTicks,
    finestOf(flightLogOf(playback), highlights, humans),
    highlights.filter(({ kind }) => kind !== 'survival'),
  );
  return new Reel(playback, [...before, ...clips, ...after], order.venueName);
}

/** A minute at most. @throws InputError for a damaged spool. */
export function pilotReel(playback: Playback, seat: number, billing: Billing = {}): Reel {
  const honours = honoursOfPilot(flightLogOf(playback), seat);
  const result = resultOf(playback, billing);
  const title = cardOf({ kind: 'pilot-title', seat }, CARD_SECONDS.pilotTitle);
  const record = cardOf({ kind: 'pilot-record', seat, result, honours }, CARD_SECONDS.record);

  const highlights = highlightsOf(playback);
  const ticks = toTicks(PILOT_REEL_SECONDS) - lengthOf([title, record]);
  const own = [
    ...highlights.filter((each) => each.seat === seat),
    ...lesserMomentsOf(playback, seat),
  ];
  const clips = clipsWithin(ticks, finestOf(flightLogOf(playback), highlights, [seat]), own);
  return new Reel(playback, [title, ...clips, record], billing.venueName);
}

/** Nothing but these, each at its full length. */
export function highlightReel(playback: Playback, highlights: readonly Highlight[]): Reel {
  return new Reel(
    playback,
    highlights.map((highlight) => ({ kind: 'clip', ...clipOf(highlight) })),
  );
}

function cardOf(card: Card, seconds: number): Item {
  return { ...card, ticks: toTicks(seconds) };
}

function hurried(cards: readonly Item[], pace: number): Item[] {
  return cards.map((card) => ({ ...card, ticks: Math.floor(card.ticks * pace) }));
}

/**
 * Their card goes before the last, in time that the other closing cards give up: a room's clock is
 * set before it hears of them.
 */
function withPromotions(
  closing: readonly Item[],
  promotions: readonly Promotion[],
  pace: number,
): readonly Item[] {
  if (promotions.length === 0) return closing;
  const ticks = lengthOf(closing);
  const others = hurried(closing, ticks / (ticks + pace * toTicks(CARD_SECONDS.promotions)));
  return others.toSpliced(-1, 0, {
    kind: 'promotions',
    promotions,
    ticks: ticks - lengthOf(others),
  });
}

function awardCardsOf(playback: Playback): Item[] {
  const all = honoursOf(flightLogOf(playback));
  const cards = Math.ceil(all.length / AWARDS_A_CARD);
  const each = Math.ceil(all.length / cards);
  return Array.from({ length: cards }, (_, card) => {
    const honours = all.slice(card * each, (card + 1) * each);
    const seconds = CARD_SECONDS.awards + SECONDS_EACH.honour * honours.length;
    return cardOf({ kind: 'awards', honours }, seconds);
  });
}

function resultOf(playback: Playback, billing: Billing): Result {
  const { scores, isVoid = false, promotions = [] } = billing;
  const { world, lastTick, endTick } = playback;
  playback.seek(lastTick);
  const isRecorded = world.latest('final') !== undefined;
  return {
    scores: scores ?? scoresOf(world),
    isVoid,
    isFinal: isRecorded || Boolean(scores),
    cutSeconds: playback.complete ? null : toSeconds(endTick),
    promotions: isVoid ? [] : promotions,
  };
}
