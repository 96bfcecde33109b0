import { WebIO, type Document } from '@gltf-transform/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../input-error';
import { makeBitmap, makePng } from '../image/testing';
import {
  accessorOf,
  crateDocument,
  crateGlb,
  glbOf,
  walkerDocument,
  walkerGlb,
} from './gltf/testing';
import { modelFactsOf } from './model';
import { Posture } from './posture';
import { readGltf } from './read-gltf';

const SQUARE = [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0];

const read = (bytes: Uint8Array, files: Record<string, Uint8Array> = {}) =>
  readGltf(bytes, 'a.gltf', (file) => files[file]);
const textOf = (json: unknown) => new TextEncoder().encode(`\uFEFF${JSON.stringify(json)}`);
const surfaceIn = async (document: Document) =>
  (await read(await glbOf(document))).nodes[0].surfaces[0];

async function looseCrate() {
  const { json, resources } = await new WebIO().writeJSON(crateDocument({ png: makePng() }));
  const [buffer, image] = [json.buffers?.[0] ?? {}, json.images?.[0] ?? {}] as { uri: string }[];
  return { json, buffer, image, bin: resources[buffer.uri], png: resources[image.uri] };
}

function square(mode: 0 | 4 | 5 | 6) {
  const document = crateDocument();
  const [primitive] = document.getRoot().listMeshes()[0].listPrimitives();
  primitive.setMode(mode).setIndices(null).setAttribute('TEXCOORD_0', null);
  primitive.setAttribute('POSITION', accessorOf(document, 'VEC3', SQUARE));
  return { document, primitive };
}

it('reads the same from a GLB, from data URIs and from neighbouring files', async () => {
  const whole = await read(await crateGlb({ png: makePng() }));
  expect(whole.nodes[0].surfaces[0].material.image).toEqual(makeBitmap());

  const { json, buffer, image, bin, png } = await looseCrate();
  [buffer.uri, image.uri] = ['./My%20Crate.BIN', '..\\art\\100%.png'];
  expect(await read(textOf(json), { 'my crate.bin': bin, '100%.png': png })).toEqual(whole);
  await expect(read(textOf(json))).rejects.toThrow('a.gltf: it needs my crate.bin');

  buffer.uri = `data:application/octet-stream;base64,${Buffer.from(bin).toString('base64')}`;
  image.uri = `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
  expect(await read(textOf(json))).toEqual(whole);
});

it.each(['https://example.invalid/a.bin', 'file:///a.bin', '/a.bin', 'C:\\a.bin', '%2Fa.bin'])(
  'refuses %s, even though the pack has a file of that name',
  async (uri) => {
    const { json, buffer, bin } = await looseCrate();
    buffer.uri = uri;
    await expect(read(textOf(json), { 'a.bin': bin })).rejects.toThrow('outside the pack');
  },
);

it('makes triangles of strips and fans, shades them flat, and leaves points out', async () => {
  const strip = await surfaceIn(square(5).document);
  expect([...strip.positions.subarray(9)]).toEqual([1, 0, 0, 1, 1, 0, 0, 1, 0]);
  expect(strip.normals?.filter((_, at) => at % 3 === 2)).toEqual(new Float32Array(6).fill(1));
  const fan = await surfaceIn(square(6).document);
  expect([...fan.positions.subarray(9)]).toEqual([0, 1, 0, 1, 1, 0, 0, 0, 0]);
  expect((await surfaceIn(square(4).document)).indices).toHaveLength(3);
  expect(await surfaceIn(square(0).document)).toBeUndefined();
});

it('reads sparse and normalised accessors', async () => {
  const { document, primitive } = square(4);
  const colors = accessorOf(document, 'VEC4', new Uint8Array(16).fill(255, 4, 5));
  primitive.setAttribute('COLOR_0', colors.setNormalized(true));
  const uvs = accessorOf(document, 'VEC2', [0, 0, 0, 0, 0.5, 0, 0, 0]);
  primitive.setAttribute('TEXCOORD_0', uvs.setSparse(true));
  expect(await surfaceIn(document)).toMatchObject({
    colors: new Float32Array(9).fill(1, 3, 4),
    uvs: new Float32Array(6).fill(0.5, 4, 5),
  });
});

it('counts a mesh once, however many nodes draw it', async () => {
  const document = crateDocument();
  const [mesh] = document.getRoot().listMeshes();
  document.getRoot().listScenes()[0].addChild(document.createNode().setMesh(mesh));
  const { triangles, nodes } = modelFactsOf(await read(await glbOf(document)));
  expect([triangles, ...nodes.map((node) => node.triangles)]).toEqual([12, 12, 12]);
});

it('measures a walk when a part is hidden by a scale of 0', async () => {
  const document = walkerDocument();
  const nodes = document.getRoot().listNodes();
  const [arm] = nodes.filter((node) => node.getName() === 'Arm.L');
  arm.setScale([0, 0, 0]);
  const { rig } = modelFactsOf(await read(await glbOf(document)));
  expect(rig && rig.unit * rig.clips[1].stride[1]).toBeCloseTo(1.6);
});

it.each([
  ['CUBICSPLINE', [0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0], 2],
  ['LINEAR', [0, 0, 0, 2, 0, 0], 1],
  ['STEP', [0, 0, 0, 2, 0, 0], 0],
] as const)('follows a %s track from its first key', async (interpolation, values, halfway) => {
  const document = crateDocument();
  const sampler = document.createAnimationSampler().setInterpolation(interpolation);
  sampler.setInput(accessorOf(document, 'SCALAR', [1, 3]));
  sampler.setOutput(accessorOf(document, 'VEC3', [...values]));
  const channel = document.createAnimationChannel().setSampler(sampler);
  channel.setTargetNode(document.getRoot().listNodes()[0]).setTargetPath('translation');
  document.createAnimation().addSampler(sampler).addChannel(channel);
  const model = await read(await glbOf(document));
  const [world] = new Posture(model).add(model.clips[0], 0.5).settle().worlds;
  expect(world.elements[12]).toBeCloseTo(halfway);
});

it.each([
  [{ extensionsRequired: ['KHR_draco_mesh_compression'] }, 'needs Draco compression'],
  [{ extensionsRequired: ['EXT_meshopt_compression'] }, 'needs meshopt compression'],
  [{ extensionsRequired: ['KHR_texture_basisu'], images: [{ uri: 'a.ktx2' }] }, 'KTX2'],
  [{ asset: { version: '1.0' } }, 'export it as glTF 2.0'],
  [{ nodes: [{ children: [1] }, { children: [0] }] }, 'its own ancestor'],
  [{ nodes: [{ scale: 'big' }] }, 'nodes.0.scale'],
  [{ accessors: [{ componentType: 5126, type: 'VEC3', count: 2e9 }] }, 'too much data'],
])('says what is wrong with %j', async (json, message) => {
  await expect(read(textOf({ asset: { version: '2.0' }, ...json }))).rejects.toThrow(message);
});

it('reads or refuses a GLB that is cut short or has a digit changed', async () => {
  const glb = await walkerGlb();
  await expect(read(glb.subarray(0, glb.length - 40))).rejects.toThrow('cut short');
  const text = glb.subarray(0, 20 + new DataView(glb.buffer).getUint32(12, true));
  const digits = [...text.keys()].filter((at) => /\d/.test(String.fromCharCode(text[at])));
  const property = fc.asyncProperty(fc.constantFrom(...digits), fc.nat(9), async (at, digit) => {
    const outcome = await read(glb.with(at, 48 + digit)).catch((error: unknown) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
