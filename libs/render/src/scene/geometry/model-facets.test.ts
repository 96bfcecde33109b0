import { Content, Materials, modelFactsOf, readShapes, writeCard } from '@podbay/formats';
import { expect, it } from 'vitest';
import { normalOf } from './facet';
import { buildShape } from './shape-facets';

const image = { width: 1, height: 1, rgba: new Uint8Array(4) };
const look = { diffuse: '#102030', emissive: '#000000', image, scroll: [1, 0], ramp: null };
/** One triangle, which faces +Z. */
const surface = {
  material: look,
  indices: Uint32Array.of(0, 1, 2),
  positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0),
  normals: Float32Array.of(0, 0, 1, 0, 0, 1, 0, 0, 1),
  uvs: Float32Array.of(0, 1, 1, 1, 0, 0),
};
const bare = { ...surface, normals: null, material: { ...look, isDoubleSided: true } };
const still = { translation: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1], parent: null };
const model = {
  clips: [],
  nodes: [
    { ...still, name: 'post', scale: [2, 2, 2], surfaces: [] },
    { ...still, name: 'flag', parent: 0, translation: [0, 5, 0], surfaces: [surface] },
    { ...still, name: 'sign_lod0', surfaces: [bare] },
    { ...still, name: 'sign_lod1', surfaces: [surface] },
  ],
};

function build(line: string, assets = { get: () => model }) {
  const about = { file: '', sha256: '0'.repeat(64), bytes: 1, needs: [], kind: 'model' } as const;
  const content = new Content({
    'a.glb': writeCard({ ...about, facts: modelFactsOf(model) }),
    'a.mat': '[material red]\ndiffuse=#ff0000',
    'a.shp': `[shape a]\nmodel=a.glb${line}`,
  });
  return buildShape(readShapes(content.open('a.shp'), new Materials(content))[0], { assets });
}
const pointsOf = ({ corners }) => corners.map(({ point }) => point.toArray().join());

it('stands a model as it is in its file, and a node about its own origin', () => {
  const [flag] = build('').facets;
  expect(pointsOf(flag)).toEqual(['0,10,0', '2,10,0', '0,12,0']);
  expect(flag).toMatchObject({
    image,
    material: { diffuse: '#102030', texture: { scroll: [1, 0] } },
  });
  expect(flag.corners[1].uv.toArray()).toEqual([1, 1]);
  expect(build('#flag at 7 0 0').facets.map(pointsOf)).toEqual([['7,0,0', '9,0,0', '7,2,0']]);
});

it('keeps a mirrored copy facing outward', () => {
  const { facets } = build('#flag turn 0 90 0 mirror');
  expect(facets.map((facet) => Math.round(normalOf(facet).x))).toEqual([1, -1]);
  expect(facets.map(({ corners }) => Math.round(corners[0].normal.x))).toEqual([1, -1]);
});

it('sorts levels of detail, shows both sides of a sheet, and lights only what has normals', () => {
  const { nearFacets, farFacets } = build('');
  expect(nearFacets.map((facet) => [normalOf(facet).z, facet.unlit])).toEqual([
    [1, true],
    [-1, true],
  ]);
  expect(farFacets).toMatchObject([{ unlit: false }]);
  expect(build(' near').farFacets).toEqual([]);
});

it('takes a material of ours in place of its own', () => {
  const [{ material, image }] = build('#flag a:red').facets;
  expect([material.diffuse, image]).toEqual(['#ff0000', undefined]);
});

it('is a plain block while its model is missing', () => {
  expect(build('', { get: () => undefined }).facets).toHaveLength(12);
});
