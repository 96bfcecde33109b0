import type { GameMap, Solid } from '@podbay/formats';
import { expect, it } from 'vitest';
import { traceMap } from './tracing';

const block = (x: number, more: Partial<Solid> = {}) =>
  ({
    name: '',
    shape: 'block',
    position: [x, 0, 0],
    width: 30,
    depth: 30,
    height: 20,
    yaw: 0,
    ...more,
  }) as Solid;
const trace = (...solids: Solid[]) => traceMap({ solids, extent: 100 } as unknown as GameMap);
const lengthOf = (lines: ReturnType<typeof trace>['wall']) =>
  lines
    .flatMap((line) =>
      line.slice(1).map(([x, z], at) => Math.hypot(x - line[at][0], z - line[at][1])),
    )
    .reduce((sum, metres) => sum + metres, 0);

it('outlines a block by its corners, and the map by its boundary', () => {
  const { wall, boundary } = trace(block(0));
  expect(wall.map((line) => line.join(' '))).toEqual(['-15,15 -15,-15 15,-15 15,15 -15,15']);
  expect(lengthOf(boundary)).toBe(800);
});

it('draws blocks that touch as one', () => {
  expect(lengthOf(trace(block(0), block(30)).wall)).toBe(180);
});

it('keeps the whole of a wall beside a ledge, and of a pier under a bridge', () => {
  const { wall, ledge, overhead } = trace(
    block(0),
    block(30, { height: 5 }),
    block(0, { position: [-30, 20, 0], width: 90, height: 4 }),
  );
  expect([wall, ledge, overhead].map(lengthOf)).toEqual([120, 90, 240]);
});

it('tells a slope that can be walked from one that cannot', () => {
  const { slope, wall } = trace(
    block(-50, { shape: 'ramp', height: 9 }),
    block(50, { shape: 'ramp' }),
  );
  expect([slope[0][0], wall[0][0]]).toEqual([
    [-65, 15],
    [35, 15],
  ]);
});
