// A brush for tests, which writes its strokes down.
import type { Point } from '@podbay/sim';
import { Color } from 'three';
import type { Brush } from './brush';
import { Path } from './path';

export interface Stroke {
  /** The brush's method, or for a billow or a ribbon its kind. */
  name: string;
  points: Point[];
  /** All the rest that it was given. */
  values: unknown[];
}

export function strokesOf(draw: (brush: Brush) => void, detail = 1, flashes = 1): Stroke[] {
  const strokes: Stroke[] = [];
  const record = (method: string, ...given: unknown[]): void => {
    const name = typeof given[0] === 'string' ? String(given.shift()) : method;
    const values = given.flatMap((value) =>
      value instanceof Path ? value.knots.slice(0, value.length) : [value],
    );
    const points = values.filter(isPoint).map(({ x, y, z }) => ({ x, y, z }));
    strokes.push({
      name,
      points,
      values: values.map((value) =>
        value instanceof Color ? value.toArray() : structuredClone(value),
      ),
    });
  };
  const answers: Partial<Brush> = {
    flashes,
    detailAt: () => detail,
    metresPerPixel: () => 0.1,
  };
  const get = (_: object, method: keyof Brush): unknown =>
    answers[method] ?? record.bind(null, method);
  draw(new Proxy({}, { get }) as Brush);
  return strokes;
}

export function named(strokes: readonly Stroke[], name: string): Stroke[] {
  return strokes.filter((stroke) => stroke.name === name);
}

function isPoint(value: unknown): value is Point {
  return typeof value === 'object' && value !== null && 'z' in value;
}
