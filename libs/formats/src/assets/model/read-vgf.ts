// VGF, Division's text geometry. Each object, level of detail and geogroup becomes a node.
import { InputError } from '../../input-error';
import type { Neighbours } from '../asset';
import {
  blocksIn,
  expected,
  nameOf,
  numbersOf,
  only,
  readBlocks,
  type Block,
  type Row,
} from './division/blocks';
import { Libraries, PLAIN_MATERIAL } from './division/libraries';
import { readMeshes, reversed, type Mesh } from './division/meshes';
import type { Model, ModelMaterial, ModelNode, Surface } from './model';

const METRES_BY_UNIT = new Map(
  Object.entries({ m: 1, cm: 0.01, mm: 0.001, inch: 0.0254, ft: 0.3048 }),
);

const AT_REST = {
  translation: [0, 0, 0],
  rotation: [0, 0, 0, 1],
  scale: [1, 1, 1],
  skin: null,
} as const;

/**
 * With `tolerate`, that is told of each material that cannot be had, and a plain one stands in.
 * @throws InputError
 */
export async function readVgf(
  bytes: Uint8Array,
  file: string,
  neighbours: Neighbours,
  tolerate?: (fault: InputError) => void,
): Promise<Model> {
  const top = only(readBlocks(bytes, file), ['HEADER', 'OBJECT']);
  const scale = scaleOf(top.find(({ keyword }) => keyword === 'HEADER'));
  const libraries = new Libraries(neighbours);
  const materialOf = (reference: Row): Promise<ModelMaterial> =>
    libraries.find(reference).catch((error: unknown) => {
      if (!tolerate || !(error instanceof InputError)) throw error;
      tolerate(error);
      return PLAIN_MATERIAL;
    });

  const nodes: ModelNode[] = [];
  let storedTriangles = 0;
  const addNode = (name: string, parent: number | null, surfaces: Surface[] = []): number =>
    nodes.push({ name, parent, surfaces, ...AT_REST }) - 1;
  const addGroups = async (groups: readonly Block[], parent: number): Promise<void> => {
    for (const group of groups) {
      const meshes = readMeshes(group, scale);
      storedTriangles += meshes.faces.indices.length / 3;
      addNode(nameOf(group), parent, await surfacesOf(group, meshes, materialOf));
    }
  };
  for (const object of top.filter(({ keyword }) => keyword === 'OBJECT')) {
    const blocks = blocksIn(object, ['GEOGROUP', 'LOD']);
    const parent = addNode(nameOf(object), null);
    const groups = blocks.filter(({ keyword }) => keyword === 'GEOGROUP');
    await addGroups(groups, parent);
    for (const [rank, level] of levelsAmong(blocks).entries()) {
      await addGroups(blocksIn(level, ['GEOGROUP']), addNode(`lod${rank}`, parent));
    }
  }
  return { nodes, clips: [], storedTriangles };
}

function scaleOf(header: Block | undefined): number {
  const unit = header?.attributes.get('UNIT');
  if (!unit) return 1;
  const metres = METRES_BY_UNIT.get(unit.words.join(' ').toLowerCase());
  if (!metres) throw expected(`a UNIT of ${[...METRES_BY_UNIT.keys()].join(', ')}`, unit);
  return metres;
}

/** From the nearest to the farthest. */
function levelsAmong(blocks: readonly Block[]): Block[] {
  const distanceOf = ({ attributes }: Block): number => {
    const row = attributes.get('DISTANCE');
    return (row && numbersOf(row, 'a DISTANCE', ({ length }) => length > 0)[0]) ?? 0;
  };
  return blocks
    .filter(({ keyword }) => keyword === 'LOD')
    .map((level) => ({ level, distance: distanceOf(level) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ level }) => level);
}

async function surfacesOf(
  group: Block,
  { faces, rods }: { faces: Mesh; rods: Mesh },
  materialOf: (reference: Row) => Promise<ModelMaterial>,
): Promise<Surface[]> {
  const [front, back] = [group.attributes.get('F_MATERIAL'), group.attributes.get('B_MATERIAL')];
  const backWord = back?.words.join(' ').toUpperCase();
  const isDoubleSided = backWord === 'F_MATERIAL';
  const material = front ? await materialOf(front) : PLAIN_MATERIAL;

  const surfaces = [surfaceOf(faces, { ...material, isDoubleSided }), surfaceOf(rods, material)];
  if (back && !isDoubleSided && backWord !== 'NONE') {
    surfaces.push(surfaceOf(reversed(faces), await materialOf(back)));
  }
  return surfaces.filter(({ indices }) => indices.length > 0);
}

function surfaceOf({ positions, normals, uvs, indices }: Mesh, material: ModelMaterial): Surface {
  return {
    material,
    indices: Uint32Array.from(indices),
    positions: Float32Array.from(positions),
    normals: normals.length > 0 ? Float32Array.from(normals) : null,
    uvs: uvs.length > 0 ? Float32Array.from(uvs) : null,
    colors: null,
    bones: null,
  };
}
