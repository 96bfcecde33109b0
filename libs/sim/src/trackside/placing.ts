// Places a map's trackside cameras, by greedy cover of its fighting ground.
import { itemAt, type Clamp, type GameMap, type TracksideCamera } from '@podbay/formats';
import type { Ground } from '../ground/ground';
import { clamp, DEGREE, distance, subtract, wrapAngle, type Point } from '../maths';
import { CAMERA_REACH_METRES, fightingGround, type Grid, type Mark } from './fighting-ground';
import { clutterOf, findPerches, PERCH_KINDS } from './perches';
import { aimAlong, type CameraAim } from './tracking';

const PLACING_GRID: Grid = { stepMetres: 12, offsetMetres: 0 };

const CAMERAS = { min: 10, max: 16, metresOfExtentEach: 21 };
const APART_METRES = 50;
/** A mech that is nearer overfills the frame, and one that is further below is all shoulders. */
const NEAREST_METRES = 15;
const STEEPEST_RADIANS = 40 * DEGREE;
const WIDEST_PAN_RADIANS = 270 * DEGREE;
const HEADINGS_TRIED = 24;
/** Clamps go this far past the outermost mark, for what lies between marks and for taller mechs. */
const CLAMP_MARGIN_RADIANS = 6 * DEGREE;
/** A mark keeps this share of its weight each time it is covered, so busy ground gets more angles. */
const WEIGHT_KEPT = 0.2;

/** Its yaw is from the view's heading. */
interface Sighting extends CameraAim {
  mark: Mark;
}

interface View {
  position: Point;
  heading: number;
  sightings: Sighting[];
}

/** The kinds of perch take turns, so that the heights vary. */
export function placeCameras(map: GameMap): TracksideCamera[] {
  const marks = fightingGround(map, PLACING_GRID);
  const clutter = clutterOf(map);
  const perches = findPerches(map, clutter);
  const viewsByKind = PERCH_KINDS.map((kind) =>
    perches[kind].map((perch) => viewFrom(perch, marks, clutter)),
  );
  const count = clamp(map.extent / CAMERAS.metresOfExtentEach, CAMERAS.min, CAMERAS.max);
  const chosen: View[] = [];
  const isFree = ({ position }: View): boolean =>
    chosen.every((other) => distance(other.position, position) >= APART_METRES);

  for (let turn = 0; turn < count; turn++) {
    const ofKind = itemAt(viewsByKind, turn % viewsByKind.length);
    const view = bestOf(ofKind.filter(isFree)) ?? bestOf(viewsByKind.flat().filter(isFree));
    if (!view) break;
    chosen.push(view);
    for (const { mark } of view.sightings) mark.weight *= WEIGHT_KEPT;
  }
  return chosen.map(cameraOf);
}

/** It faces the way in which a pan takes in the most. */
function viewFrom(position: Point, marks: readonly Mark[], clutter: Ground): View {
  const seen = marks
    .filter((mark) => {
      const metres = distance(position, mark);
      return metres >= NEAREST_METRES && metres <= CAMERA_REACH_METRES;
    })
    .map((mark) => ({ mark, ...aimAlong(subtract(mark, position)) }))
    .filter(({ mark, pitch }) => pitch >= -STEEPEST_RADIANS && clutter.canSee(position, mark));
  const views = Array.from({ length: HEADINGS_TRIED }, (_, index): View => {
    const heading = wrapAngle((2 * Math.PI * index) / HEADINGS_TRIED);
    const sightings = seen
      .map(({ mark, yaw, pitch }) => ({ mark, yaw: wrapAngle(yaw - heading), pitch }))
      .filter(({ yaw }) => Math.abs(yaw) <= WIDEST_PAN_RADIANS / 2);
    return { position, heading, sightings };
  });
  return bestOf(views) ?? itemAt(views, 0);
}

/** Null when none sees anything. */
function bestOf(views: readonly View[]): View | null {
  const worths = views.map(({ sightings }) =>
    sightings.reduce((sum, { mark }) => sum + mark.weight, 0),
  );
  const most = Math.max(0, ...worths);
  return most > 0 ? itemAt(views, worths.indexOf(most)) : null;
}

function cameraOf({ position, heading, sightings }: View, id: number): TracksideCamera {
  const clampOf = (axis: keyof CameraAim): Clamp => {
    const angles = sightings.map((sighting) => sighting[axis]);
    return {
      minRadians: rounded(Math.min(...angles) - CLAMP_MARGIN_RADIANS),
      maxRadians: rounded(Math.max(...angles) + CLAMP_MARGIN_RADIANS),
    };
  };
  const [sin, cos] = [Math.sin(heading / 2), Math.cos(heading / 2)];
  return {
    id,
    type: 'DefaultCameraType',
    position,
    quaternion: { x: 0, y: rounded(sin), z: 0, w: rounded(cos) },
    yawClamp: clampOf('yaw'),
    pitchClamp: clampOf('pitch'),
    extras: [],
  };
}

/** It keeps the files short. */
function rounded(value: number): number {
  return Number(value.toFixed(3));
}
