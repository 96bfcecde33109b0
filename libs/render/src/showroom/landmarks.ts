// What a map holds that its picture does not show, and where to look at each from.
import type { Circle, DropZone, Solid, TracksideCamera } from '@podbay/formats';
import {
  add,
  aimedRay,
  along,
  bearing,
  DEGREE,
  facing,
  surveyOf,
  viewFrom,
  type CameraView,
  type Mission,
  type Point,
} from '@podbay/sim';

export const LANDMARK_KINDS = ['objective', 'dropZone', 'camera', 'solid'] as const;
export type LandmarkKind = (typeof LANDMARK_KINDS)[number];

/** `at` is where its label stands. */
export type Landmark = { id: string; name: string; at: Point } & (
  | { kind: 'objective'; circle: Circle }
  | { kind: 'dropZone'; zone: DropZone }
  | { kind: 'camera'; camera: TracksideCamera; place: number }
  | { kind: 'solid'; solid: Solid }
);

/** The one that a free camera settles to. */
const FIELD_OF_VIEW = 45 * DEGREE;
const OVERVIEW_ELEVATION = 22 * DEGREE;
/** The ways of looking at a thing, in the order in which they are tried. */
const APPROACHES = [24, 50, 8].flatMap((elevation) =>
  [0, 45, -45, 90, -90, 180].map((skew) => ({
    elevation: elevation * DEGREE,
    skew: skew * DEGREE,
  })),
);

export function landmarksOf({ map, ground, cameras }: Mission): Landmark[] {
  const onGround = ({ x, z }: Circle | DropZone): Point => ({ x, y: ground.floorAt({ x, z }), z });
  const objectives = Object.entries({ Hill: map.hill, Beacon: map.beacon });
  return [
    ...objectives.flatMap(([name, circle]): Landmark[] =>
      circle ? [{ kind: 'objective', id: name, name, at: onGround(circle), circle }] : [],
    ),
    ...map.dropZones.map((zone): Landmark => {
      const { name } = zone;
      return { kind: 'dropZone', id: `dropzone ${name}`, name, at: onGround(zone), zone };
    }),
    ...cameras.map((camera, place): Landmark => {
      const name = `Camera ${place + 1}`;
      return { kind: 'camera', id: name, name, at: camera.position, camera, place };
    }),
    ...map.solids.map((solid, place): Landmark => {
      const [x, y, z] = solid.position;
      const at = { x, y: y + solid.height, z };
      return { kind: 'solid', id: `solid ${place}`, name: solid.name || solid.shape, at, solid };
    }),
  ];
}

/** The establishing shot, from higher up where there is no roof. */
export function overviewOf({ map, ground }: Mission): CameraView {
  const survey = { ...surveyOf(map), fieldOfView: FIELD_OF_VIEW };
  if (map.art.sky.roofed) return survey;
  const { x, z } = survey.eye;
  const y = Math.max(survey.eye.y, ground.floorAt({ x, z }) + 10, 0.45 * map.extent);
  return { ...survey, eye: { x, y, z }, pitch: -OVERVIEW_ELEVATION };
}

/** A camera is looked through. Anything else is looked at, by a line that is clear if there is one. */
export function viewOfLandmark({ ground }: Mission, landmark: Landmark): CameraView {
  const { at } = landmark;
  if (landmark.kind === 'camera') {
    const ahead = add(at, facing(landmark.camera, 0.5, 0.5));
    return { ...viewFrom(at, ahead), fieldOfView: FIELD_OF_VIEW };
  }
  const { side, metres, sink } = approachTo(landmark);
  const above = { ...at, y: at.y + 1 };
  const eyes = APPROACHES.map(({ skew, elevation }) =>
    along(aimedRay(above, side + skew, elevation), metres),
  );
  const isClear = (eye: Point): boolean =>
    Math.max(Math.abs(eye.x), Math.abs(eye.z)) <= ground.extent && ground.canSee(above, eye);
  const eye = eyes.find(isClear) ?? along(aimedRay(above, side, 24 * DEGREE), metres);
  return { ...viewFrom(eye, { ...at, y: at.y - sink }), fieldOfView: FIELD_OF_VIEW };
}

/** The side to stand on, how far off, and how far below its label its middle is. */
function approachTo(
  landmark: Exclude<Landmark, { kind: 'camera' }>,
): Record<'side' | 'metres' | 'sink', number> {
  const inward = bearing(landmark.at, { x: 0, z: 0 }) + 20 * DEGREE;
  switch (landmark.kind) {
    case 'dropZone':
      return { side: landmark.zone.heading + Math.PI, metres: 60, sink: -8 };
    case 'objective':
      return { side: inward, metres: 50 + 2 * landmark.circle.radius, sink: 0 };
    case 'solid': {
      const { solid } = landmark;
      const across = 'radius' in solid ? 2 * solid.radius : Math.hypot(solid.width, solid.depth);
      return {
        side: inward,
        metres: 20 + 1.6 * Math.max(across, solid.height),
        sink: solid.height / 2,
      };
    }
  }
}
