// A mission ready to fly: its egg, with everything that the egg names read from the content.
import {
  Content,
  itemAt,
  pilotsOf,
  readCatalog,
  readEgg,
  readMap,
  readPaints,
  readScenario,
  readVehicle,
  type Egg,
  type GameMap,
  type Level,
  type MissionFiles,
  type Scenario,
} from '@podbay/formats';
import { Ground } from '../ground/ground';
import { drawBlueprint, type Blueprint } from '../mech/blueprint';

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
  team: string | null;
  experience: Level;
  bot: Level | null;
}

export interface Mission {
  /** The egg's text, and only the content that it needs. */
  files: MissionFiles;
  egg: Egg;
  seed: number;
  map: GameMap;
  ground: Ground;
  scenario: Scenario;
  seats: readonly Seat[];
}

/** @throws InputError for a fault in the egg or in any content that it needs. */
export function loadMission(files: MissionFiles, eggFile = 'mission.egg'): Mission {
  const { egg } = readEgg(files.egg, eggFile, readCatalog(new Content(files.content)));
  const content = new Content(files.content);
  const map = readMap(content, egg.map);
  const scenario = readScenario(content, egg.scenario);
  const seats = readSeats(egg, content);
  content.refuseUnread();
  return {
    files: { egg: files.egg, content: content.openedFiles() },
    egg,
    seed: egg.seed ?? 0,
    map,
    ground: new Ground(map),
    scenario,
    seats,
  };
}

function readSeats(egg: Egg, content: Content): Seat[] {
  const { colors, badges, patches } = readPaints(content);
  const blueprints = new Map<string, Blueprint>();
  const orDefault = (names: string[], name = ''): string =>
    names.includes(name) ? name : itemAt(names, 0);

  return pilotsOf(egg).map((pilot, index) => {
    const vehicle = pilot.vehicle ?? '';
    const blueprint = blueprints.get(vehicle) ?? drawBlueprint(readVehicle(content, vehicle));
    blueprints.set(vehicle, blueprint);
    // Pilots who ask for no colour each get a different one, so that they can be told apart.
    const fallback = itemAt(colors, pilot.color ? 0 : index % colors.length);
    return {
      index,
      address: pilot.address,
      callsign: pilot.name,
      blueprint,
      dropZone: pilot.dropzone ?? null,
      color: (colors.find(({ name }) => name === pilot.color) ?? fallback).hex,
      badge: orDefault(badges, pilot.badge),
      patch: orDefault(patches, pilot.patch),
      team: pilot.team ?? null,
      experience: pilot.experience ?? pilot.bot ?? 'standard',
      bot: pilot.bot ?? null,
    };
  });
}
