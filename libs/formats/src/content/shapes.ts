// `.shp`: geometry, as a page for each shape and a line for each of its primitives and models.
import { InputError } from '../input-error';
import type { NotationReader, Value, Vec3 } from '../notation/reader';
import type { Material, Materials } from './materials';
import { namesModel, readModelPart, type ModelPart } from './shape-models';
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
type PartKind = keyof typeof OPTIONS_BY_KIND | 'model';

/** `use` takes these in place of a shape's name, to stand for the pilot's own. */
const INSIGNIA = ['badge', 'patch'] as const;
export type Insignia = (typeof INSIGNIA)[number];

/** With every copy counted. It keeps a slip in a count from hanging a station. */
export const MAX_SHAPE_PARTS = 20_000;

/** Of models, likewise. */
export const MAX_SHAPE_TRIANGLES = 100_000;

/** Any less is rounding. */
const LEAST_SPAN = 1e-6;
const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export interface Primitive extends ShapeOptions {
  kind: Exclude<PartKind, 'use' | 'model'>;
  material: Material;
}

export interface ShapeUse extends ShapeOptions {
  kind: 'use';
  shape: Shape | Insignia;
}

export type Part = Primitive | ShapeUse | ModelPart;

export interface Shape {
  name: string;
  parts: readonly Part[];
  /** How many primitives it comes to. */
  count: number;
  /** How many its models come to. */
  triangles: number;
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
    shapes.push(shapeOf(page.label, parts, (reason) => page.fault(reason)));
  }
  return shapes;
}

/** What an `Object` names: one of the shapes, or else a model, written as a `model` part is. */
export function findObject(shapes: readonly Shape[], value: Value, materials: Materials): Shape {
  if (!namesModel(value) || shapes.some(({ name }) => name === value.name)) {
    return findShape(shapes, value);
  }
  const refuse = (reason: string): InputError => new InputError(reason, value.place);
  return shapeOf(value.name, [readModelPart(value, materials)], refuse);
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

function shapeOf(name: string, parts: Part[], refuse: (reason: string) => InputError): Shape {
  let [count, triangles] = [0, 0];
  for (const part of parts) {
    const used = part.kind === 'use' && typeof part.shape !== 'string' ? part.shape : null;
    count += copiesOf(part) * Math.max(1, used?.count ?? 1);
    triangles += copiesOf(part) * (part.kind === 'model' ? part.triangles : (used?.triangles ?? 0));
  }
  if (count > MAX_SHAPE_PARTS) {
    throw refuse(`expected at most ${MAX_SHAPE_PARTS} parts with their copies, not ${count}`);
  }
  if (triangles > MAX_SHAPE_TRIANGLES) {
    const expected = `models of at most ${MAX_SHAPE_TRIANGLES} triangles with their copies`;
    throw refuse(`expected ${expected}, not ${triangles}`);
  }
  return { name, parts, count, triangles };
}

function readPart(value: Value, materials: Materials, usable: readonly (Shape | Insignia)[]): Part {
  const kinds = [...Object.keys(OPTIONS_BY_KIND), 'model'] as PartKind[];
  const kind = kinds.find((candidate) => candidate === value.key.toLowerCase());
  if (!kind) {
    const reason = `unknown part "${value.key}"; expected one of: ${kinds.join(', ')}`;
    throw new InputError(reason, value.place);
  }
  if (kind === 'model') return readModelPart(value, materials);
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

function copiesOf({ row, scatter, mirror, around }: Part): number {
  return row.count * (scatter?.count ?? 1) * (mirror ? 2 : 1) * around;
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
