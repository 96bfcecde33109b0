// `effects.mat`: the materials that beams, smoke and flame are drawn in.
import type { Content } from './content';
import { Materials, type Material } from './materials';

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
  const read = (name: EffectMaterial): Material =>
    materials.find(file.get(`material ${name}`).get('diffuse'), `effects:${name}`);
  return Object.fromEntries(EFFECT_MATERIALS.map((name) => [name, read(name)])) as EffectLooks;
}
