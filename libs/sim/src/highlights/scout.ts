// Reads a mission's log for its highlights. It takes a frame at a time, so a caller can pace it.
import { itemAt, type Highlight, type LogFrame, type Packet } from '@podbay/formats';
import { groundDistance } from '../maths';
import type { Mission } from '../mission/mission';
import { areAllies } from '../mission/teams';
import type { Playback } from '../playback/playback';
import { Tally } from '../playback/sheets/tally';
import { toTicks } from '../time';
import { featsOf, lesserFeatsOf, type Feat } from './feats';
import type { Blow, FlightLog, Stint } from './flight-log';
import { killsOf } from './kills';

const SPAN_TICKS = { before: toTicks(5), after: toTicks(2.5) };
/** Hits on one victim that land this soon after the first are one blow. */
const VOLLEY_TICKS = toTicks(1);
/** Somebody came to watch a human. */
const HUMAN_WEIGHT = 1.5;

export class Scout {
  private readonly tally = new Tally();
  private readonly blows: Blow[] = [];
  private readonly stints: Stint[] = [];
  /** These two are by seat. */
  private readonly metres: number[] = [];
  private readonly places: Packet<'drop' | 'motion'>[] = [];

  constructor(private readonly mission: Mission) {}

  take(frame: LogFrame): void {
    this.tally.take(frame);
    if (frame.kind !== 'batch') return;
    for (const packet of frame.packets) {
      if (packet.kind === 'damage') this.noteBlow(packet);
      else if (packet.kind === 'standing') this.noteStanding(packet);
      else if (packet.kind === 'drop' || packet.kind === 'motion') this.notePlace(packet);
    }
  }

  /** `endTick` is where the picture stops. */
  log(endTick: number): FlightLog {
    const { mission, tally, blows, metres } = this;
    const stints = this.stints
      .map((stint) => ({ ...stint, untilTick: Math.min(stint.untilTick, endTick) }))
      .filter(({ fromTick, untilTick }) => fromTick < untilTick);
    return { mission, endTick, tally, blows, stints, metres };
  }

  highlights(endTick: number): Highlight[] {
    return highlightsIn(this.log(endTick));
  }

  private noteStanding({ tick, seat, status }: Packet<'standing'>): void {
    const open = this.stints.findLast((each) => each.seat === seat && each.untilTick === Infinity);
    if (open && status !== 'active') open.untilTick = tick;
    if (!open && status === 'active')
      this.stints.push({ seat, fromTick: tick, untilTick: Infinity });
  }

  private notePlace(place: Packet<'drop' | 'motion'>): void {
    const { seat, kind } = place;
    const last = this.places[seat];
    if (last && kind === 'motion')
      this.metres[seat] = (this.metres[seat] ?? 0) + groundDistance(last, place);
    this.places[seat] = place;
  }

  private noteBlow({ tick, seat: victim, attacker, hits }: Packet<'damage'>): void {
    if (attacker === null || attacker === victim || areAllies(this.mission, attacker, victim))
      return;
    const amount = hits.reduce((sum, hit) => sum + hit.amount, 0);
    const last = this.blows.findLast((blow) => blow.attacker === attacker);
    if (last?.victim === victim && tick - last.tick < VOLLEY_TICKS) last.amount += amount;
    else this.blows.push({ tick, attacker, victim, amount });
  }
}

const logs = new WeakMap<Playback, FlightLog>();

/** A spool is read for it only once. @throws InputError */
export function flightLogOf(playback: Playback): FlightLog {
  const known = logs.get(playback);
  if (known) return known;
  const scout = new Scout(playback.mission);
  for (const frame of playback.batches()) scout.take(frame);
  const log = scout.log(playback.endTick);
  logs.set(playback, log);
  return log;
}

/**
 * In the order that they happened, with at least one for every pilot who dropped. They may overlap.
 * @throws InputError
 */
export function highlightsOf(playback: Playback): Highlight[] {
  return highlightsIn(flightLogOf(playback));
}

/** What fills out the reel of a pilot who has few highlights. @throws InputError */
export function lesserMomentsOf(playback: Playback, seat: number): Highlight[] {
  const log = flightLogOf(playback);
  return lesserFeatsOf(log, seat).map((feat) => highlightOf(log, feat));
}

function highlightsIn(log: FlightLog): Highlight[] {
  return [...killsOf(log), ...featsOf(log)]
    .map((feat) => highlightOf(log, feat))
    .sort((a, b) => a.tick - b.tick || b.weight - a.weight);
}

function highlightOf({ mission, endTick }: FlightLog, feat: Feat): Highlight {
  const tick = Math.min(feat.tick, endTick);
  const isHuman = itemAt(mission.seats, feat.seat).bot === null;
  return {
    victim: null,
    accolade: null,
    ...feat,
    weight: feat.weight * (isHuman ? HUMAN_WEIGHT : 1),
    tick,
    fromTick: Math.max(0, tick - SPAN_TICKS.before),
    untilTick: Math.min(endTick, tick + SPAN_TICKS.after),
  };
}

export function areApart(a: Highlight, b: Highlight): boolean {
  return a.untilTick <= b.fromTick || b.untilTick <= a.fromTick;
}

/** The weightiest, up to `count`, of which no two overlap. They stay in order. */
export function bestOf(highlights: readonly Highlight[], count: number): Highlight[] {
  const best: Highlight[] = [];
  for (const each of highlights.toSorted((a, b) => b.weight - a.weight)) {
    if (best.length < count && best.every((other) => areApart(each, other))) best.push(each);
  }
  return best.sort((a, b) => a.tick - b.tick);
}
