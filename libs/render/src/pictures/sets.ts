// Arranges what a picture shows: a map in its establishing shot, or a mech alone on nothing.
import { itemAt, writeEgg, type ContentFiles, type Egg, type EggHost } from '@podbay/formats';
import {
  ahead,
  assembleMission,
  bearing,
  DEGREE,
  surveyOf,
  toTicks,
  viewFrom,
  World,
  type Mission,
} from '@podbay/sim';
import { Scene } from 'three';
import { Diorama } from '../scene/diorama';
import { Sprites } from '../scene/effects/sprites';
import { BEST_ANISOTROPY } from '../scene/graphics';
import { aim, createCamera, type Lens } from '../scene/lens';
import { Cast } from '../scene/mech/cast';
import type { Viewpoint } from '../scene/moment';
import { Air } from '../scene/shading/air';
import type { MapSubject, MechSubject, Sitting } from './subject';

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
/** Long after a mech's arrival has faded. */
const TICK = toTicks(20);
/** A three-quarter view, from a little below the middle, with the sun over the eye's shoulder. */
const PORTRAIT = { skew: 34 * DEGREE, sunSkew: -20 * DEGREE, fieldOfView: 33 * DEGREE };
const RANGE_IN_MECH_SIZES = 3.15;
/** A bare map under the plain sky, so that a portrait depends on no more than its mech. */
const FLOOR: MapSubject = { map: 'portrait-floor', time: 'day', weather: 'clear' };
const FLOOR_FILES: ContentFiles = {
  'portrait-floor.scn': `[scenario]
title=Portrait
description=A mech stands still.
returnSeconds=0
protectionSeconds=0`,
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
export function arrangeSet({ subject, content }: Sitting): PictureSet {
  return 'map' in subject ? mapSet(subject, content) : mechSet(subject, content);
}

function mapSet(subject: MapSubject, content: ContentFiles): PictureSet {
  const mission = missionFor(subject, [], content);
  const diorama = new Diorama(mission, BEST_ANISOTROPY);
  const viewpoint = viewpointOf(surveyOf(mission.map), MAP_SIZE);
  diorama.arrange(new World(mission), TICK, viewpoint);
  const { scene, air } = diorama;
  return { ...MAP_SIZE, scene, camera: viewpoint.camera, backdrop: air.climate.horizon };
}

function mechSet(subject: MechSubject, content: ContentFiles): PictureSet {
  const sitter: EggHost = { address: 'picture', role: 'pod', ...subject };
  const mission = missionFor({ ...FLOOR, scenario: FLOOR.map }, [sitter], {
    ...content,
    ...FLOOR_FILES,
  });
  const air = new Air(mission, BEST_ANISOTROPY);
  const { x, z } = itemAt(mission.map.dropZones, 0);
  const feet = { x, y: mission.ground.floorAt({ x, z }), z };
  const heading = bearing({ x: 0, z: 0 }, air.climate.sun) + PORTRAIT.sunSkew;

  const { height, radius } = itemAt(mission.seats, 0).blueprint.body;
  const range = RANGE_IN_MECH_SIZES * Math.max(height, 2 * radius);
  const eye = { ...ahead(feet, heading + PORTRAIT.skew, range), y: feet.y + 0.4 * height };
  const view = viewFrom(eye, { ...feet, y: feet.y + 0.52 * height });
  const viewpoint = viewpointOf({ ...view, fieldOfView: PORTRAIT.fieldOfView }, MECH_SIZE);

  const [cast, brush] = [new Cast(mission.seats, air), new Sprites(air.climate)];
  const world = worldWithMechAt(mission, { ...feet, heading });
  const moment = { ...viewpoint, world, tick: TICK, brush };
  air.arrange(moment);
  brush.paint(viewpoint.camera, MECH_SIZE.height, () => cast.draw(moment));
  return {
    ...MECH_SIZE,
    scene: new Scene().add(cast.group),
    camera: viewpoint.camera,
    backdrop: null,
  };
}

function missionFor(
  place: MapSubject & { scenario?: string },
  hosts: EggHost[],
  content: ContentFiles,
): Mission {
  const egg: Egg = { scenario: 'freeforall', ...place, length: 60, hosts, extras: [] };
  return assembleMission(egg, { egg: writeEgg(egg), content });
}

function worldWithMechAt(
  mission: Mission,
  place: Record<'x' | 'y' | 'z' | 'heading', number>,
): World {
  const pilot = { tick: 0, seat: 0, life: 1 };
  const tally = { score: 0, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
  const rulings = { protectedUntilTick: 0, returnTick: 0, killer: null };
  const world = new World(mission);
  world.receive({
    kind: 'batch',
    tick: 0,
    packets: [
      { kind: 'drop', ...pilot, ...place },
      { kind: 'standing', status: 'active', ...pilot, ...tally, ...rulings },
    ],
  });
  return world;
}

function viewpointOf(lens: Lens, { width, height }: Size): Viewpoint {
  const camera = createCamera();
  aim(camera, lens, width / height);
  return { camera, heightPixels: height, insideSeat: undefined, thermal: false, detail: 1 };
}
