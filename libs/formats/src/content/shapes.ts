// `.shp`: geometry, as a page for each shape and a line for each of its shaped primitives.
import { InputError } from '../input-error';
import type { NotationReader, Value, Vec3 } from '../notation/reader';
import type { Material, Materials } from './materials';
import { readShapeOptions, type OptionName, type ShapeOptions } from './shape-options';

const OPTIONS_BY_KIND = {
  box: ['taper', 'bevel'],
  tube: ['taper', 'sides'],
  rock: ['taper', 'sides'],
  hull: ['points', 'symmetric'],
  flat: ['outline'],
  disc: ['sides', 'hole'],
  lamp: [],
  use: [],
} as const satisfies Record<string, readonly OptionName[]>;
type PartKind = keyof typeof OPTIONS_BY_KIND;

/** `use` takes these in place of a shape's name, to stand for the pilot's own. */
const INSIGNIA = ['badge', 'patch'] as const;
export type Insignia = (typeof INSIGNIA)[number];

/** With every copy counted. It keeps a slip in a count from hanging a station. */
export const MAX_SHAPE_PARTS = 20_000;

/** Any less is rounding. */
const LEAST_SPAN = 1e-6;
const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export interface Primitive extends ShapeOptions {
  kind: Exclude<PartKind, 'use'>;
  material: Material;
}

export interface ShapeUse extends ShapeOptions {
  kind: 'use';
  shape: Shape | Insignia;
}

export interface Shape {
  name: string;
  parts: readonly (Primitive | ShapeUse)[];
  /** How many primitives it comes to. */
  count: number;
}

/** A shape may use those above it, and the `insignia` that its file is allowed. */
export function readShapes(
  file: NotationReader,
  materials: Materials,
  { insignia = false } = {},
): Shape[] {
  const shapes: Shape[] = [];
  for (const page of file.ofKind('shape')) {
    const usable = [...shapes, ...(insignia ? INSIGNIA : [])];
    const parts = page.all().map((value) => readPart(value, materials, usable));
    const count = parts.reduce((sum, part) => sum + countOf(part), 0);
    if (count > MAX_SHAPE_PARTS) {
      throw page.fault(`expected at most ${MAX_SHAPE_PARTS} parts with their copies, not ${count}`);
    }
    shapes.push({ name: page.label, parts, count });
  }
  return shapes;
}

/** The one that a value names, or that `word` of it does. */
export function findShape<T extends Shape | Insignia>(
  shapes: readonly T[],
  value: Value,
  word = value.name,
): T {
  const nameOf = (shape: Shape | Insignia): string =>
    typeof shape === 'string' ? shape : shape.name;
  const shape = shapes.find((candidate) => nameOf(candidate) === word);
  if (shape) return shape;
  const known = shapes.map(nameOf).join(', ');
  throw new InputError(`unknown shape "${word}"; expected one of: ${known}`, value.place);
}

function readPart(
  value: Value,
  materials: Materials,
  usable: readonly (Shape | Insignia)[],
): Primitive | ShapeUse {
  const kinds = Object.keys(OPTIONS_BY_KIND) as PartKind[];
  const kind = kinds.find((candidate) => candidate === value.key.toLowerCase());
  if (!kind) {
    const reason = `unknown part "${value.key}"; expected one of: ${kinds.join(', ')}`;
    throw new InputError(reason, value.place);
  }
  const [subject = ''] = value.words();
  const options = readShapeOptions(value, OPTIONS_BY_KIND[kind]);
  if (kind === 'use') return { ...options, kind, shape: findShape(usable, value, subject) };

  if (kind === 'hull' && !hasVolume(options.points)) {
    throw value.expected('points that are not all in one plane');
  }
  if (kind === 'flat' && options.points.length === 0) throw value.expected('an outline');
  if (options.bevel * 2 >= Math.min(...options.size)) {
    throw value.expected('a bevel of less than half its size');
  }
  return { ...options, kind, material: materials.find(value, subject) };
}

function countOf(part: Primitive | ShapeUse): number {
  const each = part.kind === 'use' && typeof part.shape !== 'string' ? part.shape.count : 1;
  const copies = part.row.count * (part.scatter?.count ?? 1) * (part.mirror ? 2 : 1) * part.around;
  return Math.max(1, each) * copies;
}

function hasVolume([origin = [0, 0, 0], ...others]: readonly Vec3[]): boolean {
  const edges = others.map(([x, y, z]): Vec3 => [x - origin[0], y - origin[1], z - origin[2]]);
  const volume = ([a, b, c]: Vec3, [d, e, f]: Vec3, [g, h, i]: Vec3): number =>
    Math.abs(a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g));
  // An edge at a time, against the axes, since trying every three would take their count cubed.
  const u = edges.find((edge) => Math.hypot(...edge) > LEAST_SPAN);
  const v = u && edges.find((edge) => AXES.some((axis) => volume(u, edge, axis) > LEAST_SPAN));
  return !!u && !!v && edges.some((w) => volume(u, v, w) > LEAST_SPAN);
}
