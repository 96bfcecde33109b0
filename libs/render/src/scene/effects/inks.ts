// The shader of every stroke. It colours a stamp by the ramp of a material from the content.
import { EFFECT_MATERIALS, PATTERNS, type EffectLooks, type EffectMaterial } from '@podbay/formats';
import { DoubleSide, ShaderMaterial } from 'three';
import type { Air } from '../shading/air';
import { BLOCK_GLSL } from '../shading/block';
import { TIERED } from '../shading/coarse';
import { colorOf } from '../shading/color';
import { createStamps } from './stamps';

/** `plain` shows a stroke's own colour, and `dark` does so without giving off any heat. */
const NAMES = [...EFFECT_MATERIALS, 'plain', 'dark'] as const;
type InkName = EffectMaterial | 'plain' | 'dark';

/** Each ink's place in the shader's table. */
export const INKS = Object.fromEntries(NAMES.map((name, index) => [name, index])) as Record<
  InkName,
  number
>;

/**
 * `matter` takes the light of the hour, where the rest give their own. `edge` is how sharp its outline
 * is, `bands` how many steps its ramp has, and `warmth` how white it is in the thermal sight.
 */
const MANNERS: Record<InkName, { matter: boolean; edge: number; bands: number; warmth: number }> = {
  laser: { matter: false, edge: 1.5, bands: 32, warmth: 1 },
  bolt: { matter: false, edge: 1.8, bands: 6, warmth: 1 },
  tracer: { matter: false, edge: 3, bands: 32, warmth: 1 },
  flame: { matter: false, edge: 14, bands: 7, warmth: 1 },
  plasma: { matter: false, edge: 14, bands: 5, warmth: 1 },
  smoke: { matter: true, edge: 12, bands: 64, warmth: 0.1 },
  dust: { matter: true, edge: 3, bands: 64, warmth: 0.05 },
  vapour: { matter: true, edge: 6, bands: 64, warmth: 0.3 },
  trail: { matter: true, edge: 8, bands: 64, warmth: 0.25 },
  plain: { matter: false, edge: 1, bands: 1, warmth: 0.7 },
  dark: { matter: true, edge: 1, bands: 1, warmth: 0 },
};

const OWN_COLOR = { diffuse: '#ffffff', emissive: '#000000', ramp: null, texture: null, grain: 0 };

/** For each ink: its flow, its low, high and core colours, its channel and its manner. */
export const VECTORS = 6;

const VERTEX_SHADER = /* glsl */ `
  ${BLOCK_GLSL}
  uniform vec4 inks[${NAMES.length * VECTORS}];
  uniform vec3 daylight;
  attribute vec4 spot, tint;
  attribute vec3 state;
  varying vec4 vSpot, vLow, vHigh, vCore, vChannel, vManner;

  void main() {
    int ink = ${VECTORS} * int(state.x + 0.5);
    // How far the texture has scrolled, its repeats to the metre, and how much it shows.
    vec4 flow = inks[ink];
    vec3 low = inks[ink + 1].rgb, high = inks[ink + 2].rgb, core = inks[ink + 3].rgb;
    float spent = state.y;
    vec4 manner = inks[ink + 5];
    float matter = manner.x, warmth = manner.w;
    vec3 light = tint.rgb * mix(vec3(1.0), daylight, matter);
    vec3 sensed = mix(vec3(0.2, 0.12, 0.5), vec3(1.0, 0.5, 0.1), warmth);
    float opacity = tint.a * (1.0 - thermal * matter * (0.85 - warmth));

    vSpot = vec4(spot.xy, spot.zw * flow.z + flow.xy);
    vLow = vec4(mix(low * light, mix(sensed, vec3(1.0), 0.5 * step(0.9, warmth)), thermal), 0.0) * opacity;
    vHigh = vec4(mix(high * light, mix(sensed, vec3(1.0), step(0.6, warmth)), thermal), 0.0) * opacity;
    vLow.a = min(opacity, 1.0) * state.z;
    vHigh.a = smoothstep(0.3, 1.15, spent);
    vCore = vec4(core * opacity, (1.0 - matter) * spent * (1.3 * spent - 0.2) * (1.0 - 0.25 * spent));
    vChannel = inks[ink + 4];
    vManner = vec4(manner.xyz, flow.w);
    gl_Position = projection * (view * vec4(position, 1.0));
  }
`;

