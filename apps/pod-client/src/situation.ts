// What a pod has to tell its pilot at a moment, in whole numbers and words.
import { itemAt, TICKS_PER_SECOND, type ScoreRow } from '@podbay/formats';
import { rankingOf, scoresOf, toTicks, type Phase, type World } from '@podbay/sim';
import type { LiveFeed } from '@podbay/station/browser';

export interface Situation {
  phase: Phase;
  countdownSeconds: number;
  elapsedSeconds: number;
  remainingSeconds: number;
  /** Null for a camera ship, which has no pilot's standing. */
  pilot: PilotSituation | null;
  final: ScoreRow[] | null;
}

export interface PilotSituation {
  score: number;
  rank: number;
  /** Null while their mech lives. With no lives left, there is no return. */
  death: { killer: string | null; returnSeconds: number | null } | null;
  /** The pilots whom they have only just killed. */
  victims: string[];
  isProtected: boolean;
  isEjecting: boolean;
  /** Metres a second, and metres to whatever is under the reticle. */
  speed: number;
  range: number;
}

const KILL_NOTICE_TICKS = toTicks(3);

export function situationOf(
  feed: Pick<LiveFeed, 'world' | 'seat' | 'instruments' | 'now'>,
): Situation {
  const { world, seat, instruments } = feed;
  const { tick, phase, clock } = feed.now();
  const gauge = (name: string): number => Number(instruments?.attributes[name] ?? 0);
  return {
    phase,
    countdownSeconds: Math.ceil(clock?.countdownSeconds ?? 0),
    elapsedSeconds: Math.floor(clock?.elapsedSeconds ?? 0),
    remainingSeconds: Math.ceil(clock?.remainingSeconds ?? 0),
    pilot: seat === null ? null : pilotSituation(world, seat, tick, gauge),
    final: world.latest('final') ? scoresOf(world) : null,
  };
}

function pilotSituation(
  world: World,
  seat: number,
  tick: number,
  gauge: (name: string) => number,
): PilotSituation | null {
  const standing = world.latest('standing', seat);
  if (!standing) return null;
  const { status, killer, returnTick } = standing;
  const callsignOf = (other: number): string => itemAt(world.mission.seats, other).callsign;
  const death = {
    killer: killer === null ? null : callsignOf(killer),
    returnSeconds:
      status === 'out' ? null : Math.max(1, Math.ceil((returnTick - tick) / TICKS_PER_SECOND)),
  };
  return {
    score: standing.score,
    rank: rankingOf(world).find((placing) => placing.seat === seat)?.rank ?? 1,
    death: status === 'dead' || status === 'out' ? death : null,
    victims: world.events
      .filter(
        (event) =>
          event.kind === 'kill' && event.killer === seat && tick - event.tick < KILL_NOTICE_TICKS,
      )
      .map((kill) => callsignOf(kill.seat)),
    isProtected: tick < standing.protectedUntilTick,
    isEjecting: gauge('Controls.ejectProgress') > 0,
    speed: Math.round(gauge('Myomers.speed')),
    range: Math.round(gauge('HUD.range')),
  };
}

/** As in 1st, 2nd and 11th. */
export function ordinal(rank: number): string {
  const endings: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
  return rank + (endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th');
}
