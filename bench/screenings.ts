// Screens missions to each director, and tabulates what its camera showed.
import {
  canUse,
  centreOf,
  distance,
  spoolShots,
  toSeconds,
  type Playback,
  type Screening,
  type SpoolShots,
  type Take,
} from '@podbay/sim';

export const SCREENINGS = {
  classic: { director: 'classic' },
  'foresight, no delay': { director: 'foresight', delaySeconds: 0 },
  'foresight, 6 s': { director: 'foresight', delaySeconds: 6 },
  'foresight, whole mission': { director: 'foresight' },
} satisfies Record<string, Screening>;

/** Faster than this, a camera has jumped rather than flown. */
const JUMP_METRES_PER_SECOND = 120;

export interface Screened extends SpoolShots {
  takesInsideSolids: number;
  /** Shots in which a trackside camera lost its subject. */
  lostSight: number;
  jumps: number;
}

export function screen(playback: Playback, screening: Screening): Screened {
  const { ground } = playback.mission;
  const faults = { takesInsideSolids: 0, jumps: 0 };
  const blind = new Set<Take['shot']>();
  let before: Take | null = null;
  const report = spoolShots(playback, screening, (take) => {
    const { eye } = take.view;
    // A ray from inside a solid meets it at once.
    if (!ground.canSee(eye, { ...eye, y: eye.y + 0.01 })) faults.takesInsideSolids++;
    if (before?.shot === take.shot && before.ship?.life === take.ship?.life) {
      const reach = JUMP_METRES_PER_SECOND * toSeconds(take.tick - before.tick);
      if (distance(before.view.eye, eye) > reach) faults.jumps++;
    }
    const { shot, tick } = take;
    const mech = playback.world.mechsAt(tick).find(({ seat }) => seat.index === shot.subject);
    if (shot.kind === 'trackside' && mech && !canUse(shot.camera, ground, centreOf(mech)))
      blind.add(shot);
    before = take;
  });
  return { ...report, ...faults, lostSight: blind.size };
}

export interface Summary {
  kills: number;
  showable: number;
  shown: number;
  shownPercent: number;
  worstMissionPercent: number;
  shortestShotSeconds: number;
  /** Of an even share, for any pilot in any mission. */
  leastAirtimePercent: number;
  replays: number;
  insideSolids: number;
  jumps: number;
  lostSight: number;
}

export function summaryOf(missions: readonly Screened[]): Summary {
  const total = (of: (mission: Screened) => number): number => sum(missions.map(of));
  const least = (of: (mission: Screened) => number): number => Math.min(...missions.map(of));
  const [shown, showable] = [total((each) => each.killsShown), total((each) => each.killsShowable)];
  return {
    kills: total(({ kills }) => kills),
    showable,
    shown,
    shownPercent: percent(shown, showable),
    worstMissionPercent: least((each) => percent(each.killsShown, each.killsShowable)),
    shortestShotSeconds: least(({ shots }) => Math.min(...shots.map(({ duration }) => duration))),
    leastAirtimePercent: least(({ airtime }) => {
      const seconds = Object.values(airtime);
      return percent(Math.min(...seconds), sum(seconds) / seconds.length);
    }),
    replays: total(({ replays }) => replays.length),
    insideSolids: total(({ takesInsideSolids }) => takesInsideSolids),
    jumps: total(({ jumps }) => jumps),
    lostSight: total(({ lostSight }) => lostSight),
  };
}

/** The percentage of shots that are of each kind. */
export function kindsOf(missions: readonly Screened[]): Record<string, number> {
  const kinds = missions.flatMap(({ shots }) => shots.map(({ kind }) => kind));
  const shareOf = (kind: string): number =>
    percent(kinds.filter((each) => each === kind).length, kinds.length);
  return Object.fromEntries([...new Set(kinds)].map((kind) => [kind, shareOf(kind)]));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Rounded down, so that rounding never meets a target. */
function percent(part: number, whole: number): number {
  return Math.floor((1000 * part) / whole) / 10;
}