// It has no branch, since software WebGL takes every one. The colour is premultiplied, so light
// that adds and smoke that covers share a draw call.
const FRAGMENT_SHADER = /* glsl */ `
  uniform sampler2D stamps, grain;
  varying vec4 vSpot, vLow, vHigh, vCore, vChannel, vManner;

  void main() {
    float hiding = vLow.a, wear = vHigh.a, cooling = vCore.a;
    vec3 stamp = texture2D(stamps, vSpot.xy).rgb;
    #ifdef COARSE
      float pattern = 0.0;
    #else
      float pattern = 2.0 * dot(texture2D(grain, vSpot.zw) - 0.5, vChannel);
    #endif
    float brightness = mix(stamp.b, stamp.g, vManner.x) + pattern * vManner.w - cooling;
    float banded = floor(brightness * vManner.z + 0.5) / vManner.z;
    vec3 color = mix(vLow.rgb, vHigh.rgb, clamp(banded * 1.35, 0.0, 1.0));
    color += vCore.rgb * clamp(banded * 7.0 - 5.3, 0.0, 1.0);
    float inside = stamp.r - wear * max(1.0 - 1.8 * pattern, 0.4);
    gl_FragColor = vec4(color, hiding) * clamp(inside * vManner.y, 0.0, 1.0);
  }
`;

export class Inks {
  readonly material: ShaderMaterial;
  private readonly table: Float32Array;
  /** Each scrolls so many repeats a second. */
  private readonly scrolling: readonly { at: number; across: number; along: number }[];

  constructor({ climate, grain, block }: Air, looks: EffectLooks) {
    this.table = Float32Array.from(NAMES.flatMap((name) => rowOf(name, looks)));
    this.scrolling = EFFECT_MATERIALS.map((name) => {
      const [across, along] = looks[name].texture?.scroll ?? [0, 0];
      return { at: 4 * VECTORS * INKS[name], across, along };
    });
    const { sunlight, skylight } = climate;
    const stamps = createStamps();
    // A little greyer than the hour, so that smoke stands out against the sky.
    const daylight = sunlight
      .clone()
      .multiplyScalar(0.55)
      .add(skylight)
      .multiplyScalar(0.85)
      .addScalar(0.14);
    this.material = new ShaderMaterial({
      defines: { ...TIERED },
      uniforms: {
        inks: { value: this.table },
        stamps: { value: stamps },
        grain: { value: grain },
        daylight: { value: daylight },
      },
      uniformsGroups: [block],
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.material.addEventListener('dispose', () => stamps.dispose());
  }

  scroll(seconds: number): void {
    for (const { at, across, along } of this.scrolling) {
      this.table[at] = (across * seconds) % 1;
      this.table[at + 1] = (along * seconds) % 1;
    }
  }
}

function rowOf(name: InkName, looks: EffectLooks): number[] {
  const { matter, edge, bands, warmth } = MANNERS[name];
  const { diffuse, emissive, ramp, texture, grain } =
    name === 'plain' || name === 'dark' ? OWN_COLOR : looks[name];
  const colors = [ramp?.low ?? diffuse, ramp?.high ?? diffuse, emissive];
  return [
    [0, 0, texture ? 1 / texture.metres : 0, grain],
    ...colors.map((color) => [...colorOf(color), 0]),
    PATTERNS.map((pattern) => Number(pattern === texture?.pattern)),
    [Number(matter), edge, bands, warmth],
  ].flat();
}
