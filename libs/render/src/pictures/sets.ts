// Arranges what a picture shows: a map in its establishing shot, or a mech alone on nothing.
import { itemAt, type AssetSource, type ContentFiles, type EggHost } from '@podbay/formats';
import { ahead, bearing, DEGREE, surveyOf, viewFrom, World, type Mission } from '@podbay/sim';
import { Scene } from 'three';
import { Diorama } from '../scene/diorama';
import { Sprites } from '../scene/effects/sprites';
import { BEST_ANISOTROPY } from '../scene/graphics';
import { aim, createCamera, type Lens } from '../scene/lens';
import { Cast } from '../scene/mech/cast';
import type { Viewpoint } from '../scene/moment';
import { Air } from '../scene/shading/air';
import { loadLooks, missionFor, SETTLED_TICK, worldWithMechAt } from './made-up';
import type { MapSubject, Sitting } from './subject';

interface Size {
  width: number;
  height: number;
}

export interface PictureSet extends Size {
  scene: Scene;
  camera: Viewpoint['camera'];
  /** Null leaves what is behind the subject clear. */
  backdrop: Air['climate']['horizon'] | null;
}

const MAP_SIZE: Size = { width: 1152, height: 648 };
const MECH_SIZE: Size = { width: 600, height: 600 };
/** A three-quarter view, from a little below the middle, with the sun over the eye's shoulder. */
const PORTRAIT = { skew: 34 * DEGREE, sunSkew: -20 * DEGREE, fieldOfView: 33 * DEGREE };
const RANGE_IN_MECH_SIZES = 3.15;
/** A bare map under the plain sky, so that a portrait depends on no more than its mech. */
const FLOOR: MapSubject = { map: 'portrait-floor', time: 'day', weather: 'clear' };
const FLOOR_FILES: ContentFiles = {
  'portrait-floor.sld': '',
  'portrait-floor.map': `[map]
title=Floor
description=Where a mech stands for its portrait.
extent=200
solids=portrait-floor.sld

[dropzone middle]
x=0
z=0
heading=0`,
};

/** @throws InputError for a fault in the content. */
export async function arrangeSet(sitting: Sitting, assets: AssetSource): Promise<PictureSet> {
  const mission = missionOf(sitting);
  await loadLooks(mission, assets);
  return 'map' in sitting.subject ? mapSet(mission) : mechSet(mission);
}

function missionOf({ subject, content }: Sitting): Mission {
  if ('map' in subject) return missionFor(subject, [], content);
  const sitter: EggHost = { address: 'picture', role: 'pod', ...subject };
  return missionFor(FLOOR, [sitter], { ...content, ...FLOOR_FILES });
}

function mapSet(mission: Mission): PictureSet {
  const diorama = new Diorama(mission, BEST_ANISOTROPY);
  const viewpoint = viewpointOf(surveyOf(mission.map), MAP_SIZE);
  diorama.arrange(new World(mission), SETTLED_TICK, viewpoint);
  const { scene, air } = diorama;
  return { ...MAP_SIZE, scene, camera: viewpoint.camera, backdrop: air.climate.horizon };
}

function mechSet(mission: Mission): PictureSet {
  const air = new Air(mission, BEST_ANISOTROPY);
  const { x, z } = itemAt(mission.map.dropZones, 0);
  const feet = { x, y: mission.ground.floorAt({ x, z }), z };
  const heading = bearing({ x: 0, z: 0 }, air.climate.sun) + PORTRAIT.sunSkew;

  const { height, radius } = itemAt(mission.seats, 0).blueprint.body;
  const range = RANGE_IN_MECH_SIZES * Math.max(height, 2 * radius);
  const eye = { ...ahead(feet, heading + PORTRAIT.skew, range), y: feet.y + 0.4 * height };
  const view = viewFrom(eye, { ...feet, y: feet.y + 0.52 * height });
  const viewpoint = viewpointOf({ ...view, fieldOfView: PORTRAIT.fieldOfView }, MECH_SIZE);

  const [cast, brush] = [new Cast(mission.seats, air), new Sprites(air, mission.effects)];
  const world = worldWithMechAt(mission, { ...feet, heading });
  const moment = { ...viewpoint, world, tick: SETTLED_TICK, brush };
  air.arrange(moment);
  brush.paint(viewpoint.camera, MECH_SIZE.height, () => cast.draw(moment));
  return {
    ...MECH_SIZE,
    scene: new Scene().add(cast.group),
    camera: viewpoint.camera,
    backdrop: null,
  };
}

function viewpointOf(lens: Lens, { width, height }: Size): Viewpoint {
  const camera = createCamera();
  aim(camera, lens, width / height);
  return { camera, heightPixels: height, insideSeat: undefined, thermal: false, detail: 1 };
}
