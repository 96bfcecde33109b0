// What tests of any project build their missions from.
import { Content, writeEgg, type ContentFiles, type Egg, type EggHost } from '@podbay/formats';
import { loadMission, type Mission } from './mission/mission';

const files = import.meta.glob<string>(['../../../content/**/*.*', '!**/*.egg'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const SHIPPED_CONTENT: ContentFiles = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [path.replace(/.*\//, '').toLowerCase(), text]),
);

export const SHIPPED_MAPS = new Content(SHIPPED_CONTENT).list('.map');
export const SHIPPED_VEHICLES = new Content(SHIPPED_CONTENT).list('.mod');

/** An egg's text. Each host is a pod with a warden unless it says otherwise. */
export function eggOf(hosts: Partial<EggHost>[], mission: Partial<Egg> = {}): string {
  return writeEgg({
    map: 'grass',
    scenario: 'freeforall',
    time: 'day',
    weather: 'clear',
    length: 60,
    extras: [],
    ...mission,
    hosts: hosts.map((host, index) => ({
      address: `192.0.2.${index + 1}`,
      role: 'pod',
      vehicle: 'warden',
      ...host,
    })),
  });
}

export function missionOf(
  hosts: Partial<EggHost>[],
  mission: Partial<Egg> = {},
  content: ContentFiles = SHIPPED_CONTENT,
): Mission {
  return loadMission({ egg: eggOf(hosts, mission), content });
}
