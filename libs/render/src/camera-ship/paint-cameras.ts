// Draws a map's cameras over the picture while they are being authored, each with its clamps.
import type { TracksideCamera } from '@podbay/formats';
import {
  add,
  cameraAt,
  distance,
  facing,
  scaled,
  type CameraShip,
  type Ground,
  type Point,
} from '@podbay/sim';
import type { Projection } from '../overlay/name-tags';
import { COLORS, faded, paintText, type Brush, type Size } from '../overlay/paint';

export interface Canvas {
  brush: Brush;
  size: Size;
  project: Projection;
  /** A 720th of the picture's height. */
  unit: number;
}

/** How far out from a camera its clamps are drawn. */
const FAN_METRES = { usual: 9, chosen: 16 };
/** From nearer than this, a camera is being looked through. */
const INSIDE_METRES = 3;
const STEPS_PER_EDGE = 48;
/** As shares of its pan and tilt. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

export function paintCameras(
  ship: CameraShip,
  ground: Ground,
  [brush, size, project]: [Brush, Size, Projection],
): void {
  const canvas = { brush, size, project, unit: size.height / 720 };
  const { authoring, mode, view, thisCamera } = ship;
  brush.save();
  for (const [place, camera] of authoring.draft.cameras.entries()) {
    const isChosen = camera.id === thisCamera?.id;
    paintCamera(canvas, camera, { place, isChosen, eye: view.eye, ground });
  }
  if (mode.by === 'manual') {
    if (mode.isClamping) paintWindow(canvas, cameraAt(view, authoring.sweep, 0), COLORS.green);
    paintSight(canvas);
  }
  brush.restore();
}

/** `place` is its place in the map's list, from 0. */
export function paintCamera(
  canvas: Canvas,
  camera: TracksideCamera,
  {
    place,
    isChosen,
    eye,
    ground,
  }: { place: number; isChosen: boolean; eye: Point; ground: Ground },
): void {
  const color = isChosen ? COLORS.amber : COLORS.cyan;
  if (distance(eye, camera.position) < INSIDE_METRES) {
    paintWindow(canvas, { ...camera, position: eye }, color);
  } else {
    canvas.brush.globalAlpha = ground.canSee(eye, camera.position) ? 1 : 0.55;
    paintFan(canvas, camera, FAN_METRES[isChosen ? 'chosen' : 'usual'], color);
    paintMarker(canvas, camera.position, String(place + 1), color);
    canvas.brush.globalAlpha = 1;
  }
}

/** From outside: the rim of all that it can face, and a spoke to each corner of that. */
function paintFan(canvas: Canvas, camera: TracksideCamera, metres: number, color: string): void {
  const spokes = CORNERS.map(([pan, tilt]) => [
    camera.position,
    pointOf(camera, pan, tilt, metres),
  ]);
  stroke(canvas, spokes, color, 1);
  stroke(canvas, [rimOf(camera, metres)], color, 2);
}

/** From the camera's own place: the same rim, ruled into quarters. */
function paintWindow(canvas: Canvas, camera: TracksideCamera, color: string): void {
  const metres = FAN_METRES.chosen;
  const rulings = [0.25, 0.5, 0.75].flatMap((share) => [
    stepsAlong((along) => pointOf(camera, share, along, metres)),
    stepsAlong((along) => pointOf(camera, along, share, metres)),
  ]);
  stroke(canvas, rulings, faded(color, 0.7), 1.5);
  stroke(canvas, [rimOf(camera, metres)], color, 3);
}

function paintMarker(
  { brush, project, unit }: Canvas,
  at: Point,
  name: string,
  color: string,
): void {
  const spot = project(at);
  if (!spot) return;
  brush.beginPath();
  brush.arc(spot.x, spot.y, 12 * unit, 0, 2 * Math.PI);
  brush.fillStyle = COLORS.void;
  brush.fill();
  brush.lineWidth = 2 * unit;
  brush.strokeStyle = color;
  brush.stroke();
  const style = { size: Math.round(13 * unit), color, align: 'center' } as const;
  paintText(brush, name, spot.x, spot.y, style);
}

function paintSight({ brush, size, unit }: Canvas): void {
  const [x, y, arm] = [size.width / 2, size.height / 2, 10 * unit];
  brush.fillStyle = COLORS.text;
  brush.fillRect(x - arm, y - unit, 2 * arm, 2 * unit);
  brush.fillRect(x - unit, y - arm, 2 * unit, 2 * arm);
}

function pointOf(camera: TracksideCamera, pan: number, tilt: number, metres: number): Point {
  return add(camera.position, scaled(facing(camera, pan, tilt), metres));
}

function rimOf(camera: TracksideCamera, metres: number): Point[] {
  return [
    ...stepsAlong((share) => pointOf(camera, share, 0, metres)),
    ...stepsAlong((share) => pointOf(camera, 1, share, metres)),
    ...stepsAlong((share) => pointOf(camera, 1 - share, 1, metres)),
    ...stepsAlong((share) => pointOf(camera, 0, 1 - share, metres)),
  ];
}

function stepsAlong(pointAt: (share: number) => Point): Point[] {
  return Array.from({ length: STEPS_PER_EDGE + 1 }, (_, step) => pointAt(step / STEPS_PER_EDGE));
}

/** A line breaks off where it goes behind the eye. A dark edge keeps it clear against the sky. */
export function stroke(
  { brush, project, unit }: Canvas,
  lines: Point[][],
  color: string,
  width: number,
): void {
  brush.beginPath();
  for (const line of lines) {
    let isDown = false;
    for (const spot of line.map(project)) {
      if (spot && isDown) brush.lineTo(spot.x, spot.y);
      else if (spot) brush.moveTo(spot.x, spot.y);
      isDown = spot !== null;
    }
  }
  brush.lineJoin = 'round';
  brush.lineWidth = (width + 2) * unit;
  brush.strokeStyle = faded(COLORS.void, 0.5);
  brush.stroke();
  brush.lineWidth = width * unit;
  brush.strokeStyle = color;
  brush.stroke();
}
