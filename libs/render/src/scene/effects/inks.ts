// The shader of every stroke. It colours a stamp by the ramp of a material from the content.
import { EFFECT_MATERIALS, PATTERNS, type EffectLooks, type EffectMaterial } from '@podbay/formats';
import { Color, DoubleSide, ShaderMaterial, Vector3, Vector4 } from 'three';
import type { Climate } from '../shading/climate';
import { TIERED } from '../shading/coarse';
import { colorOf } from '../shading/color';
import { createGrain } from '../shading/grain';
import { createStamps } from './stamps';

/** `plain` shows a stroke's own colour, and `dark` does so without giving off any heat. */
const NAMES = [...EFFECT_MATERIALS, 'plain', 'dark'] as const;
type InkName = EffectMaterial | 'plain' | 'dark';

/** Each ink's place in the shader's tables. */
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

const VERTEX_SHADER = /* glsl */ `
  uniform vec3 lows[${NAMES.length}], highs[${NAMES.length}], cores[${NAMES.length}], flows[${NAMES.length}];
  uniform vec4 channels[${NAMES.length}], manners[${NAMES.length}];
  uniform float grains[${NAMES.length}];
  uniform vec3 daylight;
  uniform float thermal;
  attribute vec4 spot, tint;
  attribute vec3 state;
  varying vec4 vSpot, vLow, vHigh, vCore, vChannel, vManner;

  void main() {
    int ink = int(state.x + 0.5);
    float spent = state.y;
    vec4 manner = manners[ink];
    float matter = manner.x, warmth = manner.w;
    vec3 light = tint.rgb * mix(vec3(1.0), daylight, matter);
    vec3 sensed = mix(vec3(0.2, 0.12, 0.5), vec3(1.0, 0.5, 0.1), warmth);
    float opacity = tint.a * (1.0 - thermal * matter * (0.85 - warmth));

    vSpot = vec4(spot.xy, spot.zw * flows[ink].z + flows[ink].xy);
    vLow = vec4(mix(lows[ink] * light, mix(sensed, vec3(1.0), 0.5 * step(0.9, warmth)), thermal), 0.0) * opacity;
    vHigh = vec4(mix(highs[ink] * light, mix(sensed, vec3(1.0), step(0.6, warmth)), thermal), 0.0) * opacity;
    vLow.a = min(opacity, 1.0) * state.z;
    vHigh.a = smoothstep(0.3, 1.15, spent);
    vCore = vec4(cores[ink] * opacity, (1.0 - matter) * spent * (1.3 * spent - 0.2) * (1.0 - 0.25 * spent));
    vChannel = channels[ink];
    vManner = vec4(manner.xyz, grains[ink]);
    gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
  }
`;

// It has no branch, since software WebGL takes every one. The colour is premultiplied, so light
// that adds and smoke that covers share a draw call.
const FRAGMENT_SHADER = /* glsl */ `
  uniform sampler2D stamps, grain;
  varying vec4 vSpot, vLow, vHigh, vCore, vChannel, vManner;

  void main() {
    float cover = vLow.a, wear = vHigh.a, cooling = vCore.a;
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
    gl_FragColor = vec4(color, cover) * clamp(inside * vManner.y, 0.0, 1.0);
  }
`;

export class Inks {
  readonly material: ShaderMaterial;
  private readonly thermal = { value: 0 };
  private readonly grains = NAMES.map(() => 0);
  private readonly tables = NAMES.map((name) => {
    const { matter, edge, bands, warmth } = MANNERS[name];
    return {
      name,
      low: new Color(1, 1, 1),
      high: new Color(1, 1, 1),
      core: new Color(0, 0, 0),
      /** How far the texture has scrolled, and its repeats to the metre. */
      flow: new Vector3(),
      channel: new Vector4(0, 0, 0, 0),
      manner: new Vector4(Number(matter), edge, bands, warmth),
    };
  });

  constructor({ sunlight, skylight }: Climate) {
    const [stamps, grain] = [createStamps(), createGrain()];
    // A little greyer than the hour, so that smoke stands out against the sky.
    const daylight = sunlight
      .clone()
      .multiplyScalar(0.55)
      .add(skylight)
      .multiplyScalar(0.85)
      .addScalar(0.14);
    const columns = (['low', 'high', 'core', 'flow', 'channel', 'manner'] as const).map(
      (column) => [`${column}s`, { value: this.tables.map((row) => row[column]) }] as const,
    );
    this.material = new ShaderMaterial({
      defines: { ...TIERED },
      uniforms: {
        ...Object.fromEntries(columns),
        grains: { value: this.grains },
        stamps: { value: stamps },
        grain: { value: grain },
        daylight: { value: daylight },
        thermal: this.thermal,
      },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.material.addEventListener('dispose', () => {
      stamps.dispose();
      grain.dispose();
    });
  }

  arrange(looks: EffectLooks, seconds: number, thermal: boolean): void {
    this.thermal.value = Number(thermal);
    for (const { name, low, high, core, flow, channel } of this.tables) {
      if (name === 'plain' || name === 'dark') continue;
      const { diffuse, emissive, ramp, texture } = looks[name];
      low.copy(colorOf(ramp?.low ?? diffuse));
      high.copy(colorOf(ramp?.high ?? diffuse));
      core.copy(colorOf(emissive));
      this.grains[INKS[name]] = looks[name].grain;
      if (!texture) continue;
      const { scroll, metres, pattern } = texture;
      flow.set((scroll[0] * seconds) % 1, (scroll[1] * seconds) % 1, 1 / metres);
      channel.setComponent(PATTERNS.indexOf(pattern), 1);
    }
  }
}
