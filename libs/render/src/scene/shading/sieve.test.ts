import { BoxGeometry, Frustum, PerspectiveCamera, Vector3, type BufferGeometry } from 'three';
import { describe, expect, it } from 'vitest';
import { shareCorners } from './shared-corners';
import { Picks, Sieve, type Look } from './sieve';

const cubeAt = (x: number): BufferGeometry =>
  shareCorners(new BoxGeometry(2, 2, 2).translate(x, 0, -20).toNonIndexed());

/** The normals of the triangles that are kept. */
function facesKept(cube: BufferGeometry, look: Partial<Look>): number[][] {
  const picks = new Picks(cube);
  const sieve = new Sieve(cube, picks.index.array.slice());
  sieve.sift(0, 36, { eye: new Vector3(), leastSteradians: 0, ...look }, picks);
  return [...picks.index.array.slice(0, picks.flush())]
    .filter((_, place) => place % 3 === 0)
    .map((vertex) =>
      new Vector3().fromBufferAttribute(cube.getAttribute('normal'), vertex).toArray(),
    );
}

it('shares the corners of each face of a cube, and draws the same triangles', () => {
  const cube = cubeAt(0);
  expect(new Set(cube.index?.array).size).toBe(24);
  expect(cube.toNonIndexed().getAttribute('position').array).toEqual(
    cube.getAttribute('position').array,
  );
});

describe('a sieve', () => {
  const [front, side] = [
    [0, 0, 1],
    [-1, 0, 0],
  ];

  it('keeps what faces the eye', () => {
    expect(facesKept(cubeAt(3), {})).toEqual([side, side, front, front]);
  });

  it('leaves out what looks too small, as a face seen edge on does', () => {
    expect(facesKept(cubeAt(3), { leastSteradians: 0.002 })).toEqual([front, front]);
  });

  it('leaves out what is out of view, but not what is partly in it', () => {
    const frustum = new Frustum().setFromProjectionMatrix(
      new PerspectiveCamera(90).projectionMatrix,
    );
    expect(facesKept(cubeAt(19.5), { frustum })).toHaveLength(4);
    expect(facesKept(cubeAt(30), { frustum })).toEqual([]);
  });
});
