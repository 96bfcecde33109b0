// Reads a mission's log for its highlights. It takes a frame at a time, so a caller can pace it.
import { itemAt, type Highlight, type LogFrame, type Packet } from '@podbay/formats';
import type { Mission } from '../mission/mission';
import { areAllies } from '../mission/teams';
import type { Playback } from '../playback/playback';
import { Tally } from '../playback/sheets/tally';
import { toTicks } from '../time';
import { featsOf, type Blow, type Feat } from './feats';
import { killsOf } from './kills';

const CLIP_TICKS = { before: toTicks(5), after: toTicks(2.5) };
/** Hits on one victim that land this soon after the first are one blow. */
const VOLLEY_TICKS = toTicks(1);
/** Somebody came to watch a human. */
const HUMAN_WEIGHT = 1.5;

export class Scout {
  private readonly tally = new Tally();
  private readonly blows: Blow[] = [];

  constructor(private readonly mission: Mission) {}

  take(frame: LogFrame): void {
    this.tally.take(frame);
    if (frame.kind !== 'batch') return;
    for (const packet of frame.packets) if (packet.kind === 'damage') this.noteBlow(packet);
  }

  /** In the order that they happened. `endTick` is where the picture stops. */
  highlights(endTick: number): Highlight[] {
    const { mission, blows } = this;
    const log = { mission, endTick, blows, incidents: this.tally.incidents };
    return [...killsOf(log), ...featsOf(log)]
      .map((feat) => this.clip(feat, endTick))
      .sort((a, b) => a.tick - b.tick || b.weight - a.weight);
  }

  private noteBlow({ tick, seat: victim, attacker, hits }: Packet<'damage'>): void {
    if (attacker === null || attacker === victim || areAllies(this.mission, attacker, victim))
      return;
    const amount = hits.reduce((sum, hit) => sum + hit.amount, 0);
    const last = this.blows.findLast((blow) => blow.attacker === attacker);
    if (last?.victim === victim && tick - last.tick < VOLLEY_TICKS) last.amount += amount;
    else this.blows.push({ tick, attacker, victim, amount });
  }

  private clip({ victim = null, accolade = null, ...feat }: Feat, endTick: number): Highlight {
    const tick = Math.min(feat.tick, endTick);
    const isHuman = itemAt(this.mission.seats, feat.seat).bot === null;
    return {
      ...feat,
      victim,
      accolade,
      weight: feat.weight * (isHuman ? HUMAN_WEIGHT : 1),
      tick,
      fromTick: Math.max(0, tick - CLIP_TICKS.before),
      untilTick: Math.min(endTick, tick + CLIP_TICKS.after),
    };
  }
}

/**
 * In the order that they happened, with at least one for every pilot who dropped. Clips may overlap.
 * @throws InputError
 */
export function highlightsOf(playback: Playback): Highlight[] {
  const scout = new Scout(playback.mission);
  for (const block of playback.spool.blocks.keys())
    for (const frame of playback.read(block)) scout.take(frame);
  return scout.highlights(playback.endTick);
}

/** The weightiest, up to `count`, of which no two overlap. They stay in order. */
export function bestOf(highlights: readonly Highlight[], count: number): Highlight[] {
  const best: Highlight[] = [];
  for (const each of highlights.toSorted((a, b) => b.weight - a.weight)) {
    const isApart = (other: Highlight): boolean =>
      other.untilTick <= each.fromTick || each.untilTick <= other.fromTick;
    if (best.length < count && best.every(isApart)) best.push(each);
  }
  return best.sort((a, b) => a.tick - b.tick);
}
