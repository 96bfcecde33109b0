// The shapes that strokes are cut from, painted side by side in one texture. Red is how far inside
// its shape a texel is, green its tone when lit from above, and blue its heat.
import { between, seededRandom } from '@podbay/sim';
import { DataTexture, LinearFilter, Vector3 } from 'three';

export const STAMPS = {
  soft: 0,
  line: 1,
  star: 2,
  shard: 3,
  tongue: 4,
  cloud: 5,
  cluster: 6,
  knob: 7,
  chain: 8,
};
export const STAMP_COUNT = Object.keys(STAMPS).length;
const TEXELS = 128;

type Texel = readonly [inside: number, tone: number, heat: number];
/** Both coordinates run from -1 to 1. */
type Painter = (x: number, y: number) => Texel;
/** A faceted ball: its centre, its radius, and how far it stands out toward the eye. */
type Lump = readonly [x: number, y: number, radius: number, lead: number];

const OUTSIDE: Texel = [0, 0.4, 0.25];
const SUN = new Vector3(-0.35, 0.82, 0.45);
const STAR_POINTS = [0.98, 0.42, 0.7, 0.36, 0.9, 0.45, 0.62, 0.38];

/** Every mission has the same. */
let painted: Uint8ClampedArray | undefined;

export function createStamps(): DataTexture {
  painted ??= paintStamps();
  return Object.assign(new DataTexture(painted, TEXELS * STAMP_COUNT, TEXELS), {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

function paintStamps(): Uint8ClampedArray {
  const row = heap(4, [
    [0, -2.4, 0.7, 0],
    [0.12, -1.25, 0.85, 0.1],
    [-0.25, -0.15, 0.68, 0],
    [0.05, 1.1, 0.92, 0.1],
    [0, 2.4, 0.7, 0],
  ]);
  const painters: Record<keyof typeof STAMPS, Painter> = {
    soft,
    line,
    star,
    shard,
    tongue,
    chain: (x, y) => row(x, 2.4 * y),
    cloud: heap(1, [
      [0, 0.16, 0.66, 0.1],
      [-0.46, -0.26, 0.43, 0.3],
      [0.44, -0.3, 0.45, 0.25],
    ]),
    cluster: heap(2, [
      [-0.2, 0.3, 0.55, 0],
      [0.42, 0.05, 0.47, 0.15],
      [-0.22, -0.3, 0.55, 0.25],
    ]),
    knob: heap(3, [
      [-0.08, -0.08, 0.76, 0],
      [0.46, 0.46, 0.38, 0.3],
    ]),
  };
  const texels = new Uint8ClampedArray(TEXELS * TEXELS * STAMP_COUNT * 4);
  // The outermost texels lie on the very edge, so that nothing bleeds from one stamp to the next.
  const at = (texel: number): number => (2 * texel) / (TEXELS - 1) - 1;
  for (const [name, paint] of Object.entries(painters)) {
    const left = TEXELS * STAMPS[name as keyof typeof STAMPS];
    for (let index = 0; index < TEXELS * TEXELS; index++) {
      const column = index % TEXELS;
      const rank = Math.floor(index / TEXELS);
      const texel = paint(at(column), at(rank));
      const start = 4 * (rank * TEXELS * STAMP_COUNT + left + column);
      texels[start] = 255 * texel[0];
      texels[start + 1] = 255 * texel[1];
      texels[start + 2] = 255 * texel[2];
    }
  }
  return texels;
}

function soft(x: number, y: number): Texel {
  const inside = Math.max(0, 1 - x * x - y * y) ** 2;
  return [inside * (0.35 + 0.65 * inside), 1, inside];
}

function line(x: number): Texel {
  const inside = 1 - Math.abs(x);
  return [1.3 * inside, x > 0.1 ? 0.4 : 0.75, 0.3 + 0.65 * inside ** 1.3];
}

function star(x: number, y: number): Texel {
  const turns = (Math.atan2(y, x) / (2 * Math.PI) + 1) * STAR_POINTS.length;
  const length = STAR_POINTS[Math.round(turns) % STAR_POINTS.length] ?? 0;
  const off = ((turns - Math.round(turns)) * 2 * Math.PI) / STAR_POINTS.length;
  const reach = Math.hypot(x, y);
  const inside = 1 - (reach * Math.cos(off)) / length - (reach * Math.abs(Math.sin(off))) / 0.15;
  return [inside, 1, 0.4 + 0.9 * inside];
}

function shard(x: number, y: number): Texel {
  const inside = Math.min(0.5 + y - 0.3 * x, 0.6 - 0.5 * y - x, 0.6 - 0.45 * y + 0.9 * x, 0.9 - y);
  return [2 * inside, x + 0.4 * y > 0 ? 0.25 : 0.8, 0];
}

function tongue(x: number, y: number): Texel {
  const off = Math.abs(x - 0.16 * Math.abs(y - 0.2) + 0.08);
  const inside = Math.min(0.44 * (0.96 - y) - off, 1.1 * (y + 1.2) - off, y + 0.96) / 0.55;
  return [inside, 1, 0.3 + 0.95 * inside];
}

/** Lumps that run into each other. Each is cut by planes, and takes its tones from them. */
function heap(seed: number, lumps: readonly Lump[]): Painter {
  const random = seededRandom(seed);
  const round = (count: number, tilt: number): Vector3[] => {
    const start = random();
    return Array.from({ length: count }, (_, index) => {
      const angle = (2 * Math.PI * (index + start + between(random, -0.2, 0.2))) / count;
      const lean = Math.sin(tilt);
      return new Vector3(lean * Math.cos(angle), lean * Math.sin(angle), Math.cos(tilt));
    });
  };
  const cut = lumps.map((lump) => ({ lump, facets: [...round(3, 0.38), ...round(7, 1.1)] }));

  return (x, y) => {
    let front = -Infinity;
    let texel = OUTSIDE;
    let inside = 0;
    for (const { lump, facets } of cut) {
      const across = (x - lump[0]) / lump[2];
      const up = (y - lump[1]) / lump[2];
      if (across * across + up * up > 1.5) continue;
      let height = Infinity;
      let facing = SUN;
      for (const facet of facets) {
        const plane = (0.88 - facet.x * across - facet.y * up) / facet.z;
        if (plane < height) facing = facet;
        height = Math.min(height, plane);
      }
      inside = Math.max(inside, height * (0.6 + 0.6 * lump[2]));
      if (height < -0.1 || height * lump[2] + lump[3] < front) continue;
      front = height * lump[2] + lump[3];
      texel = [
        0,
        0.42 + 0.45 * facing.dot(SUN),
        0.12 + 0.55 * facing.z + 0.25 * height + 0.12 * facing.y,
      ];
    }
    return [inside, texel[1], texel[2]];
  };
}
