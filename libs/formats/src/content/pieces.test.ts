import { expect, it } from 'vitest';
import { writeCard } from '../assets/card';
import { Content } from './content';
import { Materials } from './materials';
import { readPieces } from './pieces';
import { readShapes } from './shapes';

function read(patch: string, triangles = 1) {
  const nodes = ['hull', patch].map((name) => ({ name, parent: null, triangles }));
  const about = { file: '', sha256: '0'.repeat(64), bytes: 1, needs: [], kind: 'model' } as const;
  const content = new Content({
    'a.vgf': writeCard({ ...about, facts: { triangles, nodes, clips: [] } }),
    'a.shp': '[shape body]\nmodel=a.vgf\n[shape torso]\nuse=body',
    'a.skl': `[jointhip]\n[jointtorso]\nObject=torso\n[jointhead]\nObject=a.vgf#${patch}`,
  });
  const materials = new Materials(content);
  const shapes = readShapes(content.open('a.shp'), materials);
  return readPieces(content.open('a.skl'), shapes, materials, [{ name: 'legs' }, { name: 'rear' }]);
}

it('makes a piece of each patch that a dz_ name ties to a zone', () => {
  const using = (index: number) => ({ parts: [{ shape: { parts: [{ nodes: [{ index }] }] } }] });
  const pieces = read('dz_rear');
  expect(pieces).toMatchObject([
    { segment: 1, shape: using(0) },
    { segment: 1, shape: using(1) },
    { segment: 2 },
  ]);
  expect(pieces.map(({ zone }) => zone)).toEqual([undefined, 1, 1]);
  expect(read('hatch').map(({ segment }) => segment)).toEqual([1, 2]);
});

it('refuses a zone that the mech lacks, and too many triangles', () => {
  expect(() => read('dz_tail')).toThrow("a.skl:3: its model's node dz_tail names no zone");
  expect(() => read('hatch', 9000)).toThrow("a.skl:4: [jointhead] takes the mech's models over");
});
