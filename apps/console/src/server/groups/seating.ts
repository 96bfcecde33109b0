// Puts a group in a berth's pods, and writes the booking for it.
import { itemAt, sameAddress, writeEgg, type Egg, type EggHost } from '@podbay/formats';
import { randomInt } from 'node:crypto';
import type { Booking } from '../missions/booking.pipe';
import type { Berth } from './berths';

/** A pilot or a bot. An address is that of the pod that they had before. */
export type Flyer = Omit<EggHost, 'role' | 'address' | 'name'> & {
  name: string;
  address?: string;
  pilotId: number | null;
};

export interface Group {
  setting: Omit<Egg, 'hosts' | 'extras'> & { rated: boolean };
  flyers: Flyer[];
  title?: string;
  startsAt?: string;
}

export function bookingOf({ setting, flyers, title, startsAt }: Group, berth: Berth): Booking {
  const { map, scenario, time, weather, length, temperature, lives, handicap, rated } = setting;
  const egg = writeEgg({
    ...{ map, scenario, time, weather, length, temperature, lives, handicap },
    seed: randomInt(1_000_000),
    hosts: [...seat(flyers, berth), ...berth.screens],
    extras: [],
  });
  const crew = flyers
    .filter(({ bot }) => !bot)
    .map(({ name, pilotId }) => ({ callsign: name, pilotId }));
  const bayId = itemAt(berth.bayIds, 0);
  return { egg, file: 'mission.egg', bayId, title, startsAt, rated, crew, autoLoad: true };
}

/** Whoever had one of these pods keeps it, unless it has been switched off. */
function seat(flyers: Flyer[], { pods }: Berth): EggHost[] {
  const kept = flyers.map(({ bot, address = '' }) =>
    pods.find((pod) => !bot && pod.online && sameAddress(pod.address, address)),
  );
  const free = pods.filter((pod) => !kept.includes(pod));
  let [nextPod, bots] = [0, 0];
  return flyers.map((flyer, index) => ({
    ...flyer,
    role: 'pod',
    address: flyer.bot ? `bot-${++bots}` : (kept[index] ?? itemAt(free, nextPod++)).address,
  }));
}
