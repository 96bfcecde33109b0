// `.mat`: a library of materials, each named `library:material` by the files that use it.
import { InputError } from '../input-error';
import type { PageReader, Value } from '../notation/reader';
import type { Content } from './content';
import { readColor } from './paints';

/** Colours are `#rrggbb`. */
export interface Material {
  diffuse: string;
  /** What the diffuse colour turns into toward the top of a part. */
  upper: string;
  emissive: string;
  /** Multiplies the other two by the pilot's colour, or by one that stands out against it. */
  paint: 'color' | 'contrast' | null;
  /** How much facets differ in brightness, and how strongly the fine texture shows: 0 to 1. */
  mottle: number;
  grain: number;
  /** How far its corners stray sideways, in metres. */
  rough: number;
}

/** For a map's plain or solid that names none. */
export const BARE_MATERIAL: Material = {
  diffuse: '#8c9096',
  upper: '#8c9096',
  emissive: '#000000',
  paint: null,
  mottle: 0.1,
  grain: 0.5,
  rough: 0,
};

/** Looks materials up, and reads the whole of each library the first time that it is named. */
export class Materials {
  private readonly libraries = new Map<string, Map<string, Material>>();

  constructor(private readonly content: Content) {}

  /** `word` picks one word of a longer value. @throws InputError */
  find(value: Value, word = value.name): Material {
    const refuse = (reason: string): InputError => new InputError(reason, value.place);
    const [, library, name] = /^([^:\s]+):([^:\s]+)$/.exec(word) ?? [];
    if (!library || !name) throw refuse(`expected a material as library:material, found "${word}"`);
    if (!this.libraries.has(library) && !this.content.list('.mat').includes(library)) {
      throw refuse(`the content has no file named ${library}.mat`);
    }
    const materials = this.open(library);
    const material = materials.get(name);
    if (material) return material;
    const known = [...materials.keys()].join(', ');
    throw refuse(`${library}.mat has no material "${name}"; expected one of: ${known}`);
  }

  private open(library: string): Map<string, Material> {
    const read = (): PageReader[] => this.content.open(`${library}.mat`).ofKind('material');
    const materials =
      this.libraries.get(library) ??
      new Map(read().map((page) => [page.label, readMaterial(page)]));
    this.libraries.set(library, materials);
    return materials;
  }
}

function readMaterial(page: PageReader): Material {
  const diffuse = page.get('diffuse');
  const emissive = page.optional('emissive');
  return {
    diffuse: readColor(diffuse),
    upper: readColor(page.optional('upper') ?? diffuse),
    emissive: emissive ? readColor(emissive) : '#000000',
    paint: page.optional('paint')?.choice(['color', 'contrast']) ?? null,
    mottle: page.optional('mottle')?.number({ min: 0, max: 1 }) ?? 0,
    grain: page.optional('grain')?.number({ min: 0, max: 1 }) ?? 0,
    rough: page.optional('rough')?.number({ min: 0, max: 5 }) ?? 0,
  };
}
