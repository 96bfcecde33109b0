// Puts bots in a draft: in seats that have no pilot, and in seats of their own.
import {
  callsignKey,
  FIRST_LEVEL,
  itemAt,
  sameAddress,
  type Catalog,
  type Egg,
  type EggHost,
  type Level,
  type Station,
} from '@podbay/formats';
import { isEmptySeat, newHost, withHost } from './draft';

export const DEFAULT_SKILL: Level = 'standard';

const CALLSIGNS = [
  ...['Gasket', 'Flywheel', 'Ratchet', 'Solder', 'Tappet', 'Cinder', 'Dynamo', 'Rivet'],
  ...['Ballast', 'Sprocket', 'Piston', 'Gimbal', 'Tungsten', 'Mandrel', 'Quench', 'Camshaft'],
];

/** A seat that has a callsign keeps it. The bot flies at the level of its skill. */
export function asBot(egg: Egg, host: EggHost, skill: Level): EggHost {
  const name = host.name?.trim() || unusedCallsign(egg);
  return { ...host, bot: skill, experience: undefined, name };
}

/** A callsign that came with the bot goes with it. */
export function asPilot(host: EggHost): EggHost {
  const isBotsOwn = CALLSIGNS.includes(host.name?.replace(/ \d+$/, '') ?? '');
  const name = isBotsOwn ? undefined : host.name;
  return { ...host, bot: undefined, experience: host.experience ?? FIRST_LEVEL, name };
}

export function fillWithBots(egg: Egg, skill: Level): Egg {
  return egg.hosts
    .filter(isEmptySeat)
    .reduce((filled, host) => withHost(filled, asBot(filled, host, skill)), egg);
}

/** Its address is one that neither the egg nor the venue uses. */
export function addBot(egg: Egg, skill: Level, catalog: Catalog, stations: Station[]): Egg {
  const used = [
    ...[...egg.hosts, ...stations].map(({ address }) => address),
    ...egg.extras.map(({ name }) => name),
  ];
  const address = firstUnused(
    (index) => `bot-${index + 1}`,
    (candidate) => used.some((other) => sameAddress(other, candidate)),
  );
  return withHost(egg, asBot(egg, newHost(egg, address, 'pod', catalog), skill));
}

function unusedCallsign({ hosts }: Egg): string {
  const used = new Set(hosts.map(({ name }) => callsignKey(name?.trim() ?? '')));
  return firstUnused(
    (index) => {
      const callsign = itemAt(CALLSIGNS, index % CALLSIGNS.length);
      const round = Math.floor(index / CALLSIGNS.length) + 1;
      return round === 1 ? callsign : `${callsign} ${round}`;
    },
    (candidate) => used.has(callsignKey(candidate)),
  );
}

function firstUnused(nameAt: (index: number) => string, isUsed: (name: string) => boolean): string {
  let index = 0;
  while (isUsed(nameAt(index))) index++;
  return nameAt(index);
}
