// The light and haze that every shader shares. Most is worked out at each vertex, so that a
// fragment costs next to nothing, even without a GPU.
import { toSeconds, type Mission } from '@podbay/sim';
import {
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  type UniformsGroup,
} from 'three';
import type { Moment } from '../moment';
import { BLOCK_GLSL, createBlock, type Fields } from './block';
import { climateOf, HAZE_DEPTH_METRES, type Climate } from './climate';
import { createGrain } from './grain';
import { Images } from './images';
import { Lights, LIGHTS_GLSL } from './lights';
import { radiansPerPixelOf, sightOf } from './sight';

/**
 * Both stages have the fields of the block, and `sensed`.
 *
 * `sensed(color, warmth)` is the colour itself, or through the thermal sight its false colour.
 * Warmth is 0 for cold land, about 0.3 for smoke or a wreck, 0.7 for a mech and 1 for fire, and the
 * colour's brightness adds relief. Call it last but for the haze, and before any opacity.
 */
const COMMON_HEAD = /* glsl */ `
  ${BLOCK_GLSL}
  ${LIGHTS_GLSL}

  float hazeOver(float reach) {
    reach = min(reach, 1.0);
    return reach * (0.4 + reach * (1.8 - 1.2 * reach));
  }

  vec3 sensed(vec3 color, float warmth) {
    float heat = warmth + 0.3 * min(dot(color, vec3(0.3, 0.59, 0.11)), 1.0);
    // From black through blue, magenta and orange to white.
    vec4 steps = clamp((heat - vec4(0.0, 0.22, 0.45, 0.72)) * vec4(4.5, 4.3, 3.7, 3.3), 0.0, 1.0);
    vec3 shown = vec3(0.01, 0.015, 0.06) + steps.x * vec3(0.07, 0.15, 0.44) +
      steps.y * vec3(0.56, -0.07, 0.05) + steps.z * vec3(0.36, 0.4, -0.47) + steps.w * vec3(0.0, 0.5, 0.72);
    return mix(color, shown, thermal);
  }
`;

/**
 * `lightOn(facing)` is the light of the hour, and `lampsOn(point, facing)` that of searchlights and
 * blasts, to add to it. `place(point)` sets the position, and what a fragment's `haze()` needs.
 */
const VERTEX_HEAD = /* glsl */ `
  varying vec3 vHaze, vReach;
  varying float vDim;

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
    sky = mix(sky, sunHaze, broad * sunward * low * low * low * 0.9 + fourth(fourth(broad)) * 0.3);
    return mix(sky, vec3(0.01, 0.015, 0.06) + vec3(0.02, 0.03, 0.1) * fourth(low), thermal);
  }

  vec3 lightOn(vec3 facing) {
    float sunward = dot(facing, sun);
    // Quick to rise, so that a low sun still colours the plain.
    float direct = max(sunward, 0.0) / (0.65 * max(sunward, 0.0) + 0.35);
    return mix(bounce, skylight, 0.6 + 0.4 * facing.y) * (1.0 + 0.12 * sunward) + sunlight * direct * 0.75;
  }

  // How much the night leaves of a thing. It takes what is far off and low down.
  float dimAt(vec3 point) {
    vec3 away = point - eye;
    float squared = dot(away, away);
    return 1.0 - gloom * squared / (squared + 30000.0) * clamp(1.2 - point.y / 160.0, 0.35, 1.0);
  }

  // What a lamp lights, the night does not take.
  vec3 lampsOn(vec3 point, vec3 facing) {
    return shineOn(point, facing) / dimAt(point);
  }

  float reachAt(float height) {
    return visibility * (1.0 + thinning * max(height - ${HAZE_DEPTH_METRES}.0, 0.0));
  }

  void place(vec3 point) {
    vec3 away = point - eye;
    vReach = away / reachAt(point.y);
    vHaze = skyAt(normalize(away));
    // A coarse shader mixes the night into its own colour.
    #ifndef COARSE
      vDim = dimAt(point);
      float hazed = hazeOver(length(vReach)) + 1e-4;
      vHaze = mix(0.6 * zenith, vHaze, hazed / (1.0 - (1.0 - hazed) * vDim));
    #endif
    gl_Position = projection * (view * vec4(point, 1.0));
  }
`;

const FRAGMENT_HEAD = /* glsl */ `
  uniform sampler2D grain;
  varying vec3 vHaze, vReach;
  varying float vDim;

  // How much of a fragment gives way to vHaze.
  float haze() {
    return 1.0 - (1.0 - hazeOver(length(vReach))) * vDim;
  }
`;

/** What is drawn in turn. All before the solids lies behind them, and tests no depth. */
export const ORDER = {
  sky: 0,
  veils: 1,
  plain: 2,
  shadows: 3,
  pools: 4,
  solid: 5,
  coarsePlain: 5.5,
  ambience: 6,
  sprites: 7,
} as const;

const CLIMATE_VECTORS = [
  'zenith',
  'horizon',
  'sunHaze',
  'sunlight',
  'skylight',
  'bounce',
  'dust',
  'sun',
] as const;
const CLIMATE_NUMBERS = ['thinning', 'clarity', 'darkness'] as const;

export class Air {
  readonly climate: Climate;
  readonly grain: Texture;
  readonly images: Images;
  readonly lights: Lights;
  readonly fields: Fields;
  /** Every material holds this, and so reads the same fields. */
  readonly block: UniformsGroup;

  constructor({ egg, map, assets }: Pick<Mission, 'egg' | 'map' | 'assets'>, anisotropy: number) {
    const climate = (this.climate = climateOf(egg, map.art.sky));
    const { fields, group } = createBlock();
    this.grain = createGrain();
    this.images = new Images(assets, anisotropy);
    this.lights = new Lights(fields);
    this.fields = fields;
    this.block = group;
    for (const name of CLIMATE_VECTORS) fields[name].set([...climate[name]]);
    for (const name of CLIMATE_NUMBERS) fields[name][0] = climate[name];
    fields.cover.set([...climate.cover.color, climate.cover.share]);
  }

  arrange(moment: Moment): void {
    const { tick, thermal, camera } = moment;
    const { fields } = this;
    const { visibility, gloom } = sightOf(moment);
    this.climate.visibility = visibility;
    fields.projection.set(camera.projectionMatrix.elements);
    fields.view.set(camera.matrixWorldInverse.elements);
    camera.position.toArray(fields.eye);
    fields.radiansPerPixel[0] = radiansPerPixelOf(moment);
    fields.seconds[0] = toSeconds(tick);
    fields.thermal[0] = Number(thermal);
    fields.visibility[0] = visibility;
    fields.gloom[0] = gloom;
  }

  dispose(): void {
    this.grain.dispose();
    this.block.dispose();
  }
}

/** A material whose shaders can call the functions above. */
export function materialIn(
  air: Air,
  parameters: ShaderMaterialParameters & { vertexShader: string; fragmentShader: string },
): ShaderMaterial {
  return new ShaderMaterial({
    ...parameters,
    uniforms: { grain: { value: air.grain }, ...parameters.uniforms },
    uniformsGroups: [air.block],
    vertexShader: COMMON_HEAD + VERTEX_HEAD + parameters.vertexShader,
    fragmentShader: COMMON_HEAD + FRAGMENT_HEAD + parameters.fragmentShader,
  });
}
