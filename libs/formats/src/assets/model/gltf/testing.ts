// GLBs for tests to read: a rigid box, a textured one, and a skinned walker with clips.
import { Document, WebIO, type Accessor, type Node, type Primitive } from '@gltf-transform/core';
import { cardOf, readAsset } from '../../asset';
import { writeCard } from '../../card';

type Triple = [number, number, number];

/** Anticlockwise from outside. A corner's three bits are its X, Y and Z. */
const FACES = ['0462', '1375', '0154', '2673', '0231', '4576'];

export function glbOf(document: Document) {
  return new WebIO().writeBinary(document);
}

export function accessorOf(
  document: Document,
  type: Parameters<Accessor['setType']>[0],
  array: Parameters<Accessor['setArray']>[0] | number[],
) {
  const buffer = document.getRoot().listBuffers()[0] ?? document.createBuffer();
  const typed = Array.isArray(array) ? Float32Array.from(array) : array;
  return document.createAccessor('', buffer).setType(type).setArray(typed);
}

/** Twelve triangles with no normals. Each face shows the whole of an image. */
function boxOf(document: Document, low: Triple, high: Triple): Primitive {
  const corners = [...FACES.join('')].map(Number);
  const positions = corners.flatMap((bits) =>
    [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? high : low)[axis]),
  );
  const indices = FACES.flatMap((_, face) => [0, 1, 2, 0, 2, 3].map((step) => 4 * face + step));
  const uvs = FACES.flatMap(() => [0, 1, 1, 1, 1, 0, 0, 0]);
  return document
    .createPrimitive()
    .setAttribute('POSITION', accessorOf(document, 'VEC3', positions))
    .setAttribute('TEXCOORD_0', accessorOf(document, 'VEC2', uvs))
    .setIndices(accessorOf(document, 'SCALAR', Uint16Array.from(indices)));
}

/** A node named Crate, which stands on the origin. It is red, or else wears the PNG. */
export function crateDocument({ metres = 2, png }: { metres?: number; png?: Uint8Array } = {}) {
  const document = new Document();
  const material = document.createMaterial('Shell').setBaseColorFactor([1, 0, 0, 1]);
  if (png) {
    const texture = document.createTexture('Shell').setMimeType('image/png').setImage(png);
    material.setBaseColorFactor([1, 1, 1, 1]).setBaseColorTexture(texture);
  }
  const half = metres / 2;
  const box = boxOf(document, [-half, 0, -half], [half, metres, half]).setMaterial(material);
  const mesh = document.createMesh().addPrimitive(box);
  document.createScene().addChild(document.createNode('Crate').setMesh(mesh));
  return document;
}

export function crateGlb(options: Parameters<typeof crateDocument>[0] = {}) {
  return glbOf(crateDocument(options));
}

/** Each bone's parent, its joint, and the corners of its box. It faces +Z, so its left is +X. */
const BONES: [string, string | null, Triple, Triple, Triple][] = [
  ['Hips', null, [0, 1, 0], [-0.3, 0.9, -0.2], [0.3, 1.1, 0.2]],
  ['Chest', 'Hips', [0, 1.1, 0], [-0.4, 1.1, -0.3], [0.4, 1.7, 0.3]],
  ['Head', 'Chest', [0, 1.7, 0], [-0.2, 1.7, -0.2], [0.2, 2, 0.2]],
  ['Arm.L', 'Chest', [0.5, 1.5, 0], [0.4, 1.4, -0.2], [0.6, 1.6, 0.7]],
  ['Arm.R', 'Chest', [-0.5, 1.5, 0], [-0.6, 1.4, -0.2], [-0.4, 1.6, 0.7]],
  ['Leg.L', 'Hips', [0.3, 0.9, 0], [0.2, 0.3, -0.1], [0.4, 0.9, 0.1]],
  ['Leg.R', 'Hips', [-0.3, 0.9, 0], [-0.4, 0.3, -0.1], [-0.2, 0.9, 0.1]],
  ['Foot.L', 'Leg.L', [0.3, 0.1, 0], [0.2, 0, -0.1], [0.4, 0.2, 0.3]],
  ['Foot.R', 'Leg.R', [-0.3, 0.1, 0], [-0.4, 0, -0.1], [-0.2, 0.2, 0.3]],
];

/**
 * Two units tall. One loop of Walk covers 1.6 units in place, and one of Run covers 3, which its
 * hips travel. The left foot lands at the start of Walk, and halfway through Run.
 */
