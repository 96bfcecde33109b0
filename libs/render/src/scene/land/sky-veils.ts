// What scrolls across the sky: a deck of cloud, and the curtains of an aurora.
import { clamp } from '@podbay/sim';
import { BufferGeometry, Float32BufferAttribute, Mesh, type Color, type Vector3 } from 'three';
import { GLOWING } from '../ambience/billboards';
import { materialIn, ORDER, type Air } from '../shading/air';
import { colorOf } from '../shading/color';
import { sheet, toward, TURN } from './sky-canvas';

interface Stitch {
  direction: Vector3;
  /** Its place on the texture, its opacity, and how far up an aurora it is. */
  veil: readonly [u: number, v: number, opacity: number, rise: number];
}

const DECK_SHADER = /* glsl */ `
  uniform vec3 color;
  uniform float threshold;
  varying vec4 vVeil;
  varying vec3 vSky;

  void main() {
    float depth = texture2D(grain, vVeil.xy + seconds * vec2(0.0016, 0.0006)).g - threshold;
    // In two tones, as if cut from paper, with the thickest cloud the darker.
    float body = 0.45 * smoothstep(0.0, 0.035, depth) + 0.55 * smoothstep(0.07, 0.1, depth);
    vec3 lit = mix(color, vSky, 0.25 + 0.3 * smoothstep(0.17, 0.2, depth));
    gl_FragColor = vec4(lit, 1.0) * body * vVeil.z;
  }
`;

const AURORA_SHADER = /* glsl */ `
  uniform vec3 color;
  varying vec4 vVeil;

  void main() {
    float rays = texture2D(grain, vVeil.xy + seconds * vec2(0.004, 0.012)).b;
    float left = 1.0 - vVeil.w;
    float body = smoothstep(0.0, 0.09, vVeil.w) * left * left * (0.3 + rays * (0.6 + vVeil.w));
    gl_FragColor = vec4(mix(color, color.gbr * vec3(0.8, 0.4, 0.4) + vec3(0.0, 0.0, 0.7), vVeil.w) * body * vVeil.z, 0.0);
  }
`;

export function cloudDeck(air: Air): Mesh {
  const { cloud, clarity, sky, weather } = air.climate;
  const cover = sky.roofed || weather === 'fog' ? 0 : Math.max(0.55 * sky.clouds, 1 - clarity);
  const stitches = sheet(24, cover > 0 ? 8 : 0, (u, v): Stitch => {
    const direction = toward(u * TURN, 0.04 + (Math.PI / 2 - 0.04) * v ** 2);
    const spread = 0.2 / (direction.y + 0.16);
    const opacity = clamp(5 * (direction.y - 0.04), 0, 1) * (0.72 - 0.2 * clarity);
    return { direction, veil: [direction.x * spread * 0.6, direction.z * spread, opacity, 0] };
  });
  return veilMesh(stitches, air, DECK_SHADER, { color: cloud, threshold: 0.68 - 0.36 * cover });
}

export function aurora(air: Air): Mesh {
  const { sky, darkness, clarity } = air.climate;
  const strength = sky.aurora && !sky.roofed ? darkness * clarity : 0;
  const curtains = (strength > 0 ? [0, 1, 2, 3] : []).flatMap((curtain) =>
    sheet(36, 1, (u, rise): Stitch => {
      const yaw = 1.6 * curtain + 2.5 * u + 0.07 * Math.sin(19 * u + curtain);
      const hem = 0.09 + 0.2 * u + 0.045 * Math.sin(11 * u + 2 * curtain);
      const veil = [
        1.3 * u + curtain / 4,
        0.06 * rise,
        strength * Math.sin(u * Math.PI),
        rise,
      ] as const;
      return { direction: toward(yaw + 0.06 * rise, hem + 0.36 * rise), veil };
    }),
  );
  return veilMesh(curtains, air, AURORA_SHADER, { color: colorOf(sky.aurora ?? '#000000') });
}

function veilMesh(
  stitches: readonly Stitch[],
  air: Air,
  fragmentShader: string,
  values: Record<string, Color | number>,
): Mesh {
  const veils = stitches.flatMap(({ veil }) => veil);
  const geometry = new BufferGeometry()
    .setFromPoints(stitches.map(({ direction }) => direction))
    .setAttribute('veil', new Float32BufferAttribute(veils, 4));
  const material = materialIn(air, {
    ...GLOWING,
    // Drawn in its turn, behind the land.
    transparent: false,
    depthTest: false,
    uniforms: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])),
    vertexShader: /* glsl */ `
      attribute vec4 veil;
      varying vec4 vVeil;
      varying vec3 vSky;

      void main() {
        vVeil = veil;
        vVeil.z *= 1.0 - thermal;
        vSky = skyAt(position);
        gl_Position = projection * vec4(mat3(view) * position * 100.0, 1.0);
      }
    `,
    fragmentShader,
  });
  const mesh = new Mesh(geometry, material);
  return Object.assign(mesh, { renderOrder: ORDER.veils, frustumCulled: false });
}
