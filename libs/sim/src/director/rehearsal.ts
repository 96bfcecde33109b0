// Chooses how to film a mech, by trying each shot against the forecast with the real camera.
import type { TracksideCamera } from '@podbay/formats';
import { ahead, bearing, distance } from '../maths';
import { centreOf } from '../mech/sight';
import { toSeconds } from '../time';
import { canUse } from '../trackside';
import type { Presence } from '../world/world';
import { isHalfHidden } from './clutter';
import type { ForesightShot, Kill } from './director';
import { filmScene, type Take } from './film';
import { BEAT_TICKS, mechAt, type Forecast } from './forecast';
import { isInPicture } from './in-picture';
import { SHOWN_TICKS } from './measure';

/** What a shot is wanted for. */
export interface Assignment {
  mech: Presence;
  foe: number | null;
  fromTick: number;
  untilTick: number;
  kill: Kill | null;
}

/** Of kinds that are equally fresh, the earlier here is tried first. */
const KINDS = ['wide', 'trackside', 'shoulder', 'orbit', 'chase'] as const;
const TRACKSIDE = { tried: 4, rangeInMechHeights: 40 };
const STRAY = {
  metresPerSecond: 9,
  mostMetres: 24,
  headings: [0, 1, 2, 3].map((quarter) => (quarter * Math.PI) / 2),
};
/** What spoils a shot, for each beat. Each place down the order of freshness costs `stale` once. */
const COSTS = {
  hidden: 1,
  halfHidden: 0.5,
  hiddenKill: 100,
  lurchMetre: 4,
  stale: 1.5,
  repeat: 20,
};
/** A ship that rises or falls faster than this is being thrown over a solid. */
const LURCH_METRES_PER_SECOND = 30;

/** The kind that has rested longest since `earlier`, unless another sees much better. */
export function chooseShot(
  forecast: Forecast,
  assignment: Assignment,
  earlier: readonly ForesightShot[],
): ForesightShot {
  const lastUse = (kind: string): number => earlier.findLastIndex((shot) => shot.kind === kind);
  const kinds = KINDS.toSorted((a, b) => lastUse(a) - lastUse(b));
  let best: { shot: ForesightShot; cost: number } | null = null;
  for (const [place, kind] of kinds.entries()) {
    const staleness = kind === earlier.at(-1)?.kind ? COSTS.repeat : place * COSTS.stale;
    for (const shot of shotsOf(kind, forecast, assignment)) {
      if (best && best.cost <= staleness) return best.shot;
      const cost = staleness + flawsOf(forecast, shot, assignment);
      if (!best || cost < best.cost) best = { shot, cost };
    }
  }
  if (!best) throw new Error('A ship can fly any assignment');
  return best.shot;
}

/** Whether, in hindsight, a shot that was on throughout a kill's last second had the victim in it. */
export function didShow(forecast: Forecast, shot: ForesightShot, kill: Kill): boolean {
  const { ground } = forecast.mission;
  if (shot.fromTick > kill.tick - SHOWN_TICKS) return false;
  return rehearse(forecast, shot, kill.tick - 1)
    .filter(({ take }) => take.tick >= kill.tick - SHOWN_TICKS)
    .every(({ take, mechs }) => {
      const victim = mechs.find(({ seat }) => seat.index === kill.victim);
      return victim && isInPicture(take.view, victim, ground, mechs);
    });
}

function shotsOf(
  kind: ForesightShot['kind'],
  forecast: Forecast,
  { mech, foe, fromTick }: Assignment,
): ForesightShot[] {
  const { seat, life, pose } = mech;
  const about = { subject: seat.index, life, fromTick };
  if (kind === 'trackside') {
    const { cameras, ground } = forecast.mission;
    const rangeMetres = TRACKSIDE.rangeInMechHeights * seat.blueprint.body.height;
    return cameras
      .filter((camera) => distance(camera.position, pose) < rangeMetres)
      .filter((camera) => canUse(camera, ground, centreOf(mech)))
      .toSorted((a, b) => distance(a.position, pose) - distance(b.position, pose))
      .slice(0, TRACKSIDE.tried)
      .map((camera) => ({ ...about, kind, camera }));
  }
  const enemy = mechAt(forecast, foe, fromTick);
  const openingYaw = enemy ? bearing(pose, enemy.pose) : pose.heading;
  return ([1, -1] as const).map((side) => ({ ...about, kind, foe, side, openingYaw }));
}

function flawsOf(forecast: Forecast, shot: ForesightShot, { untilTick, kill }: Assignment): number {
  const { ground, map } = forecast.mission;
  let [cost, heightBefore] = [0, NaN];
  for (const { take, mech, mechs } of rehearse(forecast, shot, untilTick)) {
    const { view, tick } = take;
    if (shot.kind === 'trackside' && !isSureToSee(forecast, shot.camera, mech, tick))
      return Infinity;
    const isClimax =
      kill && tick >= kill.tick - SHOWN_TICKS - BEAT_TICKS && tick <= kill.tick + BEAT_TICKS;
    if (!isInPicture(view, mech, ground, mechs)) cost += isClimax ? COSTS.hiddenKill : COSTS.hidden;
    else if (isHalfHidden(map, view.eye, mech)) cost += COSTS.halfHidden;
    const riseMetres = Math.abs(view.eye.y - heightBefore);
    if (riseMetres > LURCH_METRES_PER_SECOND * toSeconds(BEAT_TICKS))
      cost += riseMetres * COSTS.lurchMetre;
    heightBefore = view.eye.y;
  }
  return cost;
}

/** On a guess, a fixed camera must also see the ground that the mech might stray onto. */
function isSureToSee(
  { mission, knownTick }: Forecast,
  camera: TracksideCamera,
  mech: Presence,
  tick: number,
): boolean {
  const centre = centreOf(mech);
  const metres = Math.min(STRAY.mostMetres, STRAY.metresPerSecond * toSeconds(tick - knownTick));
  const strays = metres > 0 ? STRAY.headings.map((heading) => ahead(centre, heading, metres)) : [];
  return [centre, ...strays].every((spot) =>
    canUse(camera, mission.ground, { ...centre, ...spot }),
  );
}

interface Frame {
  take: Take;
  /** The subject, or where it was last. */
  mech: Presence;
  mechs: readonly Presence[];
}

function rehearse(forecast: Forecast, shot: ForesightShot, untilTick: number): Frame[] {
  const { mission } = forecast;
  const frames: Frame[] = [];
  for (let tick = shot.fromTick; tick <= untilTick; tick += BEAT_TICKS) {
    const [mechs, before] = [forecast.mechsAt(tick), frames.at(-1)];
    const mech =
      mechs.find(({ seat, life }) => seat.index === shot.subject && life === shot.life) ??
      before?.mech;
    if (!mech) break;
    const take = filmScene({ mission, tick, pose: mech.pose, mechs }, shot, before?.take ?? null);
    frames.push({ take, mech, mechs });
  }
  return frames;
}
