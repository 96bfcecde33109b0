// What the overlay says at an instant. The canvas paints this, and its fallback content repeats it.
import { formatClock, itemAt, type MissionClock, type Packet } from '@podbay/formats';
import {
  clamp,
  integrityOf,
  rankingOf,
  rankingWindowAt,
  toTicks,
  type Phase,
  type Seat,
  type World,
} from '@podbay/sim';
import { contestAt, type Contest } from './contest';

/** The time that a broadcast is drawn at. */
export interface Moment {
  /** On the mission clock, with its fraction. */
  tick: number;
  phase: Phase;
  /** Null before the launch. */
  clock: MissionClock | null;
}

export type Named = Pick<Seat, 'callsign' | 'color'>;

export interface RankedPilot extends Named {
  rank: number;
  score: number;
  kills: number;
  followed: boolean;
}

export interface FollowedPilot extends RankedPilot {
  mech: string;
  /** From 1 for a new mech to 0 for a wreck. */
  integrity: number;
  /** What has become of it, when it is not simply fighting. */
  status: string | null;
}

export interface KillNotice {
  killer: Named | null;
  deed: string;
  victim: Named;
  /** How far it has slid in, from 0 to 1. */
  shown: number;
}

export interface Captions {
  pilot: FollowedPilot;
  clock: { text: string; closing: boolean };
  ranking: { rows: RankedPilot[]; unlisted: number; shown: number } | null;
  kills: KillNotice[];
  contest: Contest;
  /** Across the middle of the picture. */
  banner: { label: string; text: string } | null;
}

export const MAX_RANKING_ROWS = 12;
export const MAX_KILL_NOTICES = 5;
const KILL_NOTICE_TICKS = toTicks(7);
const SLIDE_TICKS = toTicks(0.3);
const CLOSING_SECONDS = 30;
export const UNAIDED_DEEDS: Record<Packet<'kill'>['cause'], string> = {
  destroyed: 'was wrecked',
  fell: 'fell',
  ejected: 'ejected',
};

/** Null until there is a pilot to follow. */
export function captionsAt(world: World, moment: Moment, goal: number): Captions | null {
  const { seats } = world.mission;
  const pilots = rankingOf(world).map(({ seat, rank, score, kills }): RankedPilot => {
    const { callsign, color } = itemAt(seats, seat);
    return { callsign, color, rank, score, kills, followed: seat === goal };
  });
  const followed = pilots.find((pilot) => pilot.followed);
  if (!followed || !moment.clock) return null;

  const seconds = Math.ceil(moment.clock.remainingSeconds);
  return {
    pilot: {
      ...followed,
      mech: itemAt(seats, goal).blueprint.title,
      integrity: integrityOf(world, goal),
      status: statusOf(world, goal),
    },
    clock: { text: formatClock(seconds), closing: seconds <= CLOSING_SECONDS },
    ranking: rankingAt(world, moment.tick, pilots, followed),
    kills: killsAt(world, moment.tick),
    contest: contestAt(world, moment.tick),
    banner: bannerOf(moment.phase, moment.clock),
  };
}

function statusOf(world: World, seat: number): string | null {
  const { status = 'active', life } = world.latest('standing', seat) ?? {};
  if (status === 'dead' && life === 0) return 'Dropping in';
  return { active: null, withdrawn: 'Signal lost', dead: 'Destroyed', out: 'Out' }[status];
}

/** The leaders, with the followed pilot in the last row if they have dropped below them. */
function rankingAt(
  world: World,
  tick: number,
  pilots: readonly RankedPilot[],
  followed: RankedPilot,
): Captions['ranking'] {
  const span = rankingWindowAt(world.schedule, tick);
  if (!span) return null;
  const leaders = pilots.slice(0, MAX_RANKING_ROWS);
  const rows = leaders.includes(followed) ? leaders : leaders.with(-1, followed);
  const shown = slideAt(tick, span.fromTick, span.untilTick);
  return { rows, unlisted: pilots.length - rows.length, shown };
}

/** Newest first. */
function killsAt(world: World, tick: number): KillNotice[] {
  const named = (seat: number): Named => {
    const { callsign, color } = itemAt(world.mission.seats, seat);
    return { callsign, color };
  };
  return world.events
    .filter((event) => event.kind === 'kill')
    .filter((kill) => tick < kill.tick + KILL_NOTICE_TICKS)
    .slice(-MAX_KILL_NOTICES)
    .reverse()
    .map((kill) => ({
      killer: kill.killer === null ? null : named(kill.killer),
      deed: kill.killer === null ? UNAIDED_DEEDS[kill.cause] : 'destroyed',
      victim: named(kill.seat),
      shown: slideAt(tick, kill.tick, kill.tick + KILL_NOTICE_TICKS),
    }));
}

function bannerOf(phase: Phase, clock: MissionClock): Captions['banner'] {
  switch (phase) {
    case 'countdown': {
      const label = clock.elapsedSeconds > 0 ? 'Resuming in' : 'Launch in';
      return { label, text: String(Math.ceil(clock.countdownSeconds)) };
    }
    case 'paused':
      return { label: 'Mission', text: 'Paused' };
    case 'ending':
      return { label: 'Mission', text: 'Over' };
    default:
      return null;
  }
}

/** Eases in at the start of a stretch, and out at its end. */
function slideAt(tick: number, fromTick: number, untilTick: number): number {
  const share = clamp(Math.min(tick - fromTick, untilTick - tick) / SLIDE_TICKS, 0, 1);
  return 1 - (1 - share) ** 3;
}
