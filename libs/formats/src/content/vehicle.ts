// `.mod`: what a vehicle is, and the files that give it a body, a look, solids and clips.
import type { CatalogItem } from '../egg/egg';
import type { NotationReader, PageReader } from '../notation/reader';
import { readHeading } from './catalog';
import { clipSpeed, readClip, type Clip } from './clip';
import type { Content } from './content';
import { readGauges, type WidgetGroup } from './gauges';
import { withLikeness } from './likeness';
import { readSkeleton, type Skeleton } from './skeleton';
import { readSkinnedVehicle } from './skinned/skinned-vehicle';
import { readSolids, type Solid } from './solids';
import { readVehicleArt, type VehicleArt } from './vehicle-art';
import { readHitTable, readZones, type HitLayer, type Zone } from './zones';

export const CLIP_NAMES = [
  'stand',
  'walk',
  'run',
  'reverse',
  'turn',
  'limpLeft',
  'limpRight',
  'fall',
] as const;
export type ClipName = (typeof CLIP_NAMES)[number];

/** Speeds are in metres a second, and turn rates in radians a second. */
export interface Drive {
  topSpeed: number;
  reverseSpeed: number;
  /** These three are measured from the clips. */
  walkSpeed: number;
  runSpeed: number;
  limpSpeed: number;
  acceleration: number;
  walkTurnRate: number;
  runTurnRate: number;
  /** An impact does `impactDamage` for each metre a second above `safeImpactSpeed`. */
  safeImpactSpeed: number;
  impactDamage: number;
}

/** What a shot can strike, in the mech's own frame with its torso centred. */
export type HitSolid = Solid & { zone: number; twists: boolean };

export interface Vehicle extends CatalogItem {
  tons: number;
  /** Multiplies the points for damaging this mech. */
  scoreBias: number;
  drive: Drive;
  /** The upright cylinder that walls and other mechs stop. */
  body: { radius: number; height: number };
  hitSolids: readonly HitSolid[];
  skeleton: Skeleton;
  /** The joint that twists, on the mech's upright axis. */
  torsoJoint: number;
  eyeSite: number;
  /** The segments whose height tells when a foot comes down. */
  feet: readonly number[];
  clips: Record<ClipName, Clip>;
  zones: readonly Zone[];
  hitTable: readonly HitLayer[];
  art: VehicleArt;
  instruments: readonly WidgetGroup[];
  /** The roster, in order. Each subsystem's class reads its own page. */
  subsystems: readonly PageReader[];
  /** What a subsystem has where its own page does not say. */
  subsystemDefaults: PageReader;
}

export function readVehicle(content: Content, name: string): Vehicle {
  const file = content.open(`${name}.mod`);
  const model = file.get('model');
  if (!model.optional('model')) return readJointed(content, name, withLikeness(content, file));

  model.get('like');
  const shared = file.pages.filter((page) => page !== file.get('clips'));
  const like = readJointed(content, name, withLikeness(content, file, shared));
  return readSkinnedVehicle(content, file, like);
}

function readJointed(content: Content, name: string, file: NotationReader): Vehicle {
  const model = file.get('model');
  const zones = readZones(file);
  const skeleton = readSkeleton(content.open(model.get('skeleton')), zones);
  const feet = model.get('feet');
  const clips = Object.fromEntries(
    CLIP_NAMES.map((clip) => {
      const clipFile = content.open(file.get('clips').get(clip));
      return [clip, readClip(clipFile, skeleton, model.get('skeleton').name)];
    }),
  ) as Vehicle['clips'];

  return {
    ...readHeading(name, model),
    tons: model.get('tons').positive(),
    scoreBias: model.optional('scoreBias')?.positive() ?? 1,
    drive: readDrive(file, clips),
    ...readBody(content.open(model.get('solids')), zones),
    skeleton,
    torsoJoint: model.get('torsoJoint').indexIn(skeleton),
    eyeSite: model.get('eyeSite').indexIn(skeleton),
    feet: feet.words().map((word) => feet.indexIn(skeleton, word)),
    clips,
    zones,
    hitTable: readHitTable(file, zones),
    art: readVehicleArt(content, model, { zones, skeleton }),
    instruments: readGauges(content.open(model.get('instruments')), content),
    subsystems: file.ofKind('subsystem'),
    subsystemDefaults: file.get('defaults'),
  };
}

function readDrive(file: NotationReader, clips: Vehicle['clips']): Drive {
  const page = file.get('drive');
  const measure = (clip: ClipName, above: number, sign = 1): number => {
    const speed = sign * clipSpeed(clips[clip]);
    const direction = sign > 0 ? 'forward' : 'backward';
    if (speed > above) return speed;
    throw file
      .get('clips')
      .get(clip)
      .expected(`a clip that moves ${direction} at over ${above} m/s`);
  };
  const walkSpeed = measure('walk', 0);
  measure('reverse', 0, -1);
  return {
    topSpeed: page.get('topSpeed').positive(),
    reverseSpeed: page.get('reverseSpeed').positive(),
    walkSpeed,
    runSpeed: measure('run', walkSpeed),
    limpSpeed: Math.min(measure('limpLeft', 0), measure('limpRight', 0)),
    acceleration: page.get('acceleration').positive(),
    walkTurnRate: page.get('walkTurnRate').degrees({ min: 1 }),
    runTurnRate: page.get('runTurnRate').degrees({ min: 1 }),
    safeImpactSpeed: page.get('safeImpactSpeed').number({ min: 0 }),
    impactDamage: page.get('impactDamage').number({ min: 0 }),
  };
}

function readBody(file: NotationReader, zones: Zone[]): Pick<Vehicle, 'body' | 'hitSolids'> {
  const body = file.get('body');
  return {
    body: { radius: body.get('radius').positive(), height: body.get('height').positive() },
    hitSolids: readSolids(file, (page) => ({
      zone: page.get('dzone').indexIn(zones),
      twists: page.optional('twists')?.flag() ?? false,
    })),
  };
}
