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

/** The colour is their team's, where there are teams. */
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

export interface Kill {
  killer: Named | null;
  deed: string;
  victim: Named;
}

export interface KillNotice extends Kill {
  /** How far it has slid in, from 0 to 1. */
  shown: number;
}

/** A kill that is being shown again. */
export interface InstantReplay {
  victim: number;
  killer: number | null;
  /** As a share of life's. */
  speed: number;
}

export interface Captions {
  /** Null while the camera follows nobody. */
  pilot: FollowedPilot | null;
  /** While there is one, it is all that the overlay shows. */
  replay: (Kill & Pick<InstantReplay, 'speed'>) | null;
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

/** Null before the launch. */
export function captionsAt(
  world: World,
  moment: Moment,
  goal: number | null,
  replay: InstantReplay | null = null,
): Captions | null {
  const { seats } = world.mission;
  const pilots = rankingOf(world).map(({ seat, rank, score, kills }): RankedPilot => {
    const { callsign, teamColor: color } = itemAt(seats, seat);
    return { callsign, color, rank, score, kills, followed: seat === goal };
  });
  const followed = pilots.find((pilot) => pilot.followed);
  if (pilots.length === 0 || !moment.clock) return null;

  const seconds = Math.ceil(moment.clock.remainingSeconds);
  return {
    pilot: followed && goal !== null ? { ...followed, ...conditionOf(world, goal) } : null,
    replay: replay && {
      ...killOf(world, { seat: replay.victim, killer: replay.killer, cause: 'destroyed' }),
      speed: replay.speed,
    },
    clock: { text: formatClock(seconds), closing: seconds <= CLOSING_SECONDS },
    ranking: rankingAt(world, moment.tick, pilots, followed),
    kills: killsAt(world, moment.tick),
    contest: contestAt(world, moment.tick),
    banner: bannerOf(moment.phase, moment.clock),
  };
}

function conditionOf(world: World, seat: number): Omit<FollowedPilot, keyof RankedPilot> {
  return {
    mech: itemAt(world.mission.seats, seat).blueprint.title,
    integrity: integrityOf(world, seat),
    status: statusOf(world, seat),
  };
}

function statusOf(world: World, seat: number): string | null {
  const { status = 'active', life } = world.latest('standing', seat) ?? {};
  if (status === 'dead' && life === 0) return 'Dropping in';
  return { active: null, withdrawn: 'Signal lost', dead: 'Destroyed', out: 'Out' }[status];
}

/** The followed pilot has the last row if they have dropped below the leaders. */
export function leadersOf(
  pilots: readonly RankedPilot[],
  followed: RankedPilot | undefined,
  count: number,
): RankedPilot[] {
  const leaders = pilots.slice(0, count);
  return followed && !leaders.includes(followed) ? leaders.with(-1, followed) : leaders;
}

function rankingAt(
  world: World,
  tick: number,
  pilots: readonly RankedPilot[],
  followed: RankedPilot | undefined,
): Captions['ranking'] {
  const span = rankingWindowAt(world.schedule, tick);
  if (!span) return null;
  const rows = leadersOf(pilots, followed, MAX_RANKING_ROWS);
  const shown = slideAt(tick, span.fromTick, span.untilTick);
  return { rows, unlisted: pilots.length - rows.length, shown };
}

function killOf(
  world: World,
  { seat, killer, cause }: Pick<Packet<'kill'>, 'seat' | 'killer' | 'cause'>,
): Kill {
  const named = (index: number): Named => {
    const { callsign, teamColor: color } = itemAt(world.mission.seats, index);
    return { callsign, color };
  };
  return {
    killer: killer === null ? null : named(killer),
    deed: killer === null ? UNAIDED_DEEDS[cause] : 'destroyed',
    victim: named(seat),
  };
}

/** Newest first. */
function killsAt(world: World, tick: number): KillNotice[] {
  return world
    .eventsOf('kill')
    .filter((kill) => tick < kill.tick + KILL_NOTICE_TICKS)
    .slice(-MAX_KILL_NOTICES)
    .reverse()
    .map((kill) => ({
      ...killOf(world, kill),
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
