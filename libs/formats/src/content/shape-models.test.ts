import { expect, it } from 'vitest';
import { writeCard } from '../assets/card';
import { Content } from './content';
import { readMapArt } from './map-art';
import { Materials } from './materials';
import { readShapes } from './shapes';

const nodes = [
  ['hut', null, 0],
  ['front door', 0, 1],
  ['dz_knob.001', 1, 2],
  ['roof_lod0', 0, 40_000],
  ['roof_lod1', 0, 8],
  ['roof_lod2', 0, 16],
  ['empty', null, 0],
].map(([name, parent, triangles]) => ({ name, parent, triangles }));
const about = { file: '', sha256: '0'.repeat(64), bytes: 1, needs: [], kind: 'model' } as const;
const FILES = {
  'old hut.glb': writeCard({ ...about, facts: { triangles: 40_027, nodes, clips: [] } }),
  'a.mat': '[material red]\ndiffuse=#ff0000',
};

function read(lines: string) {
  const content = new Content({ ...FILES, 'a.shp': `[shape a]\n${lines}` });
  return readShapes(content.open('a.shp'), new Materials(content)).at(-1);
}

it('takes a whole model, with its finest and coarsest levels of detail', () => {
  expect(read('model=Old Hut.GLB size 2 2 2 mirror')).toMatchObject({
    triangles: 2 * 40_019,
    parts: [
      {
        root: null,
        material: null,
        size: [2, 2, 2],
        nodes: [
          { index: 1, detail: null, zone: null },
          { index: 2, detail: null, zone: 'knob' },
          { index: 3, detail: 'near' },
          { index: 5, detail: 'far' },
        ],
      },
    ],
  });
});

it.each([
  ['#Front_Door', [1, 2]],
  ['#front_door a:red alone', [1]],
  ['#roof_lod1', [4]],
])('takes the nodes of %s', (rest, indices) => {
  const [part] = read(`model=old hut.glb${rest}`).parts;
  expect(part.nodes.map(({ index }) => index)).toEqual(indices);
  expect(part.material?.diffuse).toBe(rest.includes(':') ? '#ff0000' : undefined);
});

it.each([
  ['model=hut.obj', 'a.shp:2: model: expected a .gltf, .glb or .vgf file'],
  ['model=../old hut.glb', 'a.shp:2: the content has no file named ../old hut.glb'],
  ['model=old hut.glb#wall', 'a.shp:2: old hut.glb has no node "wall"; expected one of: hut, fr'],
  ['model=old hut.glb#empty', 'a.shp:2: old hut.glb#empty has no triangles'],
  ['model=old hut.glb alone', 'a.shp:2: model: expected a node to be alone'],
  ['model=old hut.glb bevel 1', 'a.shp:2: model: unknown option "bevel"'],
  ['model=old hut.glb\n[shape b]\nuse=a around 3', 'a.shp:3: [shape b] expected models of at most'],
])('refuses %j', (lines, message) => {
  expect(() => read(lines)).toThrow(message);
});

it("lets an Object name a model, until a map's are too many", () => {
  const content = new Content({
    ...FILES,
    'a.map': '[map]\n[prop a]\nObject=old hut.glb at 0 1 0',
  });
  const file = content.open('a.map');
  const { readSolidArt } = readMapArt(content, file);
  const place = () => readSolidArt(file.get('prop a')).object;
  expect(place()).toMatchObject({ parts: [{ kind: 'model', at: [0, 1, 0] }] });
  expect(Object.keys(content.openedFiles())).toContain('old hut.glb');
  expect(() => Array.from({ length: 7 }, place)).toThrow(
    "a.map:2: [prop a] takes the map's models",
  );
});
