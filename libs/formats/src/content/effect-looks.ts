// `effects.mat`: the materials that beams, smoke and flame are drawn in.
import type { Content } from './content';

export type EffectLooks = Record<string, never>;

export function readEffectLooks(content: Content): EffectLooks {
  void content;
  return {};
}
