// What the air carries: rain, snow, dust, mist and motes. Each is one box of particles that
// repeats, and each particle is drawn at its repeat nearest to the eye.
import type { Weather } from '@podbay/formats';
import { between, seededRandom } from '@podbay/sim';
import { Vector3, Vector4, type Color, type Mesh } from 'three';
import type { Air } from '../shading/air';
import type { Climate } from '../shading/climate';
import { colorOf } from '../shading/color';
import { billboardMesh } from './billboards';

interface Fall {
  count: number;
  /** How many are left at the least detail. */
  fewest: number;
  /** The box is half as high as it is wide. */
  boxMetres: number;
  /** In metres a second. */
  velocity: readonly [number, number, number];
  /** A streak shows this much of its flight. */
  tailSeconds: number;
  swayMetres: number;
  radius: number;
  opacity: number;
}

const RAIN: Fall = {
  count: 2200,
  fewest: 70,
  boxMetres: 90,
  velocity: [8, -42, 3],
  tailSeconds: 0.045,
  swayMetres: 0,
  radius: 0.035,
  opacity: 0.6,
};
const SNOW: Fall = {
  count: 2600,
  fewest: 90,
  boxMetres: 90,
  velocity: [3, -4.5, 1],
  tailSeconds: 0,
  swayMetres: 0.9,
  radius: 0.19,
  opacity: 1.5,
};
const GRIT: Fall = {
  count: 900,
  fewest: 40,
  boxMetres: 90,
  velocity: [34, -1, 10],
  tailSeconds: 0.035,
  swayMetres: 1.2,
  radius: 0.06,
  opacity: 0.6,
};
const MIST: Fall = {
  count: 44,
  fewest: 0,
  boxMetres: 300,
  velocity: [3, 0, 1],
  tailSeconds: 9,
  swayMetres: 1,
  radius: 11,
  opacity: 0.42,
};
const BILLOWS: Fall = { ...MIST, velocity: [26, 0, 8], tailSeconds: 1.1, opacity: 0.5 };
const DRIPS: Fall = { ...RAIN, count: 260, fewest: 30, velocity: [0, -24, 0], tailSeconds: 0.03 };
const MOTES: Fall = {
  count: 520,
  fewest: 0,
  boxMetres: 130,
  velocity: [0.9, 1.1, 0.4],
  tailSeconds: 0,
  swayMetres: 2.2,
  radius: 0.24,
  opacity: 1.3,
};

const FALLS: Record<Weather, { open: Fall[]; roofed: Fall[] }> = {
  clear: { open: [], roofed: [] },
  rain: { open: [RAIN], roofed: [DRIPS] },
  snow: { open: [SNOW], roofed: [MIST, DRIPS] },
  dust: { open: [BILLOWS, GRIT], roofed: [MIST] },
  fog: { open: [MIST], roofed: [MIST] },
};

const VERTEX_SHADER = /* glsl */ `
  uniform vec3 velocity, box;
  uniform vec4 ink;
  uniform float tailSeconds, swayMetres, radius, opacity;

  void main() {
    vec3 point = position * box + velocity * traits.x * seconds;
    point += swayMetres * sin(traits.z + seconds * traits.x * vec3(0.9, 0.6, 1.1));
    vec3 away = (fract((point - eye) / box) - 0.5) * box;
    point = eye + away;
    float metres = length(away);
    float size = radius * traits.y;
    float width = max(size, 1.3 * metres * radiansPerPixel);
    // It fades before it wraps, as it nears the eye, and as it meets the plain.
    float strength = opacity * sqrt(size / width) * (1.0 - smoothstep(0.6, 1.0, 2.0 * length(away / box)));
    strength *= clamp(metres / (6.0 * size + 2.0) - 0.6, 0.0, 1.0) * clamp(point.y / size, 0.0, 1.0);
    // What gives its own light twinkles, and shows most in the dark.
    float twinkle = (0.35 + 0.65 * darkness) * (0.6 + 0.4 * sin(traits.w + 2.3 * seconds * traits.x));
    strength *= ink.a < 1.0 ? twinkle : 1.0;
    vec3 lamplight = 0.45 * ink.a * lampsOn(point, -away / metres);
    vInk = vec4(ink.rgb + lamplight, ink.a) * strength * (1.0 - 0.9 * thermal);
    vCorner = corner;

    vec3 seen = mat3(view) * away;
    vec3 tail = mat3(view) * velocity * tailSeconds + vec3(0.0, 1e-4, 0.0);
    vec3 across = normalize(cross(tail, seen));
    vec3 along = normalize(cross(seen, across)) * width + tail;
    seen += (corner.x * width * across + corner.y * along) * step(0.01, strength);
    gl_Position = projection * vec4(seen, 1.0);
  }
`;

export class Drift {
  readonly mesh: Mesh;

  /** `cover` is how much it hides of what is behind it: 1 for matter, and less for light. */
  constructor(
    private readonly fall: Fall,
    { color, cover }: { color: Color; cover: number },
    air: Air,
  ) {
    const { count, boxMetres, tailSeconds, swayMetres, radius, opacity } = fall;
    const random = seededRandom(count);
    const particles = Array.from({ length: count }, () => ({
      position: [random(), random(), random()],
      // Its pace, its size, and the phases of its sway and its twinkle.
      traits: [between(random, 0.7, 1.3), between(random, 0.6, 1.4), 7 * random(), 7 * random()],
    }));
    const values = Object.entries({
      velocity: new Vector3(...fall.velocity),
      box: new Vector3(boxMetres, boxMetres / 2, boxMetres),
      ink: new Vector4(color.r, color.g, color.b, cover),
      ...{ tailSeconds, swayMetres, radius, opacity },
    });
    this.mesh = billboardMesh(particles, air, {
      uniforms: Object.fromEntries(values.map(([name, value]) => [name, { value }])),
      vertexShader: VERTEX_SHADER,
    });
  }

  thin(detail: number): void {
    const { count, fewest } = this.fall;
    const shown = Math.floor(fewest + (count - fewest) * detail ** 2);
    this.mesh.visible = shown > 0;
    this.mesh.geometry.setDrawRange(0, 6 * shown);
  }
}

export function driftsIn(air: Air): Drift[] {
  const { weather, sky } = air.climate;
  const falls = FALLS[weather][sky.roofed ? 'roofed' : 'open'];
  return [
    ...falls.map((fall) => new Drift(fall, { color: tintOf(fall, air.climate), cover: 1 }, air)),
    ...(sky.motes ? [new Drift(MOTES, { color: colorOf(sky.motes), cover: 0.25 }, air)] : []),
  ];
}

/** Mist is the colour of the haze, and what falls is paler. */
function tintOf({ radius }: Fall, { horizon }: Climate): Color {
  return horizon.clone().addScalar(radius > 1 ? 0.02 : 0.22);
}
