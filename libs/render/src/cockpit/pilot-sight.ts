// What a pilot sees: the view from their mech with its HUD, or their wreck from outside.
import { itemAt, type Comfort } from '@podbay/formats';
import {
  ahead,
  along,
  DEGREE,
  distance,
  isAlive,
  rayToward,
  surveyOf,
  toSeconds,
  viewFrom,
  viewOf,
  type Pose,
  type Seat,
  type World,
} from '@podbay/sim';
import type { HudState } from '../hud/sight';
import { seesByHeat } from '../hud/systems';
import type { Projection } from '../overlay/name-tags';
import type { Lens } from '../scene/lens';
import type { CockpitLayout } from './layout';

const FIELD_OF_VIEW = 52 * DEGREE;
/** The eye leaves a dying mech backward and upward. */
const WRECK_VIEW = { fromMetres: 24, metresPerSecond: 7, rise: 0.45, clearanceMetres: 2 };

export interface PilotSight {
  lens: Lens;
  /** What the HUD is to show, once the scene has been drawn. Null outside the cockpit. */
  hudOver(project: Projection): HudState | null;
}

/** With no `instruments` the view is a bare one, with no cockpit round it. */
export function pilotSightOf(
  { world, tick, seat }: { world: World; tick: number; seat: Seat },
  instruments: Pick<HudState, 'attributes' | 'contacts'> | null,
  { windscreen, height }: CockpitLayout,
  { shake, flashes }: Comfort,
): PilotSight {
  const pose = livingPose(world, seat.index, tick);
  if (!pose)
    return { lens: { ...wreckLens(world, seat.index, tick), flashes }, hudOver: () => null };

  const attributes = instruments?.attributes ?? {};
  const { eye, yaw, pitch } = viewOf(seat.blueprint, pose);
  const lens: Lens = {
    eye: { ...eye, y: eye.y + shake * Number(attributes['Gyro.bodyLift'] ?? 0) },
    yaw,
    pitch: pitch + shake * Number(attributes['Gyro.eyePitch'] ?? 0),
    fieldOfView: FIELD_OF_VIEW,
    rise: instruments ? 0.5 - windscreen.centre.y / height : 0,
    insideSeat: seat.index,
    thermal: seesByHeat(seat.blueprint, attributes),
    flashes,
  };

  function hudOver(inPixels: Projection): HudState | null {
    const project: HudState['project'] = (point) => {
      const at = inPixels(point);
      return at && { x: at.x / windscreen.pixelsPerUnit, y: at.y / windscreen.pixelsPerUnit };
    };
    if (!instruments || !pose) return null;
    return { ...instruments, world, tick, seat, pose, flashes, windscreen, project };
  }
  return { lens, hudOver };
}

export function livingPose(world: World, seat: number, tick: number): Pose | undefined {
  if (!isAlive(world.latest('standing', seat))) return undefined;
  return world.replicant(seat)?.poseAt(world.movingTick(tick));
}

export function wreckLens(world: World, seat: number, tick: number): Lens {
  const { mission } = world;
  const wreck = world.replicant(seat)?.motion;
  if (!wreck) return surveyOf(mission.map);
  const { fromMetres, metresPerSecond, rise, clearanceMetres } = WRECK_VIEW;
  const metres = fromMetres + metresPerSecond * Math.min(5, toSeconds(tick - wreck.tick));
  const target = {
    x: wreck.x,
    y: wreck.y + itemAt(mission.seats, seat).blueprint.centreHeight,
    z: wreck.z,
  };
  const wanted = {
    ...ahead(wreck, wreck.heading + wreck.twist + 0.4, -metres),
    y: target.y + metres * rise,
  };
  const ray = rayToward(target, wanted);
  const clear = mission.ground.cast(ray, distance(target, wanted)) - clearanceMetres;
  return viewFrom(along(ray, clear), target);
}
