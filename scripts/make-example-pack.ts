// Makes the binary files of the example pack: npx tsx scripts/make-example-pack.ts
import { Document, NodeIO, type Accessor } from '@gltf-transform/core';
import { encode } from 'fast-png';
import { mkdirSync, writeFileSync } from 'node:fs';
import wavefile from 'wavefile';

const PACK = new URL('../examples/lanterns/', import.meta.url);
const PIXELS = 64;
const SIDES = 6;

type Rgba = [red: number, green: number, blue: number, alpha: number];
/** The corners of an outline that is turned about the upright, from the bottom up. */
type Profile = [radius: number, y: number][];

/** `colorAt` is given a place from -1 to 1 each way, with y downward. */
function png(colorAt: (x: number, y: number) => Rgba): Uint8Array {
  const along = (pixel: number): number => ((pixel + 0.5) / PIXELS) * 2 - 1;
  const pixels = Array.from({ length: PIXELS ** 2 }, (_, index) =>
    colorAt(along(index % PIXELS), along(Math.floor(index / PIXELS))),
  );
  return encode({ width: PIXELS, height: PIXELS, data: Uint8Array.from(pixels.flat()) });
}

/** Octagons of slate, with a glazed diamond where four meet. */
function tiles(x: number, y: number): Rgba {
  const [u, v] = [Math.abs(Math.abs(x) - 0.5) * 2, Math.abs(Math.abs(y) - 0.5) * 2];
  if (u + v > 1.6) return [46, 138, 128, 255];
  if (u + v > 1.45 || Math.max(u, v) > 0.93) return [92, 92, 102, 255];
  return x * y > 0 ? [176, 172, 170, 255] : [156, 155, 160, 255];
}

/** A paper lantern, with its ribs, its caps and its tassel. */
function badge(x: number, y: number): Rgba {
  const [across, down] = [Math.abs(x), y + 0.12];
  const width = 0.8 * Math.sqrt(Math.max(0, 1 - (down / 0.64) ** 2));
  const isCap = across < 0.34 && Math.abs(Math.abs(down) - 0.64) < 0.1;
  if (isCap) return [40, 28, 30, 255];
  if (across < width) {
    const isRib = Math.abs(across / width - 0.34) < 0.06 || across > width - 0.12;
    return isRib ? [200, 44, 30, 255] : [255, 196, 80, 255];
  }
  return across < (down > 0 ? 0.1 : 0.04) ? [255, 196, 80, 255] : [255, 196, 80, 0];
}

/** Flat faces, so each has corners of its own. */
function lathe(profile: Profile): { positions: number[]; normals: number[]; indices: number[] } {
  const [positions, normals, indices]: [number[], number[], number[]] = [[], [], []];
  const at = (radius: number, y: number, side: number): number[] => {
    const angle = (side / SIDES) * 2 * Math.PI;
    return [radius * Math.sin(angle), y, radius * Math.cos(angle)];
  };
  profile.slice(1).forEach(([radius, y], step) => {
    const [lowRadius, lowY] = profile[step] ?? [0, 0];
    const [out, up] = [y - lowY, (lowRadius - radius) * Math.cos(Math.PI / SIDES)];
    for (let side = 0; side < SIDES; side++) {
      const first = positions.length / 3;
      const normal = at(out, up, side + 0.5).map((part) => part / Math.hypot(out, up));
      positions.push(...at(lowRadius, lowY, side), ...at(lowRadius, lowY, side + 1));
      positions.push(...at(radius, y, side + 1), ...at(radius, y, side));
      normals.push(...normal, ...normal, ...normal, ...normal);
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => first + corner));
    }
  });
  return { positions, normals, indices };
}

function lantern(): Promise<Uint8Array> {
  const document = new Document();
  const [buffer, mesh] = [document.createBuffer(), document.createMesh()];
  const accessor = (
    type: 'VEC3' | 'SCALAR',
    array: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>,
  ): Accessor => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const add = (name: string, color: Rgba, glow: number, outline: string): void => {
    const profile = outline.split(',').map((corner) => corner.trim().split(' ').map(Number));
    const { positions, normals, indices } = lathe(profile as Profile);
    const material = document
      .createMaterial(name)
      .setBaseColorFactor(color)
      .setMetallicFactor(0)
      .setEmissiveFactor([color[0] * glow, color[1] * glow, color[2] * glow]);
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', new Float32Array(positions)))
      .setAttribute('NORMAL', accessor('VEC3', new Float32Array(normals)))
      .setIndices(accessor('SCALAR', new Uint16Array(indices)));
    mesh.addPrimitive(primitive.setMaterial(material));
  };
  add('stone', [0.3, 0.31, 0.35, 1], 0, '1.9 0, 1.7 0.7, 0.7 1.1, 0.6 3, 1.7 3.6, 1 3.8');
  add('paper', [1, 0.42, 0.08, 1], 0.9, '1.1 3.7, 1.35 4.6, 1.1 5.5');
  add('roof', [0.02, 0.16, 0.16, 1], 0, '1 5.4, 2.4 5.5, 0.8 6.3, 0.02 7.2');
  const scene = document.createScene().addChild(document.createNode('lantern').setMesh(mesh));
  document.getRoot().setDefaultScene(scene);
  return new NodeIO().writeBinary(document);
}

/** Partials that are out of tune with each other, of which the higher die sooner. */
function gong(): Uint8Array {
  const [rate, seconds] = [8000, 1.4];
  const partials = [1, 1.52, 2.03, 2.47, 3.18, 4.11, 5.43];
  const samples = Array.from({ length: rate * seconds }, (_, frame) => {
    const time = frame / rate;
    const sum = partials
      .map(
        (ratio) => (Math.sin(2 * Math.PI * 196 * ratio * time) * Math.exp(-time * ratio)) / ratio,
      )
      .reduce((total, level) => total + level);
    return Math.round(9500 * sum * Math.min(1, time / 0.004) * (1 - time / seconds));
  });
  const wav = new wavefile.WaveFile();
  wav.fromScratch(1, rate, '16', samples);
  return wav.toBuffer();
}

mkdirSync(new URL('art', PACK), { recursive: true });
writeFileSync(new URL('art/tiles.png', PACK), png(tiles));
writeFileSync(new URL('art/lantern.png', PACK), png(badge));
writeFileSync(new URL('art/lantern.glb', PACK), await lantern());
writeFileSync(new URL('sound/gong.wav', PACK), gong());
