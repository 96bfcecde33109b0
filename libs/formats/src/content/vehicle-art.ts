// What a vehicle looks like: the shape on each joint, its insignia, and its damage states.
import type { AssetCard } from '../assets/card';
import type { PageReader } from '../notation/reader';
import type { Content } from './content';
import { readDamageLooks, type DamageLook } from './damage-looks';
import { readInsignia } from './insignia';
import { Materials } from './materials';
import { readPaints, type Paints } from './paints';
import { readPieces, type Piece } from './pieces';
import { readShapes, type Insignia, type Shape } from './shapes';
import type { Skeleton } from './skeleton';
import type { Zone } from './zones';

/** A mech is drawn in one call, and the least GPU has room for this many joints in it. */
export const MAX_DRAWN_JOINTS = 36;

export interface VehicleArt {
  pieces: readonly Piece[];
  /** The joints that pitch with the torso's elevation. */
  gunJoints: readonly number[];
  /** A shape for every badge and patch of `paints.lst`, by name. */
  insignia: Record<Insignia, ReadonlyMap<string, Shape>>;
  /** Those of `paints.lst`, which teams take theirs from. */
  colors: Paints['colors'];
  /** In the order of the zones. */
  damage: readonly DamageLook[];
  /** The one model that is a skinned mech's whole body. Its pieces' shapes then only stand in. */
  skin?: Skin;
}

/** Nodes and clips are by their places in the model. */
export interface Skin {
  card: AssetCard<'model'>;
  /** From the model's frame to the mech's, by columns. */
  fit: readonly number[];
  /** The pieces are in the mech's frame at this clip's first key, or with none at rest. */
  standClip: number | null;
  /** Those that the torso joint and each gun joint turn about. */
  waistNode: number;
  gunNodes: readonly number[];
  /** The node that moves each piece, and the piece that each node's vertices go with. */
  pieceNodes: readonly number[];
  pieceOfNode: readonly number[];
  /** The materials that take the pilot's colour. With none named, the model's main colour does. */
  painted: readonly string[] | null;
}

export function readVehicleArt(
  content: Content,
  model: PageReader,
  body: { zones: readonly Zone[]; skeleton: Skeleton },
): VehicleArt {
  const materials = new Materials(content);
  const shapes = readShapes(content.open(model.get('shapes')), materials, { insignia: true });
  const pieces = readPieces(content.open(model.get('skeleton')), shapes, materials, body.zones);
  if (pieces.length === 0 || pieces.length > MAX_DRAWN_JOINTS) {
    throw model.get('skeleton').expected(`a skeleton with 1 to ${MAX_DRAWN_JOINTS} Objects`);
  }
  const paints = readPaints(content);
  const guns = model.optional('gunJoints');
  return {
    pieces,
    gunJoints: guns?.words().map((joint) => guns.indexIn(body.skeleton, joint)) ?? [],
    insignia: readInsignia(content, model, materials),
    colors: paints.colors,
    damage: readDamageLooks(content.open(model.get('damageMaterials')), body, materials),
  };
}
