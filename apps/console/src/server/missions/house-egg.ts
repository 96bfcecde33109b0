// Eggs for the missions that the console makes up itself, against its own bots.
import {
  callsignKey,
  itemAt,
  writeEgg,
  type Catalog,
  type Egg,
  type EggHost,
  type Level,
} from '@podbay/formats';
import { randomInt } from 'node:crypto';
import type { Booking } from './booking.pipe';

const BOT_CALLSIGNS = [
  'Anvil',
  'Wraith',
  'Cinder',
  'Magpie',
  'Tinker',
  'Halberd',
  'Juniper',
  'Rook',
  'Sable',
];

export type Setting = Pick<Egg, 'map' | 'time' | 'weather'>;

interface HouseMission {
  bayId: number;
  setting: Setting;
  lengthSeconds: number;
  hosts: EggHost[];
  /** One bot for each, up to eight. */
  skills: Level[];
}

/** Every pod gets a colour of its own, and the bots take the catalog's vehicles in turn. */
export function houseBooking(
  { bayId, setting, lengthSeconds, hosts, skills }: HouseMission,
  { colors, vehicles }: Catalog,
): Booking {
  const taken = hosts.map(({ name }) => callsignKey(name ?? ''));
  const callsigns = BOT_CALLSIGNS.filter((callsign) => !taken.includes(callsignKey(callsign)));
  const bots = skills.map((bot, index): EggHost => ({
    address: `bot-${index + 1}`,
    role: 'pod',
    name: itemAt(callsigns, index),
    vehicle: itemAt(vehicles, index % vehicles.length).name,
    bot,
  }));
  const cast = [...hosts, ...bots];
  const pods = cast
    .filter(({ role }) => role === 'pod')
    .map((pod, seat) => ({ ...pod, color: itemAt(colors, seat % colors.length).name }));
  const egg = writeEgg({
    ...setting,
    scenario: 'freeforall',
    length: lengthSeconds,
    seed: randomInt(1_000_000),
    hosts: [...pods, ...cast.filter(({ role }) => role !== 'pod')],
    extras: [],
  });
  return { egg, file: 'mission.egg', bayId, rated: false };
}
