// At the least detail a shader gives way to a coarse one, which a machine without a GPU can afford.
// It is compiled when it is first drawn, so that it adds nothing to a mission's loading.
import { Mesh, type Object3D, type ShaderMaterial } from 'three';
import type { Viewpoint } from '../moment';

/** Among the defines of a material whose shaders have a coarse form. */
export const TIERED = { COARSE: false } as const;
/**
 * For one whose coarse form also has variants for the thermal sight and the pilot's own searchlight,
 * since software WebGL pays for both sides of a branch.
 */
export const TIERED_AND_LIT = { ...TIERED, THERMAL: false, BEAM: false } as const;

export function isCoarse({ detail }: Pick<Viewpoint, 'detail'>): boolean {
  return detail === 0;
}

/** One source that holds both forms. */
export function eitherOf(fine: string, coarse: string): string {
  return `\n#ifdef COARSE\n${coarse}\n#else\n${fine}\n#endif\n`;
}

export function chooseShaders(scene: Object3D, viewpoint: Viewpoint, hasOwnBeam: boolean): void {
  const coarse = isCoarse(viewpoint);
  const wanted = Object.entries({
    COARSE: coarse,
    THERMAL: coarse && viewpoint.thermal,
    BEAM: coarse && !viewpoint.thermal && hasOwnBeam,
  });
  scene.traverseVisible((object) => {
    if (!(object instanceof Mesh)) return;
    const material = object.material as ShaderMaterial;
    for (const [name, isOn] of wanted) {
      if (material.defines[name] !== !isOn) continue;
      material.defines[name] = isOn;
      material.needsUpdate = true;
    }
  });
}
