// Every point in a mission: whose it was, when it came, and what for.
import { itemAt, type Packet } from '@podbay/formats';
import type { Mission } from '../mission/mission';
import { areAllies } from '../mission/teams';
import { toTicks } from '../time';
import type { Playback } from './playback';

export interface Award {
  seat: number;
  /** What the room took in just after the end is timed at the end. */
  tick: number;
  points: number;
  reason: Packet<'score'>['reason'];
  /** As "Destroyed Ghost". */
  words: string;
}

/** These come a few points at a time, and a run of them makes one line. */
const TRICKLES: readonly Award['reason'][] = ['damage', 'friendlyDamage', 'hill', 'beacon'];
/** A run ends at a lull, or once its last point would be too far from its first to watch for. */
const RUN_TICKS = { lull: toTicks(4), most: toTicks(12) };

/** One for each of the referee's awards, in order. */
export function awardsOf(playback: Playback): Award[] {
  const awards: Award[] = [];
  for (const { tick, packets } of playback.batches()) {
    packets.forEach((packet, index) => {
      if (packet.kind !== 'score') return;
      const { seat, points, reason } = packet;
      const words = wordsFor(packet, packets.slice(0, index), playback.mission);
      awards.push({ seat, tick: Math.min(tick, playback.endTick), points, reason, words });
    });
  }
  return awards;
}

/** In order of time, each at its first point. A pilot's lines add up to their score. */
export function scoreLinesOf(playback: Playback): Award[] {
  const lines: Award[] = [];
  const runs = new Map<string, { line: Award; lastTick: number }>();
  for (const award of awardsOf(playback)) {
    const { seat, tick, words } = award;
    const key = `${seat} ${words}`;
    const run = runs.get(key);
    const goesOn =
      run && tick - run.lastTick <= RUN_TICKS.lull && tick - run.line.tick <= RUN_TICKS.most;
    if (goesOn) run.line.points += award.points;
    else lines.push(award);
    if (TRICKLES.includes(award.reason))
      runs.set(key, { line: goesOn ? run.line : award, lastTick: tick });
  }
  return lines;
}

/** An award does not name its cause, but follows it in the same batch. */
function wordsFor(
  { seat, reason }: Packet<'score'>,
  before: readonly Packet[],
  mission: Mission,
): string {
  const nameOf = (other: number): string => itemAt(mission.seats, other).callsign;
  const kill = before.findLast((packet) => packet.kind === 'kill');
  const victim = kill ? nameOf(kill.seat) : 'a rival';

  switch (reason) {
    case 'damage':
    case 'friendlyDamage': {
      const isFriendly = reason === 'friendlyDamage';
      const struck = before
        .filter((packet) => packet.kind === 'damage')
        .filter((hit) => hit.attacker === seat && areAllies(mission, seat, hit.seat) === isFriendly)
        .map((hit) => nameOf(hit.seat));
      return `Hit ${isFriendly ? 'ally ' : ''}${[...new Set(struck)].join(' and ')}`;
    }
    case 'kill':
      return `Destroyed ${victim}`;
    case 'heavierKill':
      return `Bonus: ${victim} was heavier`;
    case 'friendlyKill':
      return `Destroyed ally ${victim}`;
    case 'death':
      return !kill || kill.killer === null ? 'Mech lost' : `Destroyed by ${nameOf(kill.killer)}`;
    case 'eject':
      return 'Ejected';
    case 'outlast':
      return `Outlasted ${victim}`;
    case 'hill':
      return 'Held the hill';
    case 'beacon':
      return 'Carried the beacon';
    case 'target':
      return 'Downed a target';
  }
}
