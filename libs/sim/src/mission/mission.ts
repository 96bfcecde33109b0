// A mission ready to fly: its egg, with everything that the egg names read from the content.
import {
  Assets,
  Content,
  InputError,
  itemAt,
  pilotsOf,
  readCatalog,
  readEffectLooks,
  readEgg,
  readMap,
  readMapCameras,
  readPaints,
  readScenario,
  readVehicle,
  type Circle,
  type EffectLooks,
  type Egg,
  type GameMap,
  type Level,
  type MissionFiles,
  type PromptSpec,
  type Scenario,
  type TracksideCamera,
} from '@podbay/formats';
import { bindGauges, type GaugeGroup } from '../gauges/binding';
import { Ground } from '../ground/ground';
import { drawBlueprint, type Blueprint } from '../mech/blueprint';
import { bindPrompts } from '../objectives/prompts';
import { PropField } from '../objectives/props';
import { targetOf, type Target } from '../objectives/targets';
import { readMissionSounds, type MissionSounds } from './sounds';
import { sidesOf } from './teams';

/** One pilot's place in a mission. */
export interface Seat {
  /** The number that packets know this seat by. */
  index: number;
  address: string;
  callsign: string;
  blueprint: Blueprint;
  dropZone: string | null;
  /** As `#rrggbb`. */
  color: string;
  badge: string;
  patch: string;
  /** Null in a scenario without teams. */
  team: string | null;
  /** As `#rrggbb`: the team's colour, or without teams the pilot's own. */
  teamColor: string;
  experience: Level;
  bot: Level | null;
  /** The scenario's, bound to this mech's attributes. */
  prompts: readonly PromptSpec<string>[];
  /** Its vehicle's instruments, bound likewise. */
  gauges: readonly GaugeGroup[];
}

/** Where the hill is, or the beacon's home. */
export type Site = Circle & { y: number };

export interface Mission {
  /** The egg's text, and only the content that it needs. */
  files: MissionFiles;
  /** Those that its content names. They are loaded only where it is drawn or heard. */
  assets: Assets;
  egg: Egg;
  seed: number;
  map: GameMap;
  ground: Ground;
  propField: PropField;
  /** Empty for a map with no `.cam`. */
  cameras: readonly TracksideCamera[];
  scenario: Scenario;
  /** These two are the map's, where the scenario calls for them. Targets are part of the ground. */
  site: Site | null;
  targets: readonly Target[];
  seats: readonly Seat[];
  effects: EffectLooks;
  sounds: MissionSounds;
}

/** @throws InputError for a fault in the egg or in any content that it needs. */
export function loadMission(files: MissionFiles, eggFile = 'mission.egg'): Mission {
  const { egg } = readEgg(files.egg, eggFile, readCatalog(new Content(files.content)));
  return assembleMission(egg, files);
}

/**
 * For an egg that needs no checking. It opens only the content that the egg names, and the egg may
 * have no pilots.
 * @throws InputError
 */
export function assembleMission(egg: Egg, files: MissionFiles): Mission {
  const content = new Content(files.content);
  const map = readMap(content, egg.map);
  const cameras = readMapCameras(content, egg.map);
  const scenario = readScenario(content, egg.scenario);
  const seats = readSeats(egg, scenario, content);
  const effects = readEffectLooks(content);
  const sounds = readMissionSounds(content, seats, {
    map: map.name,
    weather: egg.weather,
    time: egg.time,
  });
  content.refuseUnread();
  const opened = content.openedFiles();
  return {
    files: { egg: files.egg, content: opened },
    assets: new Assets(opened),
    egg,
    seed: egg.seed ?? 0,
    map,
    ...layOut(map, scenario),
    propField: new PropField(map.props),
    cameras,
    scenario,
    seats,
    effects,
    sounds,
  };
}

function layOut(map: GameMap, { goal }: Scenario): Pick<Mission, 'ground' | 'site' | 'targets'> {
  const targets = goal?.kind === 'target' ? map.targets.map(targetOf) : [];
  const circle = goal && goal.kind !== 'target' ? map[goal.kind] : null;
  if (goal && !circle && targets.length === 0) {
    throw new InputError(`this needs a [${goal.kind}] page in ${map.name}.map`, goal.place);
  }
  const ground = new Ground({ extent: map.extent, solids: [...map.solids, ...targets] });
  return { ground, site: circle && { ...circle, y: ground.floorAt(circle) }, targets };
}

function readSeats(egg: Egg, scenario: Scenario, content: Content): Seat[] {
  const { colors, badges, patches } = readPaints(content);
  const orDefault = (names: string[], name = ''): string =>
    names.includes(name) ? name : itemAt(names, 0);
  const pilots = pilotsOf(egg);
  const sides = sidesOf(pilots, scenario.teams, colors);

  return pilots.map((pilot, index) => {
    const vehicle = pilot.vehicle ?? '';
    const { blueprint, gauges } = content.once(`${vehicle}.mod`, (own) => fitOut(own, vehicle));
    const { team, sideColor, color } = itemAt(sides, index);
    return {
      index,
      address: pilot.address,
      callsign: pilot.name,
      blueprint,
      dropZone: pilot.dropzone ?? null,
      color: color.hex,
      badge: orDefault(badges, pilot.badge),
      patch: orDefault(patches, pilot.patch),
      team,
      teamColor: (team === null ? color : sideColor).hex,
      experience: pilot.experience ?? pilot.bot ?? 'standard',
      bot: pilot.bot ?? null,
      prompts: bindPrompts(scenario.prompts, blueprint),
      gauges,
    };
  });
}

function fitOut(content: Content, vehicle: string): Pick<Seat, 'blueprint' | 'gauges'> {
  const blueprint = drawBlueprint(readVehicle(content, vehicle));
  return { blueprint, gauges: bindGauges(blueprint) };
}
