// What a pod flies alone: practice for the mission that it has been given, or an egg from a file.
import {
  Content,
  fliesMech,
  itemAt,
  MAX_LENGTH_SECONDS,
  pilotsOf,
  readCatalog,
  readEgg,
  readMap,
  readPaints,
  sameAddress,
  writeEgg,
  type ContentFiles,
  type Egg,
  type EggHost,
  type GameMap,
} from '@podbay/formats';
import { assembleMission, type Mission } from '@podbay/sim';

export type SoloKind = 'practice' | 'egg';

export interface SoloPlan {
  kind: SoloKind;
  /** What the pilot is told that it is. */
  title: string;
  /** Bots fly every seat but the pilot's. */
  mission: Mission;
  seat: number;
  countdownSeconds: number;
}

/** A pilot's place in a mission. */
export type Place = Pick<SoloPlan, 'mission' | 'seat'>;

const EGG_COUNTDOWN_SECONDS = 5;

/**
 * It is on the coming mission's map and in its weather, so the launch finds its shaders compiled.
 * @throws InputError
 */
export function planPractice({ mission, seat }: Place, files: ContentFiles): SoloPlan {
  const content = new Content(files);
  const map = rangeFor(mission.map, content);
  const { time, weather, temperature } = mission.egg;
  // A colour or a level that the egg leaves out would have another default here.
  const { color, experience } = itemAt(mission.seats, seat);
  const pilot: EggHost = {
    ...itemAt(pilotsOf(mission.egg), seat),
    color: readPaints(content).colors.find(({ hex }) => hex === color)?.name,
    experience,
    dropzone: itemAt(map.dropZones, 0).name,
  };
  const conditions = { map: map.name, time, weather, temperature, length: MAX_LENGTH_SECONDS };
  const egg = { ...conditions, scenario: 'training', hosts: [pilot], extras: [] };
  const practice = missionOf(egg, files);
  return { kind: 'practice', title: 'Practice', mission: practice, seat: 0, countdownSeconds: 0 };
}

/** Practice starts again when this changes. Nothing that is done to another pilot changes it. */
export function practiceKey({ mission: { egg }, seat }: Place): string {
  const { vehicle, experience, color, badge, patch } = itemAt(pilotsOf(egg), seat);
  return [egg.map, egg.time, egg.weather, vehicle, experience, color, badge, patch].join();
}

/**
 * `address` is this station's, and `seed` is for an egg that has none.
 * @throws InputError
 */
export function planEgg(
  file: { name: string; text: string },
  content: ContentFiles,
  { address, seed }: { address: string; seed: number },
): SoloPlan {
  const { egg } = readEgg(file.text, file.name, readCatalog(new Content(content)));
  const pods = egg.hosts.filter(fliesMech);
  const own =
    pods.find((pod) => sameAddress(pod.address, address)) ??
    pods.find(({ bot }) => !bot) ??
    itemAt(pods, 0);
  // Bots stand in for the other humans, so that a duel has an opponent and teams stay even.
  const hosts = pods.map((pod): EggHost => {
    const experience = pod.experience ?? pod.bot ?? 'standard';
    return { ...pod, experience, bot: pod === own ? undefined : (pod.bot ?? experience) };
  });
  return {
    kind: 'egg',
    title: file.name,
    mission: missionOf({ ...egg, seed: egg.seed ?? seed, hosts, extras: [] }, content),
    seat: pods.indexOf(own),
    countdownSeconds: EGG_COUNTDOWN_SECONDS,
  };
}

function missionOf(egg: Egg, content: ContentFiles): Mission {
  return assembleMission(egg, { egg: writeEgg(egg), content });
}

/** A venue's own map may have no targets, and then the first that has some is borrowed. */
function rangeFor(map: GameMap, content: Content): GameMap {
  if (map.targets.length > 0) return map;
  for (const name of content.list('.map')) {
    const other = readMap(content, name);
    if (other.targets.length > 0) return other;
  }
  return map;
}
