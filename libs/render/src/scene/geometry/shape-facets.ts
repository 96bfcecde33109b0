// Builds a shape: every copy of every primitive and model, as facets and lamps in one frame.
import {
  BARE_MATERIAL,
  itemAt,
  type Assets,
  type Insignia,
  type ModelPart,
  type Part,
  type Primitive,
  type Shape,
} from '@podbay/formats';
import { between, seededRandom, type Random } from '@podbay/sim';
import { Euler, Matrix4, Quaternion, Vector3, type Color } from 'three';
import { colorOf } from '../shading/color';
import { areaOf, roughen, type Corner, type Facet } from './facet';
import { formOf } from './forms';
import { modelFacets, type Patch } from './model-facets';
import { fitImage } from './weave';

export interface Lamp {
  point: Vector3;
  radius: number;
  color: Color;
}

export interface Build {
  facets: Facet[];
  /** Those that are left out from afar. */
  nearFacets: Facet[];
  /** Those that stand in for them there. */
  farFacets: Facet[];
  lamps: Lamp[];
}

export interface Setting {
  /** The mission's, for the models that it names. */
  assets?: Assets;
  frame?: Matrix4;
  insignia?: Partial<Record<Insignia, Shape>>;
}

/** What a part takes from the parts that use it. */
type Drawing = Pick<Primitive, 'near' | 'far' | 'unlit'>;

const MIRROR = new Matrix4().makeScale(-1, 1, 1);
const UP = new Vector3(0, 1, 0);

const [at, step, size] = [new Vector3(), new Vector3(), new Vector3()];
const [turn, spin] = [new Quaternion(), new Quaternion()];
const angles = new Euler(0, 0, 0, 'YXZ');
const sectorTurn = new Matrix4();

export function buildShape(
  shape: Shape | null,
  { assets, frame = new Matrix4(), insignia = {} }: Setting = {},
): Build {
  const build: Build = { facets: [], nearFacets: [], farFacets: [], lamps: [] };
  const random = seededRandom(...frame.elements.map(Math.round));

  const put = (facets: readonly Facet[], near: boolean, far: boolean): void => {
    if (near && far) return;
    const level = near ? build.nearFacets : far ? build.farFacets : build.facets;
    for (const facet of facets) level.push(facet);
  };
  const patchesOf = (part: ModelPart, placing: Matrix4, unlit: boolean): Patch[] => {
    const model = assets?.get(part.card);
    if (model) return modelFacets(part, model, placing, unlit);
    return [{ detail: null, facets: facetsOf(standInFor(part), placing, random, unlit) }];
  };
  const add = ({ parts }: Shape, parent: Matrix4, outer: Drawing): void => {
    for (const part of parts) {
      const near = outer.near || part.near;
      const far = outer.far || part.far;
      const unlit = outer.unlit || part.unlit;
      if (near && far) continue;
      for (const placing of placingsOf(part, random)) {
        placing.premultiply(parent);
        if (part.kind === 'use') {
          const used = typeof part.shape === 'string' ? insignia[part.shape] : part.shape;
          if (used) add(used, placing, { near, far, unlit });
        } else if (part.kind === 'lamp') {
          build.lamps.push(lampOf(part, placing));
        } else if (part.kind === 'model') {
          for (const { detail, facets } of patchesOf(part, placing, unlit)) {
            put(facets, near || detail === 'near', far || detail === 'far');
          }
        } else {
          put(facetsOf(part, placing, random, unlit), near, far);
        }
      }
    }
  };
  if (shape) add(shape, frame, { near: false, far: false, unlit: false });
  return build;
}

/** All that are seen from near by. */
export function allFacets({ facets, nearFacets }: Build): Facet[] {
  return [...facets, ...nearFacets];
}

/** A plain block, for a model that is missing. */
function standInFor(part: ModelPart): Primitive {
  return { ...part, kind: 'box', material: part.material ?? BARE_MATERIAL };
}

function placingsOf(part: Part, random: Random): Matrix4[] {
  const { row, scatter, mirror, around } = part;
  const placings: Matrix4[] = [];
  for (let sector = 0; sector < around; sector++) {
    sectorTurn.makeRotationY((sector / around) * 2 * Math.PI);
    for (let index = 0; index < row.count; index++) {
      for (let copy = 0; copy < (scatter?.count ?? 1); copy++) {
        const placing = placingOf(part, index, random);
        const image = mirror && placing.clone().premultiply(MIRROR);
        placings.push(placing.premultiply(sectorTurn));
        if (image) placings.push(image.premultiply(sectorTurn));
      }
    }
  }
  return placings;
}

/** Of one copy, at a place in its row. */
function placingOf(part: Part, index: number, random: Random): Matrix4 {
  const { row, scatter } = part;
  at.fromArray(part.at).addScaledVector(step.fromArray(row.step), index);
  turn.setFromEuler(angles.set(...part.turn));
  size.fromArray(part.size);
  if (scatter) {
    at.x += between(random, -1, 1) * scatter.reachX;
    at.z += between(random, -1, 1) * scatter.reachZ;
    turn.premultiply(spin.setFromAxisAngle(UP, random() * 2 * Math.PI));
    size.multiplyScalar(between(random, 0.7, 1.3));
  }
  return new Matrix4().compose(at, turn, size);
}

function facetsOf(part: Primitive, placing: Matrix4, random: Random, unlit: boolean): Facet[] {
  const { material } = part;
  const form = formOf(part);
  const isMirrored = placing.determinant() < 0;
  const copyTone = between(random, -1, 1);
  const corners = form.corners.map(({ point, rise }): Corner => ({
    point: roughen(point.clone().applyMatrix4(placing), material.rough),
    rise,
  }));
  const facets = form.faces.map(({ a, b, c, tone }): Facet => ({
    corners: [
      itemAt(corners, isMirrored ? c : a),
      itemAt(corners, b),
      itemAt(corners, isMirrored ? a : c),
    ],
    material,
    unlit,
    partMetres: 0,
    tone: (copyTone + tone) / 2,
  }));
  // A convex solid shows a quarter of its surface, on average.
  const shown = part.kind === 'flat' || part.kind === 'disc' ? 1 : 0.25;
  const partMetres = Math.sqrt(shown * facets.reduce((sum, facet) => sum + areaOf(facet), 0));
  for (const facet of facets) facet.partMetres = partMetres;
  return material.texture?.isFitted ? fitImage(facets, form, isMirrored) : facets;
}

function lampOf({ material }: Primitive, placing: Matrix4): Lamp {
  return {
    point: new Vector3().setFromMatrixPosition(placing),
    radius: placing.getMaxScaleOnAxis(),
    color: colorOf(material.emissive),
  };
}
