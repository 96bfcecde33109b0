// The geometry inside a VGF's geogroup: meshes, strips and lines, as triangles.
import { InputError } from '../../../input-error';
import { itemAt } from '../../../invariant';
import type { Vec3 } from '../../../notation/reader';
import { blocksIn, expected, numbersOf, rowsIn, type Block, type Row } from './blocks';

/** `normals` and `uvs` are empty where its vertices have none. */
export interface Mesh {
  positions: number[];
  normals: number[];
  uvs: number[];
  indices: number[];
}

/** What follows a vertex's position, in this order. */
interface Layout {
  hasNormals: boolean;
  hasUvs: boolean;
}

const MAX_FACE_CORNERS = 64;
const LINE_CENTIMETRES = 5;
const BARE: Layout = { hasNormals: false, hasUvs: false };

/** `rods` stand for its lines. `scale` takes its units to metres. @throws InputError */
export function readMeshes(group: Block, scale: number): { faces: Mesh; rods: Mesh } {
  const layout = layoutOf(group.attributes.get('VERTEX'));
  const [faces, rods] = [emptyMesh(), emptyMesh()];
  for (const block of blocksIn(group, ['PMESH', 'POLYSTRIP', 'LINE'])) {
    if (block.keyword === 'PMESH') addPmesh(faces, block, layout, scale);
    else if (block.keyword === 'POLYSTRIP') addStrip(faces, block, layout, scale);
    else addLine(rods, block, scale);
  }
  return { faces, rods };
}

/** The same, facing the other way. */
export function reversed(mesh: Mesh): Mesh {
  const normals = mesh.normals.map((component) => -component);
  return { ...mesh, normals, indices: mesh.indices.toReversed() };
}

function emptyMesh(): Mesh {
  return { positions: [], normals: [], uvs: [], indices: [] };
}

function layoutOf(vertex: Row | undefined): Layout {
  if (!vertex) return BARE;
  const words = vertex.words.map((word) => word.toUpperCase());
  if (words.some((word) => !['NORMALS', '2D_TEXTURE'].includes(word))) {
    throw expected('NORMALS, 2D_TEXTURE or both after VERTEX=', vertex);
  }
  return { hasNormals: words.includes('NORMALS'), hasUvs: words.includes('2D_TEXTURE') };
}

/** Gives the place of the first. */
function addVertices(mesh: Mesh, rows: readonly Row[], layout: Layout, scale: number): number {
  const { hasNormals, hasUvs } = layout;
  const first = mesh.positions.length / 3;
  const form = `x, y, z${hasNormals ? ', nx, ny, nz' : ''}${hasUvs ? ', u, v' : ''}`;
  const count = form.split(',').length;
  for (const row of rows) {
    const numbers = numbersOf(row, `a vertex as { ${form} }`, ({ length }) => length >= count);
    mesh.positions.push(...numbers.slice(0, 3).map((length) => length * scale));
    if (hasNormals) mesh.normals.push(...numbers.slice(3, 6));
    if (hasUvs) mesh.uvs.push(itemAt(numbers, count - 2), 1 - itemAt(numbers, count - 1));
  }
  return first;
}

function addPmesh(mesh: Mesh, pmesh: Block, layout: Layout, scale: number): void {
  const blocks = blocksIn(pmesh, ['VERTEX_POOL', 'CONNECTION_LIST']);
  const [pool, ...others] = blocks.filter(({ keyword }) => keyword === 'VERTEX_POOL');
  if (!pool || others.length > 0) {
    throw new InputError('expected one VERTEX_POOL in this PMESH', pmesh.place);
  }
  const first = addVertices(mesh, rowsIn(pool), layout, scale);
  const isVertex = (index: number): boolean =>
    Number.isInteger(index) && index >= 0 && index < pool.rows.length;

  for (const list of blocks.filter((block) => block !== pool)) {
    const corners = cornersOf(list.attributes.get('PCOUNT'));
    const what = `a face of ${corners} vertices, each from 0 to ${pool.rows.length - 1}`;
    for (const row of rowsIn(list)) {
      const face = numbersOf(row, what, (all) => all.length === corners && all.every(isVertex));
      for (let corner = 2; corner < corners; corner++) {
        mesh.indices.push(...[0, corner - 1, corner].map((at) => first + itemAt(face, at)));
      }
    }
  }
}

function cornersOf(pcount: Row | undefined): number {
  if (!pcount) return 3;
  const accepts = ([count = 0, ...rest]: readonly number[]): boolean =>
    Number.isInteger(count) && count >= 3 && count <= MAX_FACE_CORNERS && rest.length === 0;
  return itemAt(numbersOf(pcount, `a PCOUNT from 3 to ${MAX_FACE_CORNERS}`, accepts), 0);
}

function addStrip(mesh: Mesh, strip: Block, layout: Layout, scale: number): void {
  const first = addVertices(mesh, rowsIn(strip), layout, scale);
  for (let step = 0; step + 2 < strip.rows.length; step++) {
    const [at, turn] = [first + step, step % 2];
    mesh.indices.push(at + turn, at + 1 - turn, at + 2);
  }
}

/** A line's vertices are positions alone, whatever its geogroup says. */
function addLine(rods: Mesh, line: Block, scale: number): void {
  const thickness = line.attributes.get('THICKNESS');
  const [centimetres = LINE_CENTIMETRES] = thickness
    ? numbersOf(thickness, 'a THICKNESS above 0', ([given = 0]) => given > 0)
    : [];
  const path = emptyMesh();
  addVertices(path, rowsIn(line), BARE, scale);
  const pointAt = (index: number): Vec3 => vectorOf((at) => itemAt(path.positions, 3 * index + at));
  for (let end = 1; end < line.rows.length; end++) {
    addRod(rods, pointAt(end - 1), pointAt(end), centimetres / 200);
  }
}

/** Of four sides, and open at its ends. */
function addRod(rods: Mesh, from: Vec3, to: Vec3, radius: number): void {
  const along = vectorOf((axis) => itemAt(to, axis) - itemAt(from, axis));
  const length = Math.hypot(...along);
  if (length === 0) return;
  const across = unitCross(along, Math.abs(along[1]) < length / 2 ? [0, 1, 0] : [1, 0, 0]);
  const up = unitCross(along, across);
  const first = rods.positions.length / 3;
  for (let side = 0; side < 4; side++) {
    const [outward, reach] = [side % 2 ? up : across, side < 2 ? radius : -radius];
    for (const end of [from, to]) {
      rods.positions.push(...vectorOf((axis) => itemAt(end, axis) + reach * itemAt(outward, axis)));
    }
    const [own, next] = [first + 2 * side, first + 2 * ((side + 1) % 4)];
    rods.indices.push(own, next, own + 1, next, next + 1, own + 1);
  }
}

function unitCross([a, b, c]: Vec3, [x, y, z]: Vec3): Vec3 {
  const cross: Vec3 = [b * z - c * y, c * x - a * z, a * y - b * x];
  return vectorOf((axis) => itemAt(cross, axis) / Math.hypot(...cross));
}

function vectorOf(component: (axis: number) => number): Vec3 {
  return [component(0), component(1), component(2)];
}
