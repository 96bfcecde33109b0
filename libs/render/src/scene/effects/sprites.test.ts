import { itemAt } from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { PerspectiveCamera, type ShaderMaterial } from 'three';
import { describe, expect, it } from 'vitest';
import type { Moment } from '../moment';
import { Air } from '../shading/air';
import { INKS, VECTORS } from './inks';
import { WHITE } from './particles';
import { path } from './path';
import { QUOTAS, RANKS } from './quads';
import { Sprites } from './sprites';

const mission = missionOf([{}]);
const sprites = new Sprites(new Air(mission, 1), mission.effects);
const camera = new PerspectiveCamera(50, 16 / 9, 1, 9000);
const ahead = (metres: number): { x: number; y: number; z: number } => ({ x: 1, y: 0, z: -metres });

/** The ink of each quad, in the order in which they are drawn. */
function painted(strokes: () => void, moment: Partial<Moment> = {}): number[] {
  sprites.paint(camera, 720, () => {
    sprites.prime({ tick: 0, detail: 1, ...moment } as Moment);
    strokes();
  });
  const { geometry } = sprites.mesh;
  return Array.from({ length: geometry.drawRange.count / 6 }, (_, quad) =>
    geometry.getAttribute('state').getX(geometry.index?.getX(6 * quad) ?? NaN),
  );
}

describe('sprites', () => {
  it('are drawn from the back to the front', () => {
    const inks = painted(() => {
      sprites.smoke(ahead(50), 2, WHITE, 1, 0);
      sprites.flame(ahead(90), 2, WHITE, 1, 0);
      sprites.glow(ahead(70), 2, WHITE, 1);
    });
    expect(inks).toEqual([INKS.flame, INKS.plain, INKS.smoke]);
  });

  it('find room for a beam, however much smoke and flame came first', () => {
    const inks = painted(() => {
      for (let puff = 0; puff < 10_000; puff++) {
        sprites.smoke(ahead(50), 2, WHITE, 1, 0);
        sprites.flame(ahead(50), 2, WHITE, 1, 0);
      }
      sprites.ribbon('laser', path.clear().add(ahead(5), 1, 1).add(ahead(100), 1, 1), WHITE);
    });
    expect(inks).toHaveLength(QUOTAS[RANKS.matter] + QUOTAS[RANKS.light] + 1);
    expect(inks).toContain(INKS.laser);
  });

  it('leave out a fireball that would blind the pilot', () => {
    const fireball = (): void => sprites.flame(ahead(18), 6, WHITE, 1, 0);
    expect([painted(fireball), painted(fireball, { insideSeat: 0 })]).toEqual([[INKS.flame], []]);
  });

  it('give less detail from afar and on a slow machine, and none out of view', () => {
    const detailOf = (metres: number, detail: number): number => {
      painted(() => undefined, { detail });
      return sprites.detailAt(ahead(metres), 8);
    };
    expect([detailOf(50, 1), detailOf(-50, 1)]).toEqual([1, 0]);
    expect(detailOf(400, 1)).toBeLessThan(0.5);
    expect(detailOf(50, 0)).toBeLessThan(0.5);
  });

  it('scroll a texture with mission time', () => {
    painted(() => undefined, { tick: 30 });
    const inks = (sprites.mesh.material as ShaderMaterial).uniforms.inks?.value as Float32Array;
    const scroll = mission.effects.flame.texture?.scroll ?? [];
    expect(inks[4 * VECTORS * INKS.flame + 1]).toBeCloseTo(itemAt(scroll, 1) / 2);
  });
});
