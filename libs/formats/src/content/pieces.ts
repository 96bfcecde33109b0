// The pieces that a jointed mech is drawn in: each joint's Object, and its patches in other zones.
import { RIG_LIMITS } from '../assets/model/rig-facts';
import { InputError } from '../input-error';
import type { NotationReader, Value } from '../notation/reader';
import type { Materials } from './materials';
import { findObject, type Part, type Shape } from './shapes';
import type { Zone } from './zones';

export interface Piece {
  /** Its joint's place in the skeleton. */
  segment: number;
  shape: Shape;
  /** The zone whose damage it shows, where a `dz_` name puts that in place of its joint's. */
  zone?: number;
}

/** @throws InputError */
export function readPieces(
  skeleton: NotationReader,
  shapes: readonly Shape[],
  materials: Materials,
  zones: readonly Zone[],
): Piece[] {
  let triangles = 0;
  return skeleton.pages.flatMap((page, segment): Piece[] => {
    const object = page.optional('Object');
    if (!object) return [];
    const shape = findObject(shapes, object, materials);
    triangles += shape.triangles;
    if (triangles > RIG_LIMITS.triangles) {
      throw page.fault(`takes the mech's models over ${RIG_LIMITS.triangles} triangles`);
    }
    const named = [...new Set(zonesIn(shape))];
    if (named.length === 0) return [{ segment, shape }];
    const patches = named.map((name) => ({
      segment,
      shape: patchOf(shape, name),
      zone: findZone(zones, name, object),
    }));
    return [{ segment, shape: patchOf(shape, null) }, ...patches].filter(
      (piece) => piece.shape.parts.length > 0,
    );
  });
}

function zonesIn({ parts, triangles }: Shape): string[] {
  if (triangles === 0) return [];
  return parts.flatMap((part) => {
    if (part.kind === 'model') return part.nodes.flatMap(({ zone }) => zone ?? []);
    return part.kind === 'use' && typeof part.shape !== 'string' ? zonesIn(part.shape) : [];
  });
}

/** All of a shape that is tied to this zone, or to none. Its counts stay those of the whole. */
function patchOf(shape: Shape, zone: string | null): Shape {
  const parts = shape.parts.flatMap((part): Part[] => {
    if (part.kind === 'model') {
      const nodes = part.nodes.filter((node) => node.zone === zone);
      return nodes.length > 0 ? [{ ...part, nodes }] : [];
    }
    if (part.kind !== 'use' || typeof part.shape === 'string') return zone === null ? [part] : [];
    const used = patchOf(part.shape, zone);
    return used.parts.length > 0 ? [{ ...part, shape: used }] : [];
  });
  return { ...shape, parts };
}

function findZone(zones: readonly Zone[], name: string, object: Value): number {
  const names = zones.map((zone) => zone.name.replace(/^dz_/, ''));
  if (names.includes(name)) return names.indexOf(name);
  const expected = `expected dz_ and one of: ${names.join(', ')}`;
  throw new InputError(`its model's node dz_${name} names no zone; ${expected}`, object.place);
}
