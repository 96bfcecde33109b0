// The sky, as one mesh painted from back to front: its dome, stars, a ringed planet, sun and clouds.
import { aimedRay, between, DEGREE, seededRandom } from '@podbay/sim';
import {
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Matrix4,
  Mesh,
  Vector3,
  type Color,
} from 'three';
import { materialIn, ORDER, type Air } from '../shading/air';
import type { Climate } from '../shading/climate';
import { colorOf } from '../shading/color';

/** A corner of the painting. Its colour shows through the sky's own by its opacity. */
interface Dab {
  direction: Vector3;
  color: Color;
  opacity: number;
}

const TURN = 2 * Math.PI;
const ORIGIN = new Vector3();
const UP = new Vector3(0, 1, 0);
const PLANET = { yaw: -24 * DEGREE, pitch: 19 * DEGREE, radius: 0.115, tilt: 0.38 };

export function buildSky(air: Air): Mesh {
  const dabs = [dome, stars, planet, sun, clouds].flatMap((paint) => paint(air.climate));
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
    );

  const material = materialIn(air, {
    depthTest: false,
    side: DoubleSide,
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      varying vec3 vColor;

      void main() {
        vColor = mix(skyAt(normalize(position)), paint.rgb, paint.a);
        gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * position * 100.0, 1.0);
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

function toward(yaw: number, pitch: number): Vector3 {
  return new Vector3().copy(aimedRay(ORIGIN, yaw, pitch).direction);
}

/** Turns offsets to the right and up, in a picture hung in one direction, into directions. */
function easel(centre: Vector3, tilt = 0): (x: number, y: number) => Vector3 {
  const frame = new Matrix4()
    .lookAt(ORIGIN, centre, UP)
    .multiply(new Matrix4().makeRotationZ(tilt));
  return (x, y) => new Vector3(x, y, -1).applyMatrix4(frame);
}

/** The triangles of a grid whose two coordinates run from 0 to 1. */
function sheet(columns: number, rows: number, dabAt: (u: number, v: number) => Dab): Dab[] {
  return Array.from({ length: columns * rows }, (_, cell) => {
    const corner = (right: number, up: number): Dab =>
      dabAt(((cell % columns) + right) / columns, (Math.floor(cell / columns) + up) / rows);
    return [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 0), corner(1, 1), corner(0, 1)];
  }).flat();
}

function dome({ horizon }: Climate): Dab[] {
  return sheet(28, 11, (u, v) => {
    // One row lies below the horizon, and the rest crowd toward it, where the colour changes most.
    const height = (v * 11 - 1) / 10;
    const pitch = height < -0.01 ? -0.3 : (height ** 2 * Math.PI) / 2;
    return { direction: toward(u * TURN, pitch), color: horizon, opacity: 0 };
  });
}

function stars({ darkness, clarity }: Climate): Dab[] {
  const random = seededRandom(5);
  return Array.from({ length: Math.floor(380 * darkness ** 3 * clarity ** 3) }, () => {
    const height = between(random, 0.1, 0.98);
    const at = easel(toward(random() * TURN, Math.asin(height)));
    const size = between(random, 0.0012, 0.0028);
    const opacity = darkness * between(random, 0.3, 1) * Math.min(1, 3 * height);
    const corners = [at(-size, -size), at(size, -size), at(0, size)];
    return corners.map((direction) => ({ direction, color: colorOf('#dce8ff'), opacity }));
  }).flat();
}

function planet({ darkness, clarity, sun: sunward }: Climate): Dab[] {
  if (clarity < 1) return [];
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
      const opacity = (v === 0 ? inner : outer) * clarity;
      return {
        direction: at(Math.cos(u * TURN) * reach, Math.sin(u * TURN) * reach),
        color,
        opacity,
      };
    });
  return [...band(0.06, 0.16, 0.3, 0), ...band(0.036, 0.06, 0.55, 0.3), ...band(0, 0.036, 1, 1)];
}

/** Each is a few flat-bottomed billows, bright above and fading into the sky below. */
function clouds({ cloud: color, clarity, darkness }: Climate): Dab[] {
  const random = seededRandom(9);
  return Array.from({ length: 20 }, (_, index) => {
    const pitch = 0.07 + 0.42 * random() ** 2;
    const at = easel(toward(((index + random()) / 20) * TURN, pitch));
    const width = (0.07 + 0.25 * pitch) * between(random, 0.7, 1.3) * (2 - clarity);
    const strength = (0.9 - 0.3 * darkness) * Math.min(1, 0.45 + 2.5 * pitch);

    const billow = (shift: number, share: number, height: number): Dab[] =>
      sheet(6, 1, (u, v) => {
        const y = v * Math.sin(u * Math.PI) * height;
        const direction = at((shift + Math.cos(u * Math.PI) * share) * width, y * width);
        return { direction, color, opacity: strength * Math.min(1, 0.3 + 2.6 * y) };
      });
    return [
      ...billow(0, 1, 0.08),
      ...billow(between(random, -0.45, -0.2), 0.36, between(random, 0.12, 0.2)),
      ...billow(between(random, 0, 0.3), 0.42, between(random, 0.18, 0.3)),
    ];
  }).flat();
}
