// The damage diagram: the mech's own plates, each filled as its zone has fared.
import { itemAt } from '@podbay/formats';
import { drawMech, type Blueprint, type Seat } from '@podbay/sim';
import type { Brush, Rect } from '../overlay/paint';
import { remembered } from '../overlay/remembered';
import { GLASS, hatchingOf, PHOSPHOR } from './phosphor';

/** The damage level at which a zone is scratched, hurt, failing and lost. */
const GRADES = [0.1, 0.35, 0.7, 1];
const HATCHED_GRADE = 2;
/** As a share of the whole drawing. Smaller plates would only be specks. */
const LEAST_PLATE = 0.0022;

interface Outline {
  width: number;
  height: number;
  plates: { zone: number | null; path: Path2D }[];
}

const outlineOf = remembered((blueprint: Blueprint): Outline => {
  const { width, height, plates } = drawMech(blueprint);
  return {
    width,
    height,
    plates: plates
      .filter(({ points }) => extentOf(points) >= LEAST_PLATE * width * height)
      .map(({ zone, points }) => ({ zone, path: new Path2D(`M${points}Z`) })),
  };
});

/** An outline takes longer than a frame, so it is not left until that mech is first a target. */
export function prepareDiagrams(seats: readonly Seat[]): void {
  for (const { blueprint } of seats) outlineOf(blueprint);
}

/** From 0 for a sound zone to 4 for a lost one. */
export function gradeOf(level: number): number {
  return GRADES.filter((least) => level >= least).length;
}

/** A target faces the pilot. The pilot's own mech is mirrored, so that its left is on the left. */
export function paintDiagram(
  brush: Brush,
  box: Rect,
  blueprint: Blueprint,
  grades: readonly number[],
  isMirrored: boolean,
): void {
  const { width, height, plates } = outlineOf(blueprint);
  const scale = Math.min((box.width - 2) / width, (box.height - 2) / height);
  const hatching = grades.includes(HATCHED_GRADE)
    ? hatchingOf(brush, PHOSPHOR.normal, '#0a2a31')
    : GLASS;
  const looks = [
    { fill: '#0a2a31', edge: PHOSPHOR.dim },
    { fill: '#1d6472', edge: PHOSPHOR.normal },
    { fill: hatching, edge: PHOSPHOR.normal },
    { fill: PHOSPHOR.bright, edge: PHOSPHOR.dim },
    { fill: GLASS, edge: PHOSPHOR.faint },
  ];
  const [across, pixels] = [isMirrored ? -scale : scale, brush.getTransform().a];
  // The stripes keep their size and slant, whatever the drawing's.
  if (typeof hatching !== 'string') {
    hatching.setTransform({ a: 1 / (across * pixels), d: 1 / (scale * pixels) });
  }

  brush.save();
  brush.translate(box.x + box.width / 2, box.y + (box.height - height * scale) / 2);
  brush.scale(across, scale);
  brush.lineWidth = 0.8 / scale;
  brush.lineJoin = 'round';
  let held = null;
  for (const { zone, path } of plates) {
    const look = itemAt(looks, grades[zone ?? -1] ?? 0);
    if (look !== held) {
      brush.fillStyle = look.fill;
      brush.strokeStyle = look.edge;
      held = look;
    }
    brush.fill(path);
    brush.stroke(path);
  }
  brush.restore();
}

/** The area of the box round some `x,y` pairs. */
function extentOf(points: string): number {
  const pairs = points.split(' ').map((pair) => pair.split(',').map(Number));
  const span = (axis: number): number => {
    const along = pairs.map((pair) => itemAt(pair, axis));
    return Math.max(...along) - Math.min(...along);
  };
  return span(0) * span(1);
}
