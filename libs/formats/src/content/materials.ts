// `.mat`: a library of materials, each named `library:material` by the files that use it.
import { assetKindOf, type AssetCard } from '../assets/card';
import { InputError } from '../input-error';
import type { PageReader, Value } from '../notation/reader';
import type { Content } from './content';
import { readColor } from './paints';

/** In the order of the channels of the renderer's texture. */
export const PATTERNS = ['patchwork', 'blotches', 'streaks', 'cracks'] as const;

export interface MaterialTexture {
  pattern: (typeof PATTERNS)[number];
  /** Drawn in place of the pattern. It multiplies the material's colour. */
  image: AssetCard<'image'> | null;
  /** The width of one repeat. */
  metres: number;
  /** Its image is stretched once over each side of a primitive. */
  isFitted: boolean;
  /** In repeats a second of mission time. */
  scroll: readonly [u: number, v: number];
}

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
  texture: MaterialTexture | null;
  /** Colours unlit geometry by its texture's brightness. Lit geometry is never ramped. */
  ramp: { low: string; high: string } | null;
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
  texture: null,
  ramp: null,
};

/** What a map draws on a material that names no texture. */
export const DEFAULT_TEXTURE: MaterialTexture = {
  pattern: 'patchwork',
  image: null,
  metres: 56,
  isFitted: false,
  scroll: [0, 0],
};

const IMAGE_METRES = 8;
const WHITE = '#ffffff';

/** Shows an image in its own colours, once over each side of a primitive. */
export function pictureMaterial(image: AssetCard<'image'>): Material {
  const texture = { ...DEFAULT_TEXTURE, image, isFitted: true };
  return { ...BARE_MATERIAL, diffuse: WHITE, upper: WHITE, mottle: 0, grain: 0, texture };
}

/** Looks materials up, and reads the whole of each library the first time that it is named. */
export class Materials {
  private readonly libraries = new Map<string, Map<string, Material>>();

  constructor(readonly content: Content) {}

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
      new Map(read().map((page) => [page.label, readMaterial(page, this.content)]));
    this.libraries.set(library, materials);
    return materials;
  }
}

function readMaterial(page: PageReader, content: Content): Material {
  const texture = readTexture(page, content);
  const isOwnColor = texture?.image && !page.optional('diffuse');
  const diffuse = isOwnColor ? WHITE : readColor(page.get('diffuse'));
  const upper = page.optional('upper');
  const emissive = page.optional('emissive');
  const ramp = page.optional('ramp');
  return {
    diffuse,
    upper: upper ? readColor(upper) : diffuse,
    emissive: emissive ? readColor(emissive) : '#000000',
    paint: page.optional('paint')?.choice(['color', 'contrast']) ?? null,
    mottle: page.optional('mottle')?.number({ min: 0, max: 1 }) ?? 0,
    grain:
      page.optional('grain')?.number({ min: 0, max: 1 }) ?? (texture && !texture.image ? 0.5 : 0),
    rough: page.optional('rough')?.number({ min: 0, max: 5 }) ?? 0,
    texture,
    ramp: ramp ? readRamp(ramp) : null,
  };
}

function readTexture(page: PageReader, content: Content): MaterialTexture | null {
  const [named, size] = [page.optional('texture'), page.optional('textureMetres')];
  const image = named && assetKindOf(named.name) ? content.asset(named, 'image') : null;
  const pattern = named && !image ? readPattern(named) : undefined;
  const isFitted = image !== null && size?.name === 'fit';
  const metres = isFitted ? undefined : size?.positive();
  const scroll = page.optional('scroll')?.numbers(2);
  if (!named && !metres && !scroll) return null;
  const [u = 0, v = 0] = scroll ?? [];
  return {
    pattern: pattern ?? DEFAULT_TEXTURE.pattern,
    image,
    metres: metres ?? (image ? IMAGE_METRES : DEFAULT_TEXTURE.metres),
    isFitted,
    scroll: [u, v],
  };
}

function readPattern(value: Value): MaterialTexture['pattern'] {
  const pattern = PATTERNS.find((name) => name === value.name);
  if (pattern) return pattern;
  const expected = `expected a PNG, TGA or PCX file, or one of: ${PATTERNS.join(', ')}`;
  throw new InputError(`unknown texture "${value.text}"; ${expected}`, value.place);
}

function readRamp(value: Value): Material['ramp'] {
  const [, low, high] = /^(#[0-9a-f]{6})\s+(#[0-9a-f]{6})$/.exec(value.name) ?? [];
  if (!low || !high) throw value.expected('a low and a high colour, such as #401000 #ffc040');
  return { low, high };
}
