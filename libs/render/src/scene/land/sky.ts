// The sky, as one mesh painted from back to front: its dome, stars, a ringed planet, sun and clouds.
import { between, DEGREE, seededRandom } from '@podbay/sim';
import {
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  type Color,
  type Vector3,
} from 'three';
import { materialIn, ORDER, type Air } from '../shading/air';
import type { Climate } from '../shading/climate';
import { TIERED } from '../shading/coarse';
import { colorOf } from '../shading/color';
import { easel, sheet, toward, TURN } from './sky-canvas';

/** A corner of the painting. Its colour shows through the sky's own by its opacity. */
interface Dab {
  direction: Vector3;
  color: Color;
  opacity: number;
  /** How fast it goes round the sky, in radians a second. */
  drift?: number;
}

const CLOUD_RADIANS_PER_SECOND = 0.0025;
const PLANET = { yaw: -24 * DEGREE, pitch: 19 * DEGREE, radius: 0.115, tilt: 0.38 };

export function buildSky(air: Air): Mesh {
  const layers = air.climate.sky.roofed ? [dome] : [dome, stars, planet, sun, clouds];
  const dabs = layers.flatMap((paint) => paint(air.climate));
  const attribute = (size: number, read: (dab: Dab) => number[]): Float32BufferAttribute =>
    new Float32BufferAttribute(dabs.flatMap(read), size);
  const geometry = new BufferGeometry()
    .setAttribute(
      'position',
      attribute(3, ({ direction }) => direction.toArray()),
    )
    .setAttribute(
      'paint',
      attribute(4, ({ color, opacity }) => [...color, opacity]),
    )
    .setAttribute(
      'drift',
      attribute(1, ({ drift = 0 }) => [drift]),
    );

  const material = materialIn(air, {
    defines: { ...TIERED },
    depthTest: false,
    side: DoubleSide,
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      attribute float drift;
      varying vec3 vColor;

      void main() {
        vec2 turn = vec2(cos(drift * seconds), sin(drift * seconds));
        vec3 direction = position;
        direction.xz = mat2(turn, -turn.y, turn.x) * position.xz;
        vColor = mix(skyAt(normalize(direction)), paint.rgb, paint.a * (1.0 - thermal));
        #ifdef COARSE
          // The plain will cover what is any lower.
          direction.y = max(direction.y, -0.01 - eye.y / 8000.0);
        #endif
        gl_Position = projection * vec4(mat3(view) * direction * 100.0, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec3 vColor;

      void main() {
        gl_FragColor = vec4(vColor, 1.0);
      }
    `,
  });
  return Object.assign(new Mesh(geometry, material), {
    renderOrder: ORDER.sky,
    frustumCulled: false,
  });
}

function dome({ horizon }: Climate): Dab[] {
  return sheet(28, 11, (u, v) => {
    // One row lies below the horizon, and the rest crowd toward it, where the colour changes most.
    const height = (v * 11 - 1) / 10;
    const pitch = height < -0.01 ? -1.2 : (height ** 2 * Math.PI) / 2;
    return { direction: toward(u * TURN, pitch), color: horizon, opacity: 0 };
  });
}

function stars({ darkness, clarity }: Climate): Dab[] {
  const random = seededRandom(5);
  return Array.from({ length: Math.floor(700 * darkness ** 3 * clarity ** 3) }, () => {
    const height = between(random, 0.1, 0.98);
    const at = easel(toward(random() * TURN, Math.asin(height)));
    const size = 0.0012 + 0.002 * random() ** 3;
    const opacity = darkness * between(random, 0.3, 1) * Math.min(1, 3 * height);
    const corners = [at(-size, -size), at(size, -size), at(0, size)];
    return corners.map((direction) => ({ direction, color: colorOf('#dce8ff'), opacity }));
  }).flat();
}

function planet({ darkness, clarity, sun: sunward, sky }: Climate): Dab[] {
  if (clarity < 1 || !sky.planet) return [];
  const { yaw, pitch, radius, tilt } = PLANET;
  const at = easel(toward(yaw, pitch), tilt);
  const litSide = Math.sign(at(1, 0).sub(at(0, 0)).dot(sunward));
  const strength = 0.55 + 0.35 * darkness;

  const globe = sheet(8, 18, (u, v) => {
    const [x, y] = [-Math.cos(u * Math.PI) * Math.sin(v * Math.PI), Math.cos(v * Math.PI)];
    const color = colorOf('#ffeed8')
      .clone()
      .lerp(colorOf('#e8a890'), Math.sin(v * 43) ** 2);
    const opacity = strength * Math.max(0.04, Math.min(1, 0.5 + 0.75 * litSide * x + 0.2 * y));
    return { direction: at(x * radius, y * radius), color, opacity };
  });
  const halfRing = (side: number): Dab[] =>
    sheet(16, 3, (u, v) => {
      const reach = radius * (1.35 + 0.7 * v);
      const direction = at(
        Math.cos(u * Math.PI) * reach,
        side * Math.sin(u * Math.PI) * reach * 0.2,
      );
      return {
        direction,
        color: colorOf('#fff2e0'),
        opacity: strength * (0.45 + 0.3 * Math.cos(v * 8)),
      };
    });
  return [...halfRing(1), ...globe, ...halfRing(-1)];
}

function sun({ sun: direction, clarity, darkness }: Climate): Dab[] {
  const at = easel(direction);
  const color = colorOf(darkness < 1 ? '#fff8dc' : '#dfeaff');
  const band = (from: number, to: number, inner: number, outer: number): Dab[] =>
    sheet(20, 1, (u, v) => {
      const reach = v === 0 ? from : to;
      const opacity = (v === 0 ? inner : outer) * Math.sqrt(clarity);
      return {
        direction: at(Math.cos(u * TURN) * reach, Math.sin(u * TURN) * reach),
        color,
        opacity,
      };
    });
  return [...band(0.06, 0.16, 0.3, 0), ...band(0.036, 0.06, 0.55, 0.3), ...band(0, 0.036, 1, 1)];
}

/** Each is a heap of flat-bottomed billows, bright above and fading into the sky below. */
function clouds({ cloud, sunHaze, clarity, darkness, sky }: Climate): Dab[] {
  const random = seededRandom(9);
  const count = clarity < 1 ? 0 : Math.round(34 * sky.clouds);
  return Array.from({ length: count }, (_, index) => {
    const pitch = 0.05 + 0.24 * random() ** 2;
    const at = easel(toward(((index + random()) / count) * TURN, pitch));
    const width = (0.07 + 0.3 * pitch) * between(random, 0.7, 1.4);
    const strength = (0.95 - 0.3 * darkness) * Math.min(1, 0.55 + 2.5 * pitch);

    const billow = (shift: number, share: number, height: number): Dab[] =>
      sheet(6, 1, (u, v) => {
        const y = v * Math.sin(u * Math.PI) ** 0.7 * height;
        const direction = at((shift + Math.cos(u * Math.PI) * share) * width, y * width);
        const color = sunHaze.clone().lerp(cloud, Math.min(1, 0.55 + 2 * y));
        const opacity = strength * Math.min(1, 0.3 + (0.55 * y) / height + 0.8 * y);
        return { direction, color, opacity, drift: CLOUD_RADIANS_PER_SECOND };
      });
    return [
      ...billow(between(random, -0.1, 0.15), 0.34, between(random, 0.3, 0.46)),
      ...billow(between(random, -0.45, -0.3), 0.3, between(random, 0.18, 0.28)),
      ...billow(between(random, 0.3, 0.5), 0.3, between(random, 0.16, 0.26)),
      ...billow(between(random, -0.15, 0.1), 0.26, between(random, 0.14, 0.2)),
      ...billow(0, 1, 0.07),
    ];
  }).flat();
}
