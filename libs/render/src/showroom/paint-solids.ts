// Draws solids over the picture as tinted glass, so that what is drawn can be held against them.
import { itemAt, type Solid } from '@podbay/formats';
import { aimedRay } from '@podbay/sim';
import { Plane, Vector3, type Matrix4 } from 'three';
import type { Canvas } from '../camera-ship/paint-cameras';
import { COLORS, faded } from '../overlay/paint';
import { frameOf, postsOf } from '../scene/geometry/solid-facets';
import type { Lens } from '../scene/lens';
import type { Pixel } from '../steering/gestures';

/** Its corners run anticlockwise, from outside. */
export type Face = readonly Vector3[];

const NEAR_METRES = 1;

const known = new WeakMap<Solid, Face[]>();

/** `owner` is the frame of the mech that it belongs to. */
export function facesOf(solid: Solid, owner?: Matrix4): Face[] {
  const faces = known.get(solid) ?? buildFaces(solid);
  known.set(solid, faces);
  if (!owner) return faces;
  return faces.map((face) => face.map((corner) => corner.clone().applyMatrix4(owner)));
}

/** The outlines, in the picture, of the faces that are turned toward the eye. */
export function outlinesOf(
  faces: readonly Face[],
  lens: Lens,
  project: Canvas['project'],
): Pixel[][] {
  const ahead = new Vector3().copy(aimedRay(lens.eye, lens.yaw, lens.pitch).direction);
  const near = new Plane(ahead, -ahead.dot(lens.eye) - NEAR_METRES);
  return faces
    .map((face) => beyond(near, face).flatMap((corner) => project(corner) ?? []))
    .filter(isAnticlockwise);
}

export function trace({ brush }: Canvas, outlines: readonly Pixel[][]): void {
  brush.beginPath();
  for (const outline of outlines) {
    outline.forEach(({ x, y }, corner) => brush[corner === 0 ? 'moveTo' : 'lineTo'](x, y));
    brush.closePath();
  }
}

/** `strength` is from 0 to 1. */
export function paintGlass(
  canvas: Canvas,
  outlines: readonly Pixel[][],
  color: string,
  strength: number,
): void {
  const { brush } = canvas;
  trace(canvas, outlines);
  brush.fillStyle = faded(color, 0.24 * strength);
  brush.fill();
  brush.lineJoin = 'round';
  // A dark edge keeps it clear against snow and sky.
  brush.lineWidth = 2.2 + strength;
  brush.strokeStyle = faded(COLORS.void, 0.5 * strength);
  brush.stroke();
  brush.lineWidth = 0.6 + strength;
  brush.strokeStyle = faded(color, 0.25 + strength);
  brush.stroke();
}

function buildFaces(solid: Solid): Face[] {
  const frame = frameOf(solid);
  const posts = postsOf(solid);
  const feet = posts.map(([foot]) => foot.clone().applyMatrix4(frame));
  const heads = posts.map(([, head]) => head.clone().applyMatrix4(frame));
  const sides = posts.map((_, post) => {
    const next = (post + 1) % posts.length;
    return [itemAt(feet, post), itemAt(feet, next), itemAt(heads, next), itemAt(heads, post)];
  });
  return [...sides, heads, feet.toReversed()];
}

/** A wall that runs past the eye is cut off, and not left out. */
function beyond(plane: Plane, face: Face): Face {
  return face.flatMap((corner, index) => {
    const next = itemAt(face, (index + 1) % face.length);
    const [from, to] = [plane.distanceToPoint(corner), plane.distanceToPoint(next)];
    const crossing = from * to < 0 ? [corner.clone().lerp(next, from / (from - to))] : [];
    return from >= 0 ? [corner, ...crossing] : crossing;
  });
}

/** As it is seen. The picture's Y runs downward. */
function isAnticlockwise(outline: readonly Pixel[]): boolean {
  const twiceArea = outline.reduce((sum, { x, y }, index) => {
    const next = itemAt(outline, (index + 1) % outline.length);
    return sum + next.x * y - x * next.y;
  }, 0);
  return twiceArea > 0;
}
