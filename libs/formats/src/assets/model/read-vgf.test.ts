import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../input-error';
import { makeBitmap, makeTga } from '../image/testing';
import { divisionFile, makeVgf, makeVmf } from './division/testing';
import { modelFactsOf } from './model';
import { readVgf } from './read-vgf';

const POOL = 'VERTEX_POOL { {0, 0, 0} {1, 0, 0} {1, 1, 0} {0, 1, 0} }';
const QUAD = `PMESH { ${POOL} CONNECTION_LIST (PCOUNT=4) { {0, 1, 2, 3} } }`;

const read = (bytes: Uint8Array, beside: Record<string, Uint8Array> = { 'yard.vmf': makeVmf() }) =>
  readVgf(bytes, 'a.vgf', (file) => beside[file]);
/** Its body is on line 3. */
const group = (body: string, attributes = '') =>
  divisionFile(`OBJECT { GEOGROUP (${attributes}) {`, body, '} }');
const surfacesOf = async (...args: Parameters<typeof read>) =>
  (await read(...args)).nodes.flatMap(({ surfaces }) => surfaces);

it('reads comments and names in the code page of its time', async () => {
  const text = `DIV-VIZ2\r\n// © 1999\r\nOBJECT (NAME="Café") { GEOGROUP { ${QUAD} } }`;
  const model = await read(Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
  expect(modelFactsOf(model)).toMatchObject({ triangles: 2, nodes: [{ name: 'café' }, {}] });
});

it('reads quads with normals and a texture, through their library', async () => {
  const beside = { 'yard.vmf': makeVmf('C:\\MAPS\\WOOD.TGA'), 'wood.tga': makeTga() };
  const model = await read(makeVgf('Yard:WOOD'), beside);
  expect(modelFactsOf(model)).toMatchObject({ triangles: 12, nodes: [{ name: 'crate' }, {}] });
  const [{ material, indices, positions, normals, uvs }] = model.nodes[1].surfaces;
  expect(material).toMatchObject({ diffuse: '#cc9966', image: makeBitmap(), isDoubleSided: false });
  expect([...indices.subarray(0, 6)]).toEqual([0, 2, 3, 0, 3, 1]);
  expect([...positions.subarray(0, 3)]).toEqual([-0.5, 0, -0.5]);
  expect([...normals.subarray(0, 3)]).toEqual([-0.5, -0.5, -0.5]);
  expect([...uvs.subarray(0, 2)]).toEqual([-1, 1]);
});

it('reads attributes a line each, comments, units, and a file as DOS leaves it', async () => {
  const text = [
    '\ufeffDIV-VIZ2',
    '// http://example.test { (',
    'HEADER\n(\n VERSION=2:08\n DATE=02:02:99\n UNIT=cm\n)\n{\n}',
    'object (NAME="My Top")\n{\n GEOGROUP\n(\n F_MATERIAL="yard:wood"\n B_MATERIAL=F_MATERIAL\n)',
    '{ POLYSTRIP { { 0, 0, 0 } { 2e2 ,0, 0 }; { 0, 100, 0 }, } } // end\n}\n\x1a',
  ].join('\n');
  const model = await read(new TextEncoder().encode(text.replaceAll('\n', '\r\n')));
  expect(model.nodes[0].name).toBe('my top');
  expect(model.nodes[1].surfaces).toMatchObject([
    { positions: Float32Array.of(0, 0, 0, 2, 0, 0, 0, 1, 0), material: { isDoubleSided: true } },
  ]);
});

it('winds every triangle of a strip alike, after the meshes before it', async () => {
  const [{ indices }] = await surfacesOf(group(QUAD + POOL.replace('VERTEX_POOL', 'POLYSTRIP')));
  expect([...indices]).toEqual([0, 1, 2, 0, 2, 3, 4, 5, 6, 6, 5, 7]);
});

it('draws lines and backs, and counts neither as triangles', async () => {
  const line = 'LINE (THICKNESS=50) { {0, 0, 0} {0, 0, 0} {0, 4, 0} }';
  const model = await read(group(QUAD + line, 'B_MATERIAL="yard:wood"'));
  const [front, rods, back] = model.nodes[1].surfaces;
  expect(modelFactsOf(model).triangles).toBe(2);
  expect([...back.indices]).toEqual([...front.indices].reverse());
  expect(back.material.name).toBe('wood');
  expect([...new Set(rods.positions.map(Math.abs))].sort()).toEqual([0, 0.25, 4]);
});

it('puts levels of detail in order', async () => {
  const level = (from: number) => `LOD (DISTANCE=${from}) { GEOGROUP (NAME=at${from}) {${QUAD}} }`;
  const { nodes } = await read(divisionFile(`OBJECT (NAME=hut) { ${level(90)} ${level(0)} }`));
  expect(nodes.map(({ name }) => name)).toEqual(['hut', 'lod0', 'at0', 'lod1', 'at90']);
});

it('reads all of a material', async () => {
  const library = divisionFile(
    'MATERIAL (NAME=wood) { EMISSIVE {1, 0, 0} SCROLL {0.5, 2} RAMP {0, 0, 0.2, 1, 1, 0} }',
  );
  expect((await surfacesOf(makeVgf(), { 'yard.vmf': library }))[0].material).toMatchObject({
    diffuse: '#ffffff',
    emissive: '#ff0000',
    scroll: [0.5, -2],
    ramp: { low: '#000033', high: '#ffff00' },
  });
});

it.each([
  ['POLYGON { }', 'found "POLYGON"; expected one of: PMESH, POLYSTRIP, LINE'],
  ['PMESH { }', 'expected one VERTEX_POOL'],
  ['POLYSTRIP { {0, 0} }', 'expected a vertex as { x, y, z }, found "0, 0"'],
  ['POLYSTRIP { {0, nan, 1e99} }', 'expected a vertex as'],
  ['POLYSTRIP { {0, 0, 0 {1, 1, 1} }', 'expected a number or }, found "{"'],
  ['POLYSTRIP { 0, 0, 0 }', 'POLYSTRIP holds only { rows }'],
  [QUAD.replace('2, 3}', '2, 4}'), 'expected a face of 4 vertices, each from 0 to 3'],
  [QUAD.replace('(PCOUNT=4)', ''), 'expected a face of 3 vertices'],
  [QUAD.replace('=4', '=2'), 'expected a PCOUNT from 3 to 64'],
  ['LINE (NAME="a) { }', 'expected a closing quote'],
  ['A { '.repeat(99), 'blocks are over 16 deep here'],
  ['LINE { {0, 0, 0} LINE { LINE {', '"LINE" has no closing }'],
])('refuses %s by its line', async (body, reason) => {
  await expect(read(group(body))).rejects.toThrow(`a.vgf:3: ${reason}`);
});

it.each([
  [undefined, 'a.vgf:4: there is no file named yard.vmf'],
  [divisionFile('MATERIAL (NAME=tin) {}'), 'a.vgf:4: yard.vmf has no material "wood"'],
  [makeVmf('../gone.tga'), 'yard.vmf:2: there is no file named gone.tga'],
  [makeVmf('wood.vtx'), "yard.vmf:2: wood.vtx: this is Division's binary texture (VTX)"],
  [divisionFile('', 'MATERIAL (NAME=wood) { DIFFUSE {255, 0, 0} }'), 'yard.vmf:3: expected DIFF'],
  [divisionFile('MATERIAL {}'), 'yard.vmf:2: expected MATERIAL (NAME=name)'],
  [new TextEncoder().encode('DIV-BIZ2'), "yard.vmf: this is Division's binary geometry (BGF) or"],
])('refuses a library that will not do %#', async (library, message) => {
  await expect(read(makeVgf(), { 'yard.vmf': library })).rejects.toThrow(message);
});

it('reads or refuses a file that is damaged anywhere, and fails in no other way', async () => {
  const sign = fc.constantFrom(...Buffer.from('{}()=",/ \n9-A'));
  const property = fc.asyncProperty(fc.nat(makeVgf().length - 1), sign, (at, value) =>
    read(makeVgf().with(at, value)).then(
      ({ nodes }) => nodes.length > 0,
      (error) => error instanceof InputError && error.place?.line !== undefined,
    ),
  );
  await fc.assert(property, { seed: 1 });
});
