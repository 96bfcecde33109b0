// The light and haze that every shader shares. They are worked out at each vertex, so that a
// fragment costs next to nothing, even without a GPU.
import { ShaderMaterial, Vector4, type ShaderMaterialParameters, type Texture } from 'three';
import type { Climate } from './climate';

const VERTEX_HEAD = /* glsl */ `
  uniform vec3 zenith, horizon, sunHaze, sunlight, skylight, bounce, sun;
  uniform vec4 cover;
  uniform float visibility, clarity, darkness;
  varying vec3 vHaze, vReach;

  // Several times cheaper than pow, without a GPU.
  float fourth(float x) {
    x *= x;
    return x * x;
  }

  vec3 skyAt(vec3 direction) {
    float low = 1.0 - clamp(direction.y, 0.0, 1.0);
    float sunward = 0.5 + 0.5 * dot(direction, sun);
    vec3 sky = mix(zenith, horizon, fourth(low));
    float broad = fourth(sunward);
    return mix(sky, sunHaze, broad * sunward * low * low * low * 0.9 + fourth(fourth(broad)) * 0.3);
  }

  vec3 lightOn(vec3 facing) {
    float sunward = dot(facing, sun);
    // Quick to rise, so that a low sun still colours the plain.
    float direct = max(sunward, 0.0) / (0.65 * max(sunward, 0.0) + 0.35);
    return mix(bounce, skylight, 0.6 + 0.4 * facing.y) * (1.0 + 0.12 * sunward) + sunlight * direct * 0.75;
  }

  void place(vec3 point) {
    vec3 away = point - cameraPosition;
    // In clear air the haze lies low, and peaks stand out of it.
    float thinning = 1.0 + clarity * clarity * max(point.y - 30.0, 0.0) / 95.0;
    vReach = away / (visibility * thinning);
    vHaze = skyAt(normalize(away));
    gl_Position = projectionMatrix * (viewMatrix * vec4(point, 1.0));
  }
`;

const FRAGMENT_HEAD = /* glsl */ `
  uniform sampler2D grain;
  varying vec3 vHaze, vReach;

  float haze() {
    float reach = min(length(vReach), 1.0);
    return reach * (0.4 + reach * (1.8 - 1.2 * reach));
  }
`;

/** What is drawn in turn. The first three lie behind all else, and test no depth. */
export const ORDER = { sky: 0, plain: 1, shadows: 2, solid: 3, sprites: 4 } as const;

export interface Air {
  climate: Climate;
  grain: Texture;
}

/** A material whose shaders can call the functions above. */
export function materialIn(
  { climate, grain }: Air,
  parameters: ShaderMaterialParameters & { vertexShader: string; fragmentShader: string },
): ShaderMaterial {
  const { zenith, horizon, sunHaze, sunlight, skylight, bounce, sun } = climate;
  const { visibility, clarity, darkness } = climate;
  const { r, g, b } = climate.cover.color;
  const cover = new Vector4(r, g, b, climate.cover.share);
  const colors = { zenith, horizon, sunHaze, sunlight, skylight, bounce, cover };
  const shared = Object.entries({ ...colors, sun, visibility, clarity, darkness, grain });

  return new ShaderMaterial({
    ...parameters,
    uniforms: {
      ...Object.fromEntries(shared.map(([name, value]) => [name, { value }])),
      ...parameters.uniforms,
    },
    vertexShader: VERTEX_HEAD + parameters.vertexShader,
    fragmentShader: FRAGMENT_HEAD + parameters.fragmentShader,
  });
}
