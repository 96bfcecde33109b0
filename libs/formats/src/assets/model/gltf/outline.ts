// What is checked of a glTF's JSON before any of it is believed: its extensions, sizes and tree.
import { z } from 'zod';

/** Each bounds the time or the memory that one file can take. */
export const GLTF_LIMITS = {
  nodes: 4096,
  clips: 256,
  listed: 30_000,
  triangles: 500_000,
  numbers: 16_000_000,
  texels: 2 * 4096 * 4096,
};

/** These change nothing that is read, or are read. */
const MET_EXTENSIONS = /^KHR_(mesh_quantization|texture_transform|lights_punctual|materials_)/;
const EXTENSION_TITLES = new Map([
  ['KHR_draco_mesh_compression', 'Draco compression'],
  ['EXT_meshopt_compression', 'meshopt compression'],
  ['KHR_meshopt_compression', 'meshopt compression'],
  ['KHR_texture_basisu', 'KTX2 textures'],
  ['EXT_texture_webp', 'WebP textures'],
]);

const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 } as const;
const COMPONENT_BYTES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 } as const;

const whole = z.int().nonnegative();
const numbers = (count: number): z.ZodOptional<z.ZodArray<z.ZodNumber>> =>
  z.array(z.number()).length(count).optional();
const listOf = <Item extends z.ZodType>(
  item: Item,
  most = GLTF_LIMITS.listed,
): z.ZodDefault<z.ZodArray<Item>> => z.array(item).max(most).default([]);

const name = z.string().optional();
const componentType = z.literal([5120, 5121, 5122, 5123, 5125, 5126]);
const located = z.object({ bufferView: whole, byteOffset: whole.default(0) });
const uvTransform = z.object({
  offset: z.tuple([z.number(), z.number()]).default([0, 0]),
  scale: z.tuple([z.number(), z.number()]).default([1, 1]),
  rotation: z.number().default(0),
});
const baseColorTexture = z.object({
  index: whole,
  extensions: z.object({ KHR_texture_transform: uvTransform.optional() }).optional(),
});

const outlineSchema = z.object({
  asset: z.object({ version: z.string() }),
  extensionsRequired: listOf(z.string()),
  buffers: listOf(z.object({ uri: z.string().optional() })),
  images: listOf(z.object({ uri: z.string().optional(), bufferView: whole.optional() })),
  bufferViews: listOf(
    z.object({
      buffer: whole,
      byteOffset: whole.default(0),
      byteLength: whole,
      byteStride: whole.optional(),
    }),
  ),
  accessors: listOf(
    located.partial({ bufferView: true }).extend({
      componentType,
      count: whole,
      type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
      sparse: z
        .object({ count: whole, indices: located.extend({ componentType }), values: located })
        .optional(),
    }),
  ),
  materials: listOf(
    z.object({
      name,
      emissiveFactor: numbers(3),
      pbrMetallicRoughness: z
        .object({ baseColorFactor: numbers(4), baseColorTexture: baseColorTexture.optional() })
        .optional(),
    }),
  ),
  meshes: listOf(z.object({ primitives: listOf(z.object({ indices: whole.optional() })) })),
  skins: listOf(z.object({ joints: listOf(whole, GLTF_LIMITS.nodes) })),
  nodes: listOf(
    z.object({
      name,
      children: listOf(whole, GLTF_LIMITS.nodes),
      mesh: whole.optional(),
      skin: whole.optional(),
      translation: numbers(3),
      rotation: numbers(4),
      scale: numbers(3),
      matrix: numbers(16),
    }),
    GLTF_LIMITS.nodes,
  ),
  animations: listOf(z.object({ name, channels: listOf(z.unknown()) }), GLTF_LIMITS.clips),
});

export type Outline = z.infer<typeof outlineSchema>;
export type UvTransform = z.infer<typeof uvTransform>;
export type Refuse = (reason: string) => Error;

