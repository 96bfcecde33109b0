// A map's lamps after dark: a halo round each, and a pool of light under those near the plain.
import type { Ground } from '@podbay/sim';
import type { Mesh } from 'three';
import type { Lamp } from '../geometry/shape-facets';
import { ORDER, type Air } from '../shading/air';
import { billboardMesh, type Billboard } from './billboards';

/** A lamp lights the plain when it is within this many of its radii of it. */
const POOL_RADII = 4;

const HALO_SHADER = /* glsl */ `
  void main() {
    float metres = distance(position, eye);
    // What would fill the view fades away: it would blind a pilot, and is slow to draw.
    float shy = clamp((metres - 3.0) / (2.0 * traits.w) - 0.4, 0.0, 1.0);
    // Light carries further through haze than an outline does.
    float strength = 0.9 * darkness * shy * (1.0 - hazeOver(0.62 * metres / reachAt(position.y)));
    vInk = vec4(sensed(traits.rgb, 0.3), 0.3) * strength * (1.0 - 0.6 * thermal);
    vCorner = corner;
    vec4 seen = view * vec4(position, 1.0);
    seen.xy += corner * max(traits.w, 2.0 * metres * radiansPerPixel) * step(0.02, strength);
    // Drawn nearer than it is, so that the surface which it lights does not cut it in half.
    seen.xyz *= 1.0 - min(0.5, 0.5 * traits.w / metres);
    gl_Position = projection * seen;
  }
`;

const POOL_SHADER = /* glsl */ `
  void main() {
    float clearness = 1.0 - hazeOver(distance(position, eye) / visibility);
    float strength = 0.35 * darkness * darkness * clearness * (1.0 - thermal);
    vInk = vec4(traits.rgb, 0.15) * strength;
    vCorner = corner;
    vec2 spot = position.xz + corner * traits.w * step(0.02, strength);
    gl_Position = projection * (view * vec4(spot.x, 0.0, spot.y, 1.0));
  }
`;

export function haloMesh(lamps: readonly Lamp[], air: Air): Mesh {
  const halos = lamps.map((lamp) => billboardOf(lamp, 1));
  return billboardMesh(halos, air, { vertexShader: HALO_SHADER });
}

export function poolMesh(lamps: readonly Lamp[], ground: Ground, air: Air): Mesh {
  const pools = lamps
    .filter(({ point, radius }) => point.y < POOL_RADII * radius)
    .filter(({ point }) => ground.floorAt(point, point.y) === 0)
    .map((lamp) => billboardOf(lamp, POOL_RADII));
  // Painted on the plain, before anything stands on it.
  const flat = { vertexShader: POOL_SHADER, transparent: false, depthTest: false };
  return Object.assign(billboardMesh(pools, air, flat), { renderOrder: ORDER.pools });
}

function billboardOf({ point, color, radius }: Lamp, radii: number): Billboard {
  return { position: point.toArray(), traits: [...color, radius * radii] };
}
