// VMF: a library of materials, which a VGF names as `library:name`.
import { InputError, type Place } from '../../../input-error';
import type { ModelMaterial } from '../model';
import { blocksIn, expected, nameOf, numbersOf, only, readBlocks, type Block } from './blocks';

export interface VmfMaterial extends Omit<ModelMaterial, 'image' | 'isDoubleSided'> {
  /** Its image, by a lower-case name without folders. */
  map: { file: string; place: Place } | null;
}

const PROPERTIES = ['DIFFUSE', 'EMISSIVE', 'RAMP', 'MAP', 'SCROLL'];

/** By their lower-case names. @throws InputError */
export function readVmf(bytes: Uint8Array, file: string): Map<string, VmfMaterial> {
  const materials = new Map<string, VmfMaterial>();
  for (const block of only(readBlocks(bytes, file), ['HEADER', 'MATERIAL'])) {
    if (block.keyword === 'HEADER') continue;
    const name = nameOf(block);
    if (name === '') throw new InputError('expected MATERIAL (NAME=name)', block.place);
    if (materials.has(name)) throw new InputError(`"${name}" is given twice`, block.place);
    materials.set(name, readMaterial(block));
  }
  return materials;
}

function readMaterial(material: Block): VmfMaterial {
  const given = new Map<string, Block>();
  for (const block of blocksIn(material, PROPERTIES)) {
    const { keyword, place } = block;
    if (given.has(keyword)) throw new InputError(`${keyword} is given twice`, place);
    given.set(keyword, block);
  }
  const [diffuse, emissive, ramp, map, scroll] = PROPERTIES.map((keyword) => given.get(keyword));
  const [u = 0, v = 0] = scroll
    ? numbersOf(scroll, 'SCROLL { u, v }', ({ length }) => length === 2)
    : [];
  const [low, high] = colorsOf(ramp, 2);
  return {
    name: nameOf(material),
    diffuse: colorsOf(diffuse, 1)[0] ?? '#ffffff',
    emissive: colorsOf(emissive, 1)[0] ?? '#000000',
    ramp: low && high ? { low, high } : null,
    map: map ? readMap(map) : null,
    // Division's V runs up an image, and a model's runs down it.
    scroll: [u, 0 - v],
  };
}

function colorsOf(block: Block | undefined, count: number): string[] {
  if (!block) return [];
  const form = Array.from({ length: count }, () => 'red, green, blue').join(', ');
  const levels = numbersOf(
    block,
    `${block.keyword} { ${form} }, each from 0 to 1`,
    (numbers) => numbers.length === 3 * count && numbers.every((one) => one >= 0 && one <= 1),
  );
  const digits = levels.map((level) =>
    Math.round(255 * level)
      .toString(16)
      .padStart(2, '0'),
  );
  return Array.from({ length: count }, (_, at) => `#${digits.slice(3 * at, 3 * at + 3).join('')}`);
}

function readMap(block: Block): VmfMaterial['map'] {
  const file = block.words.length === 1 && block.words[0]?.split(/[\\/]/).at(-1);
  if (!file) throw expected('MAP { "image file" }', block);
  return { file: file.toLowerCase(), place: block.place };
}