export function walkerDocument() {
  const document = new Document();
  const [scene, skin, mesh] = [
    document.createScene(),
    document.createSkin(),
    document.createMesh(),
  ];
  const armour = document.createMaterial('Armour').setBaseColorFactor([0.1, 0.3, 0.6, 1]);
  const steel = document.createMaterial('Steel').setBaseColorFactor([0.1, 0.1, 0.1, 1]);
  const nodes: Record<string, Node> = {};

  BONES.forEach(([name, parent, joint, low, high], bone) => {
    const from = parent ? nodes[parent].getWorldTranslation() : [0, 0, 0];
    const offset = joint.map((at, axis) => at - from[axis]) as Triple;
    nodes[name] = document.createNode(name).setTranslation(offset);
    (parent ? nodes[parent] : scene).addChild(nodes[name]);
    skin.addJoint(nodes[name]);
    // A leg's lower corners go mostly with its foot.
    const corners = [...FACES.join('')].map((bits) => name.startsWith('Leg') && !(+bits & 2));
    const joints = corners.flatMap((isAnkle) => [bone, isAnkle ? bone + 2 : 0, 0, 0]);
    const weights = corners.flatMap((isAnkle) => (isAnkle ? [0.25, 0.75, 0, 0] : [1, 0, 0, 0]));
    mesh.addPrimitive(
      boxOf(document, low, high)
        .setMaterial(/Leg|Foot|Hips/.test(name) ? steel : armour)
        .setAttribute('JOINTS_0', accessorOf(document, 'VEC4', Uint8Array.from(joints)))
        .setAttribute('WEIGHTS_0', accessorOf(document, 'VEC4', weights)),
    );
  });
  const binds = BONES.flatMap(([, , [x, y, z]]) =>
    [
      [1, 0, 0, 0],
      [0, 1, 0, 0],
      [0, 0, 1, 0],
      [-x, -y, -z, 1],
    ].flat(),
  );
  skin.setInverseBindMatrices(accessorOf(document, 'MAT4', binds));
  scene.addChild(document.createNode('Walker').setMesh(mesh).setSkin(skin));

  const animate = (name: string, seconds: number, tracks: Record<string, number[][]>) => {
    const animation = document.createAnimation(name);
    for (const [bone, keys] of Object.entries(tracks)) {
      const isTurn = keys[0].length === 4;
      const times = keys.map((_, key) => (seconds * key) / (keys.length - 1));
      const sampler = document
        .createAnimationSampler()
        .setInput(accessorOf(document, 'SCALAR', times))
        .setOutput(accessorOf(document, isTurn ? 'VEC4' : 'VEC3', keys.flat()));
      const channel = document.createAnimationChannel().setSampler(sampler);
      channel.setTargetNode(nodes[bone]).setTargetPath(isTurn ? 'rotation' : 'translation');
      animation.addSampler(sampler).addChannel(channel);
    }
  };
  const stepping = (stride: number, phase: number) =>
    Array.from({ length: 9 }, (_, key) => {
      const share = (key / 8 + phase) % 1;
      return [0, share > 0.5 ? -0.6 : -0.8, stride * (Math.abs(share - 0.5) - 0.25)];
    });
  const hips = (...zs: number[]) => zs.map((z) => [0, 1, z]);
  const pitches = (...radians: number[]) =>
    radians.map((angle) => [Math.sin(angle / 2), 0, 0, Math.cos(angle / 2)]);
  animate('Idle', 2, { Head: pitches(0, 0.1, 0) });
  animate('Walk', 1, { 'Foot.L': stepping(1.6, 0), 'Foot.R': stepping(1.6, 0.5) });
  animate('Run', 0.8, { 'Foot.L': stepping(3, 0.5), 'Foot.R': stepping(3, 0), Hips: hips(0, 3) });
  animate('Death', 2, { Hips: pitches(0, -1.5) });
  return document;
}

export function walkerGlb() {
  return glbOf(walkerDocument());
}

/** Flies `walker.glb`. */
export const WALKER_MOD = `[model]
title=Walker
description=A mech from one model.
tons=65
like=warden
model=walker.glb
height=10

[clips]
stand=Idle
walk=Walk
run=Run
fall=Death

[bones]
twist=Chest
eye=Head
guns=Arm.L Arm.R

[zones]
leftarm=Arm.L
rightarm=Arm.R
leftleg=Leg.L
rightleg=Leg.R
`;

/** The walker's `.mod` and its model's card, to lay over the shipped content. */
export async function walkerContent() {
  const [file, bytes] = ['walker.glb', await walkerGlb()];
  const about = { file, sha256: '0'.repeat(64), bytes: bytes.length, needs: [] };
  const card = cardOf(await readAsset(bytes, file, () => undefined), about);
  return { [file]: writeCard(card), 'walker.mod': WALKER_MOD };
}
