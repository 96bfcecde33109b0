// What every shader reads, in one buffer on the GPU, so that a frame sends it once and not to each.
import { Uniform, UniformsGroup } from 'three';

export const MAX_LIGHTS = 6;

const LIGHT_VECTORS = `vec4[${MAX_LIGHTS}]` as const;
const FLOATS = { float: 1, vec3: 3, vec4: 4, mat4: 16, [LIGHT_VECTORS]: 4 * MAX_LIGHTS };

const FIELDS = {
  projection: 'mat4',
  view: 'mat4',
  eye: 'vec3',
  radiansPerPixel: 'float',
  /** Of mission time. */
  seconds: 'float',
  /** 0 or 1. */
  thermal: 'float',
  visibility: 'float',
  gloom: 'float',

  zenith: 'vec3',
  horizon: 'vec3',
  sunHaze: 'vec3',
  sunlight: 'vec3',
  skylight: 'vec3',
  bounce: 'vec3',
  dust: 'vec3',
  sun: 'vec3',
  thinning: 'float',
  clarity: 'float',
  darkness: 'float',
  /** The colour of what has settled, and its share. */
  cover: 'vec4',

  lightCount: 'float',
  lightPlaces: LIGHT_VECTORS,
  lightCones: LIGHT_VECTORS,
  lightColors: LIGHT_VECTORS,
  /** The cone of the pilot's own searchlight, for coarse shaders. Only those with `BEAM` may read it. */
  ownBeam: 'vec4',
  ownBeamFade: 'float',
} as const satisfies Record<string, keyof typeof FLOATS>;

const NAME = 'Air';
const DECLARATIONS = Object.entries(FIELDS).map(([name, type]) => `${type} ${name};`);

export const BLOCK_GLSL = `layout(std140) uniform ${NAME} { ${DECLARATIONS.join(' ')} };`;

/** What is written to a field is sent with the next frame. */
export type Fields = Readonly<Record<keyof typeof FIELDS, Float32Array>>;

export function createBlock(): { fields: Fields; group: UniformsGroup } {
  let end = 0;
  const spans = Object.entries(FIELDS).map(([name, type]) => {
    // By the rules of std140, all but a float starts on a whole vector.
    const start = type === 'float' ? end : wholeVectors(end);
    end = start + FLOATS[type];
    return { name, start, end };
  });
  const floats = new Float32Array(wholeVectors(end));
  const views = spans.map(({ name, start, end }) => [name, floats.subarray(start, end)]);
  return {
    fields: Object.fromEntries(views) as Fields,
    group: new UniformsGroup().setName(NAME).add(new Uniform(floats)),
  };
}

function wholeVectors(floats: number): number {
  return 4 * Math.ceil(floats / 4);
}