export function readOutline(json: unknown, refuse: Refuse): Outline {
  const { version } = outlineSchema.pick({ asset: true }).safeParse(json).data?.asset ?? {};
  if (version === undefined) throw refuse('this is not glTF: it has no asset.version');
  if (version !== '2.0') throw refuse(`this is glTF ${version}; export it as glTF 2.0`);

  const { data: outline, error } = outlineSchema.safeParse(json);
  if (!outline) {
    const [issue] = error.issues;
    throw refuse(`${issue?.path.join('.')}: ${issue?.message}`);
  }
  const lacked = outline.extensionsRequired.find((extension) => !MET_EXTENSIONS.test(extension));
  if (lacked !== undefined) {
    const title = EXTENSION_TITLES.get(lacked) ?? 'an extension';
    throw refuse(`this needs ${title} (${lacked}), which Podbay does not read; export it without`);
  }
  checkTree(outline, refuse);
  return outline;
}

/** `bufferBytes` is how long each buffer really is. */
export function checkSizes(outline: Outline, bufferBytes: number[], refuse: Refuse): void {
  const { bufferViews, accessors, images } = outline;
  bufferViews.forEach(({ buffer, byteOffset, byteLength }, index) => {
    if (byteOffset + byteLength <= (bufferBytes[buffer] ?? -1)) return;
    throw refuse(`buffer view ${index} runs past the end of its buffer; is the file cut short?`);
  });

  let total = 0;
  accessors.forEach((accessor, index) => {
    const fits = (place: typeof accessor): boolean => {
      if (place.bufferView === undefined) return true;
      const view = bufferViews[place.bufferView];
      const bytes = WIDTHS[place.type] * COMPONENT_BYTES[place.componentType];
      const end = place.byteOffset + (place.count - 1) * (view?.byteStride ?? bytes) + bytes;
      return view !== undefined && end <= view.byteLength;
    };
    const { sparse, count, type } = accessor;
    const places: (typeof accessor)[] = sparse
      ? [
          { ...sparse.indices, count: sparse.count, type: 'SCALAR' },
          { ...accessor, ...sparse.values, count: sparse.count },
        ]
      : [];
    if (![accessor, ...places].every(fits)) throw refuse(`accessor ${index} runs past its data`);
    total += (count + (sparse?.count ?? 0)) * WIDTHS[type];
  });
  // The library copies each image's bytes, however many of them share the same ones.
  for (const { bufferView = -1 } of images) total += (bufferViews[bufferView]?.byteLength ?? 0) / 4;
  if (total > GLTF_LIMITS.numbers) throw refuse('this has too much data; simplify the model');
}

function checkTree({ nodes, meshes, skins, animations, accessors }: Outline, refuse: Refuse): void {
  const children = nodes.flatMap((node) => node.children);
  const hasParent = new Set(children);
  const reached = [...nodes.keys()].filter((index) => !hasParent.has(index));
  if (hasParent.size < children.length) throw refuse('a node has more than one parent');
  for (const index of reached) reached.push(...(nodes[index]?.children ?? []));

  const joints = skins.flatMap((skin) => skin.joints);
  const primitives = meshes.flatMap((mesh) => mesh.primitives);
  const lacks = (list: unknown[], index = -1): boolean => index >= list.length;
  if (
    [...children, ...joints].some((index) => lacks(nodes, index)) ||
    nodes.some(({ mesh, skin }) => lacks(meshes, mesh) || lacks(skins, skin)) ||
    primitives.some(({ indices }) => lacks(accessors, indices))
  ) {
    throw refuse('it names a node, mesh, skin or accessor that it does not have');
  }
  if (reached.length < nodes.length) throw refuse('a node is its own ancestor');
  const channels = animations.reduce((sum, clip) => sum + clip.channels.length, 0);
  if (Math.max(joints.length, primitives.length, channels) > GLTF_LIMITS.listed) {
    throw refuse(`expected at most ${GLTF_LIMITS.listed} joints, primitives or tracks`);
  }
}
