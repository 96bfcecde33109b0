// The options on a line of a `.shp` file, such as `size 4 3 4 at 0 1 0 mirror`.
import { InputError } from '../input-error';
import { itemAt } from '../invariant';
import { parseNumber, type Value, type Vec3 } from '../notation/reader';

export interface ShapeOptions {
  /** Along X, Y and Z. */
  size: Vec3;
  /** Pitch, yaw and roll, in radians. */
  turn: Vec3;
  at: Vec3;
  /** Copies, made in this order: along a step, strewn about, across X = 0, and round the Y axis. */
  row: { count: number; step: Vec3 };
  scatter: { count: number; reachX: number; reachZ: number } | null;
  mirror: boolean;
  around: number;
  /** It is drawn only from near by, or only from afar. */
  near: boolean;
  far: boolean;
  /** It has no normals: no light falls on it, and its material's ramp colours it. */
  unlit: boolean;
  /** The top's size as a share of the base's, along X and Z. */
  taper: readonly [x: number, z: number];
  bevel: number;
  sides: number;
  /** As a share of the radius. */
  hole: number;
  /** Of a model's node: it is drawn without those that hang from it. */
  alone: boolean;
  /** The corners of a hull, with their mirror images if it is symmetric, or of a flat. */
  points: readonly Vec3[];
}

interface Rule {
  expected: string;
  accepts(numbers: number[]): boolean;
}

const isCount = (number = 0, min = 1, max = 2000): boolean =>
  Number.isInteger(number) && number >= min && number <= max;
const rule = (expected: string, length: number, test: Rule['accepts'] = () => true): Rule => ({
  expected,
  accepts: (numbers) => numbers.length === length && test(numbers),
});
const corners = (expected: string, each: number): Rule => ({
  expected,
  accepts: ({ length }) => isCount(length / each, 3, 64),
});
const FLAG = rule('no numbers', 0);

const RULES = {
  size: rule('3 numbers above 0', 3, (numbers) => numbers.every((number) => number > 0)),
  turn: rule('a pitch, yaw and roll', 3),
  at: rule('3 numbers', 3),
  row: rule('a count and a step of 3 numbers', 4, ([count]) => isCount(count)),
  scatter: rule('a count and a reach along X and Z', 3, ([count]) => isCount(count)),
  mirror: FLAG,
  around: rule('a count', 1, ([count]) => isCount(count)),
  near: FLAG,
  far: FLAG,
  unlit: FLAG,
  taper: rule('2 numbers of at least 0', 2, (numbers) => numbers.every((number) => number >= 0)),
  bevel: rule('a number above 0', 1, ([metres = 0]) => metres > 0),
  sides: rule('a count from 3 to 64', 1, ([count]) => isCount(count, 3, 64)),
  hole: rule('a number between 0 and 1', 1, ([share = 0]) => share > 0 && share < 1),
  points: corners('3 to 64 corners of x y z', 3),
  symmetric: FLAG,
  alone: FLAG,
  outline: corners('3 to 64 corners of x z', 2),
};
export type OptionName = keyof typeof RULES;

const PLACING: OptionName[] = ['size', 'turn', 'at', 'row', 'scatter', 'mirror', 'around'];
const DRAWING: OptionName[] = ['near', 'far', 'unlit'];

/** `own` are the options of its kind of part, and `words` those that follow its subject. */
export function readShapeOptions(
  value: Value,
  own: readonly OptionName[],
  words = value.words().slice(1),
): ShapeOptions {
  const given = splitOptions(value, words.join(' '), [...PLACING, ...DRAWING, ...own]);
  if (given.has('near') && given.has('far')) throw value.expected('near or far, but not both');
  const number = (name: OptionName, index = 0, otherwise = 0): number =>
    given.get(name)?.[index] ?? otherwise;
  const vector = (name: OptionName, from = 0, otherwise = 0): Vec3 =>
    [0, 1, 2].map((axis) => number(name, from + axis, otherwise)) as [number, number, number];
  const [pitch, yaw, roll] = vector('turn');
  const degree = Math.PI / 180;

  const points = Array.from({ length: (given.get('points')?.length ?? 0) / 3 }, (_, index) =>
    vector('points', index * 3),
  );
  const images = given.has('symmetric') ? points.map(([x, y, z]): Vec3 => [-x, y, z]) : [];
  const outline = Array.from(
    { length: (given.get('outline')?.length ?? 0) / 2 },
    (_, index): Vec3 => [number('outline', index * 2), 0, number('outline', index * 2 + 1)],
  );
  const [count, reachX, reachZ] = vector('scatter');

  return {
    size: vector('size', 0, 1),
    turn: [pitch * degree, yaw * degree, roll * degree],
    at: vector('at'),
    row: { count: number('row', 0, 1), step: vector('row', 1) },
    scatter: given.has('scatter') ? { count, reachX, reachZ } : null,
    mirror: given.has('mirror'),
    around: number('around', 0, 1),
    near: given.has('near'),
    far: given.has('far'),
    unlit: given.has('unlit'),
    taper: [number('taper', 0, 1), number('taper', 1, 1)],
    bevel: number('bevel'),
    sides: number('sides', 0, 8),
    hole: number('hole'),
    alone: given.has('alone'),
    points: [...points, ...images, ...outline],
  };
}

function splitOptions(
  value: Value,
  clauses: string,
  allowed: readonly OptionName[],
): Map<OptionName, number[]> {
  const refuse = (reason: string): InputError =>
    new InputError(`${value.key}: ${reason}`, value.place);
  const given = new Map<OptionName, number[]>();

  for (const clause of clauses === '' ? [] : clauses.split(/ (?=[a-z])/)) {
    const words = clause.split(' ');
    const word = itemAt(words, 0);
    const name = allowed.find((option) => option === word);
    if (!name) throw refuse(`unknown option "${word}"; expected one of: ${allowed.join(', ')}`);
    if (given.has(name)) throw refuse(`${name} is given twice`);
    const numbers = words.slice(1).map(parseNumber);
    if (numbers.some(Number.isNaN) || !RULES[name].accepts(numbers)) {
      throw refuse(`expected ${RULES[name].expected} after ${name}, found "${clause}"`);
    }
    given.set(name, numbers);
  }
  return given;
}
