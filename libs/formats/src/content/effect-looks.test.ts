import { describe, expect, it } from 'vitest';
import { Content } from './content';
import { EFFECT_MATERIALS, readEffectLooks, type EffectLooks } from './effect-looks';

function looksOf(names: readonly string[]): EffectLooks {
  const pages = names.map((name) => `[material ${name}]\ndiffuse=#ffffff\nramp=#200000 #ffc040\n`);
  return readEffectLooks(new Content({ 'effects.mat': pages.join('') }));
}

describe('effects.mat', () => {
  it('gives each kind of effect its material', () => {
    expect(looksOf(EFFECT_MATERIALS).flame.ramp).toEqual({ low: '#200000', high: '#ffc040' });
  });

  it('is refused without one of them, by name', () => {
    const names = EFFECT_MATERIALS.filter((name) => name !== 'smoke');
    expect(() => looksOf(names)).toThrow(/effects\.mat.*material smoke/);
  });
});
