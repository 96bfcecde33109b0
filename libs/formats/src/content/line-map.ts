// `.gim`: a map as the radar draws it, in lines. `.gat`: the table of their colours.
import { itemAt } from '../invariant';
import type { Value } from '../notation/reader';
import type { Content } from './content';
import { readColor } from './paints';

export type Polyline = readonly (readonly [x: number, z: number])[];

/** Lines of one colour. Each layer is drawn over those before it. */
export interface LineLayer {
  color: string;
  lines: readonly Polyline[];
}

/** A map can be flown before it has been traced, with nothing of it on the radar. */
export function readLineMap(content: Content, map: string): LineLayer[] {
  if (!content.list('.gim').includes(map)) return [];
  const file = content.open(`${map}.gim`);
  const table = content.open(file.get('linemap').get('colors')).get('colors').all();
  const colors = new Map(table.map((value) => [value.key.toLowerCase(), readColor(value)]));

  return file.ofKind('lines').map((page) => {
    const color = colors.get(page.label);
    if (color) return { color, lines: page.all('line').map(readPolyline) };
    throw page.fault(
      `names no colour of its table; expected one of: ${[...colors.keys()].join(', ')}`,
    );
  });
}

function readPolyline(value: Value): Polyline {
  const numbers = value.numbers();
  if (numbers.length < 4 || numbers.length % 2 === 1) {
    throw value.expected('an x and a z for each of two or more points');
  }
  return numbers.flatMap((x, index) =>
    index % 2 === 0 ? [[x, itemAt(numbers, index + 1)] as const] : [],
  );
}
