// The changes that overrides make to an egg. Each gives another egg, and leaves its own as it was.
import {
  callsignKey,
  itemAt,
  pilotsOf,
  sameAddress,
  type Egg,
  type EggHost,
  type Level,
  type PilotChoice,
} from '@podbay/formats';
import type { Mission } from '@podbay/sim';

/** A callsign left to its default follows from the seat's number, which an amendment can change. */
export function withCallsignsFixed({ egg, seats }: Mission): Egg {
  return seats.reduce((fixed, seat) => change(fixed, seat.address, { name: seat.callsign }), egg);
}

/** So does a team, and nobody may change sides in flight. */
export function withTeamsFixed(egg: Egg, { seats }: Mission): Egg {
  return seats.reduce(
    (fixed, { address, team }) => (team === null ? fixed : change(fixed, address, { team })),
    egg,
  );
}

/** The bot takes a callsign of its own, so that the absent pilot's is on no score sheet. */
export function withBot(egg: Egg, address: string, skill: Level): Egg {
  const taken = pilotsOf(egg).map(({ name }) => callsignKey(name));
  const name = firstFree('Bot ', (candidate) => taken.includes(callsignKey(candidate)));
  return change(egg, address, { name, bot: skill, experience: undefined });
}

export function withChoice(egg: Egg, address: string, choice: PilotChoice): Egg {
  return change(egg, address, choice);
}

/** Last, so that no seat changes its number. */
export function withLatecomer(egg: Egg, latecomer: EggHost): Egg {
  const vacated = vacate(egg, latecomer.address);
  return { ...vacated, hosts: [...vacated.hosts, latecomer] };
}

export function withPilotAt(egg: Egg, seat: number, address: string): Egg {
  const vacated = vacate(egg, address);
  return readdress(vacated, itemAt(pilotsOf(vacated), seat).address, address);
}

/** A bot or a removed pilot keeps the address of a pod until somebody else has that pod. */
function vacate(egg: Egg, address: string): Egg {
  const isTaken = (candidate: string): boolean =>
    egg.hosts.some((host) => sameAddress(host.address, candidate));
  return readdress(egg, address, firstFree('vacated-', isTaken));
}

function readdress(egg: Egg, from: string, to: string): Egg {
  const extras = egg.extras.map((page) =>
    sameAddress(page.name, from) ? { ...page, name: to } : page,
  );
  return { ...change(egg, from, { address: to }), extras };
}

function change(egg: Egg, address: string, changes: Partial<EggHost>): Egg {
  const hosts = egg.hosts.map((host) =>
    sameAddress(host.address, address) ? { ...host, ...changes } : host,
  );
  return { ...egg, hosts };
}

function firstFree(prefix: string, isTaken: (name: string) => boolean): string {
  let number = 1;
  while (isTaken(`${prefix}${number}`)) number++;
  return `${prefix}${number}`;
}
