// Marks a map's landmarks over its picture, and names those that there is room for.
import { ahead, DEGREE, distance, type Ground, type Point } from '@podbay/sim';
import { paintCamera, stroke, type Canvas } from '../camera-ship/paint-cameras';
import { COLORS } from '../overlay/paint';
import type { Lens } from '../scene/lens';
import type { Labels } from './labels';
import { LANDMARK_KINDS, type Landmark, type LandmarkKind } from './landmarks';
import { facesOf, outlinesOf, paintGlass } from './paint-solids';

export interface LandmarkView {
  ground: Ground;
  lens: Lens;
  landmarks: readonly Landmark[];
  chosen: Landmark | undefined;
}

export const LANDMARK_COLORS: Record<LandmarkKind, string> = {
  objective: '#ff8ad8',
  dropZone: COLORS.green,
  camera: COLORS.cyan,
  solid: COLORS.text,
};

const DROP_METRES = 8;
const CAMERA_MARKER_PIXELS = 12;
const RING_STEPS = 48;
/** A map has hundreds of solids, so only the nearest few have their names up. */
const NAMED_SOLIDS = { most: 12, metres: 300 };
const SOLIDS_FADE_METRES = 900;

export function paintLandmarks(canvas: Canvas, labels: Labels<Landmark>, view: LandmarkView): void {
  const { ground, lens, chosen } = view;
  const ranked = view.landmarks
    .map((landmark) => ({
      landmark,
      metres: distance(lens.eye, landmark.at),
      rank: landmark === chosen ? -1 : LANDMARK_KINDS.indexOf(landmark.kind),
    }))
    .filter(({ landmark }) => landmark === chosen || !isHiddenSolid(landmark, view))
    .sort((a, b) => a.rank - b.rank || a.metres - b.metres);
  const colorOf = (landmark: Landmark): string =>
    landmark === chosen ? COLORS.amber : LANDMARK_COLORS[landmark.kind];

  for (const { landmark, metres } of ranked.toReversed()) {
    const [color, isChosen] = [colorOf(landmark), landmark === chosen];
    if (landmark.kind === 'camera') {
      paintCamera(canvas, landmark.camera, {
        place: landmark.place,
        isChosen,
        eye: lens.eye,
        ground,
      });
    } else if (landmark.kind === 'solid') {
      const strength = isChosen ? 1 : 0.85 * Math.max(0.3, 1 - metres / SOLIDS_FADE_METRES);
      paintGlass(
        canvas,
        outlinesOf(facesOf(landmark.solid), lens, canvas.project),
        color,
        strength,
      );
    } else if (landmark.kind === 'dropZone') {
      stroke(
        canvas,
        [ringOf(landmark.at, DROP_METRES), arrowOf(landmark.at, landmark.zone.heading)],
        color,
        2,
      );
    } else stroke(canvas, [ringOf(landmark.at, landmark.circle.radius)], color, 2.5);
  }

  labels.clear();
  let namedSolids = 0;
  for (const { landmark, metres } of ranked) {
    if (landmark.kind === 'camera') {
      const spot = canvas.project(landmark.at);
      if (spot) labels.claim(spot, CAMERA_MARKER_PIXELS, landmark);
      continue;
    }
    const isLesser = landmark.kind === 'solid' && landmark !== chosen;
    if (isLesser && (namedSolids >= NAMED_SOLIDS.most || metres > NAMED_SOLIDS.metres)) continue;
    const isNamed = spotsFor(landmark, canvas).some((spot) =>
      labels.paint(canvas, spot, landmark.name, colorOf(landmark), landmark),
    );
    if (isLesser && isNamed) namedSolids++;
  }
}

/** Where its label may stand. A beacon is often on the hill, so each may move out to its rim. */
function spotsFor(landmark: Landmark, { project }: Canvas): { x: number; y: number }[] {
  const spot = project(landmark.at);
  if (!spot) return [];

  if (landmark.kind !== 'objective') return [spot];
  const rim = ringOf(landmark.at, landmark.circle.radius).flatMap((point) => project(point) ?? []);
  return rim.sort((a, b) => a.y - b.y);
}

/** Nothing over the picture is hidden by the scene, so a solid behind another is left out whole. */
function isHiddenSolid(landmark: Landmark, { ground, lens }: LandmarkView): boolean {
  if (landmark.kind !== 'solid') return false;
  const { at, solid } = landmark;
  const lookouts = [at, ...facesOf(solid).flatMap(([corner]) => corner ?? [])].slice(0, 5);
  return !lookouts.some(({ x, y, z }) => {
    // A little out from its middle and up, so that it is not in its own way.
    const point = { x: x + 0.02 * (x - at.x), y: y + 1, z: z + 0.02 * (z - at.z) };
    return ground.canSee(lens.eye, point);
  });
}

function ringOf(centre: Point, metres: number): Point[] {
  return Array.from({ length: RING_STEPS + 1 }, (_, step) => ({
    ...ahead(centre, (2 * Math.PI * step) / RING_STEPS, metres),
    y: centre.y,
  }));
}

function arrowOf(centre: Point, heading: number): Point[] {
  const corners = [
    [0, 0.8],
    [140, 0.7],
    [180, 0.2],
    [-140, 0.7],
    [0, 0.8],
  ] as const;
  return corners.map(([degrees, share]) => ({
    ...ahead(centre, heading + degrees * DEGREE, share * DROP_METRES),
    y: centre.y,
  }));
}
