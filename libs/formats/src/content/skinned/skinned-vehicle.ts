// A vehicle whose whole body is one animated model. All of it follows from text and the model's card.
import { Vector3 } from 'three/src/math/Vector3.js';
import { itemAt } from '../../invariant';
import { Value, type NotationReader, type PageReader } from '../../notation/reader';
import type { Content } from '../content';
import { BARE_MATERIAL, type Material } from '../materials';
import { readShapeOptions } from '../shape-options';
import type { Shape } from '../shapes';
import type { Drive, Vehicle } from '../vehicle';
import { readAnatomy, type Piece } from './anatomy';
import { Armature } from './armature';
import { fitBody, fitSolids } from './fitted-solids';
import { Gaits } from './gaits';
import { Sites } from './sites';
import { middleOf, Stance, wordOf } from './stance';

const STAND_IN_MATERIAL: Material = {
  ...BARE_MATERIAL,
  diffuse: '#b0b0b0',
  upper: '#e4e4e4',
  paint: 'color',
  grain: 0,
};
/** These give a hull some volume, however flat its piece is. */
const PITH = [1, -1].flatMap((sign) => [0, 1, 2].map((axis) => ({ axis, metres: 0.05 * sign })));

/** `like` is the vehicle that the rest of the file makes, with the body of the one that it is like. */
export function readSkinnedVehicle(content: Content, file: NotationReader, like: Vehicle): Vehicle {
  const model = file.get('model');
  const stance = new Stance(content.asset(model.get('model'), 'model'), file);
  const anatomy = readAnatomy(file, stance, like);
  const { body, hitSolids } = model.optional('solids')
    ? like
    : { body: fitBody(anatomy, stance.height), hitSolids: fitSolids(anatomy, like) };
  const drive = readSpeeds(file.optional('drive'), like.drive);

  const armature = new Armature(stance, anatomy, like.zones);
  const sites = new Sites(file, stance, anatomy, like);
  const eyeSite = armature.addSite('siteeyepoint', sites.eye(body.radius));
  for (const [name, site] of sites.muzzles()) armature.addSite(name, site);
  const damage = like.art.damage.map(({ states, lostJoints }, zone) => ({
    states,
    smokeSite: armature.addSite(`sitesmoke${zone}`, sites.smoke(zone)),
    lostJoints: anatomy.pieces
      .filter((piece) => piece.zone === zone && lostJoints.length > 0)
      .map((piece) => armature.segmentOf(piece)),
  }));
  const layerScale = file.ofKind('hitlayer').length > 0 ? 1 : body.height / like.body.height;
  const paint = model.optional('paint');
  const materials = stance.rig.materials.map((name) => ({ name: wordOf(name) }));

  return {
    ...like,
    drive,
    body,
    hitSolids,
    skeleton: armature.skeleton,
    torsoJoint: armature.torsoJoint,
    eyeSite,
    feet: armature.legs.map(({ foot }) => foot),
    clips: new Gaits(file, stance, armature, drive).read(),
    hitTable: like.hitTable.map((layer) => ({
      ...layer,
      fromHeight: layer.fromHeight * layerScale,
    })),
    art: {
      ...like.art,
      damage,
      gunJoints: armature.gunJoints,
      pieces: anatomy.pieces.map((piece) => ({
        segment: armature.segmentOf(piece),
        shape: standInOf(piece, file.file),
      })),
      skin: {
        card: stance.card,
        fit: stance.fit.toArray(),
        standClip: stance.clip,
        waistNode: stance.waist,
        gunNodes: anatomy.guns,
        pieceNodes: anatomy.pieces.map(({ bone }) => bone),
        pieceOfNode: anatomy.pieceOfBone,
        painted:
          paint
            ?.words()
            .map((word) => itemAt(stance.rig.materials, paint.indexIn(materials, word))) ?? null,
      },
    },
  };
}

/** Its clips advance with the ground covered, so they suit any speeds. */
function readSpeeds(page: PageReader | undefined, drive: Drive): Drive {
  const [walk, run] = [page?.optional('walkSpeed'), page?.optional('runSpeed')];
  const walkSpeed = walk?.positive() ?? drive.walkSpeed;
  const runSpeed = run?.positive() ?? drive.runSpeed;
  const given = run ?? walk;
  if (given && runSpeed <= walkSpeed) {
    throw given.expected(`a runSpeed (${runSpeed}) above the walkSpeed (${walkSpeed})`);
  }
  const limpSpeed = page?.optional('limpSpeed')?.positive() ?? drive.limpSpeed;
  return { ...drive, walkSpeed, runSpeed, limpSpeed };
}

/** It is drawn on score sheets, and wherever the model itself is not to be had. */
function standInOf(piece: Piece, file: string): Shape {
  const pith = PITH.map(({ axis, metres }) =>
    new Vector3().setComponent(axis, metres).add(middleOf(piece)),
  );
  const points = [...piece.hull, ...pith].map((point) => point.toArray());
  const plain = readShapeOptions(new Value({ key: 'hull', value: '', line: 1 }, file), []);
  const hull = { ...plain, kind: 'hull', points, material: STAND_IN_MATERIAL } as const;
  return { name: `bone${piece.bone}`, parts: [hull], count: 1, triangles: 0 };
}
