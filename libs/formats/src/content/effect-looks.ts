// `effects.mat`: the materials that beams, smoke and flame are drawn in.
import { assetKindOf } from '../assets/card';
import type { Content } from './content';
import { Materials, PATTERNS, type Material } from './materials';

export const EFFECT_MATERIALS = [
  'laser',
  'bolt',
  'tracer',
  'flame',
  'plasma',
  'smoke',
  'dust',
  'vapour',
  'trail',
] as const;

export type EffectMaterial = (typeof EFFECT_MATERIALS)[number];
export type EffectLooks = Record<EffectMaterial, Material>;

/** @throws InputError */
export function readEffectLooks(content: Content): EffectLooks {
  const [file, materials] = [content.open('effects.mat'), new Materials(content)];
  const read = (name: EffectMaterial): Material => {
    const page = file.get(`material ${name}`);
    const texture = page.optional('texture');
    if (texture && assetKindOf(texture.name)) {
      throw texture.expected(`one of ${PATTERNS.join(', ')}, since an effect takes no image`);
    }
    return materials.find(page.get('diffuse'), `effects:${name}`);
  };
  return Object.fromEntries(EFFECT_MATERIALS.map((name) => [name, read(name)])) as EffectLooks;
}
