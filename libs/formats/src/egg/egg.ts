// An egg is a mission: what is flown, and what each host is for.
import type { Page } from '../notation/notation';

/** In the order of their `hostType` numbers. */
export const HOST_ROLES = ['pod', 'camera', 'review', 'console'] as const;
export const TIMES = ['day', 'dusk', 'night'] as const;
export const WEATHERS = ['clear', 'fog', 'rain', 'snow', 'dust'] as const;
/** A pilot's experience, and a bot's skill. */
export const LEVELS = ['novice', 'standard', 'veteran', 'expert'] as const;

export type HostRole = (typeof HOST_ROLES)[number];
export type TimeOfDay = (typeof TIMES)[number];
export type Weather = (typeof WEATHERS)[number];
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LENGTH_SECONDS = 600;
export const MAX_LENGTH_SECONDS = 4 * 60 * 60;
export const MAX_PILOTS = 128;
/** Pods, cameras, review stations and consoles together. */
export const MAX_HOSTS = 256;
/** Each is kept, and warned of, whenever the egg is read. */
export const MAX_UNKNOWN_KEYS = 5000;
export const MAX_CALLSIGN_CHARACTERS = 20;
/** One character can be any number of these. */
const MAX_CALLSIGN_CODE_UNITS = 240;

export interface EggHost {
  /** The station's name in this egg, as `ip[:port]`. Nothing connects to it. */
  address: string;
  role: HostRole;
  /** The pilot's callsign. */
  name?: string;
  vehicle?: string;
  dropzone?: string;
  color?: string;
  badge?: string;
  patch?: string;
  team?: string;
  experience?: Level;
  /** When given, a bot of this skill flies the pod, and no station is needed. */
  bot?: Level;
  /** `camera` gives a pod a camera ship instead of a mech. */
  gamemodel?: string;
}

export interface Egg {
  map: string;
  scenario: string;
  time: TimeOfDay;
  weather: Weather;
  /** In seconds. */
  length: number;
  temperature?: number;
  seed?: number;
  lives?: number;
  /** On unless it is false. */
  handicap?: boolean;
  hosts: EggHost[];
  /** Pages and keys that Podbay does not know, kept to be written back. */
  extras: Page[];
}

/** What the content offers, for an egg to choose from. */
export interface Catalog {
  maps: (CatalogItem & { dropzones: string[] })[];
  /** `teams` is empty where there are none, and `lives` null where there is no limit. */
  scenarios: (CatalogItem & { teams: string[]; lives: number | null })[];
  vehicles: (CatalogItem & { tons: number })[];
  /** The first of each of these three is the default. */
  colors: { name: string; hex: string }[];
  badges: string[];
  patches: string[];
}

export interface CatalogItem {
  name: string;
  title: string;
  description: string;
}

export function fliesMech(host: EggHost): boolean {
  return host.role === 'pod' && host.gamemodel !== 'camera';
}

/** Whether a paired station has to play this host's part. */
export function needsStation(host: EggHost): boolean {
  return host.role !== 'console' && !(fliesMech(host) && host.bot);
}

/** The hosts that fly a mech. A pilot's place in this list is their seat, as packets name it. */
export function pilotsOf(egg: Pick<Egg, 'hosts'>): (EggHost & { name: string })[] {
  const pilots = egg.hosts.filter(fliesMech);
  const taken = new Set(pilots.map(({ name }) => callsignKey(name ?? '')));
  return pilots.map((host, seat) => {
    if (host.name) return { ...host, name: host.name };
    let number = seat + 1;
    while (taken.has(callsignKey(`Pilot ${number}`))) number++;
    taken.add(callsignKey(`Pilot ${number}`));
    return { ...host, name: `Pilot ${number}` };
  });
}

/** Two callsigns are the same when their keys are. Going through upper case folds ß and ς too. */
export function callsignKey(callsign: string): string {
  return callsign.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();
}

/** These include the marks that reverse the text around them. */
const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE_CHARACTER = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export function callsignFault(callsign: string): string | undefined {
  if (CONTROL_CHARACTER.test(callsign)) return 'a callsign cannot hold control characters';
  const fits =
    callsign.length <= MAX_CALLSIGN_CHARACTERS ||
    (callsign.length <= MAX_CALLSIGN_CODE_UNITS &&
      [...new Intl.Segmenter().segment(callsign)].length <= MAX_CALLSIGN_CHARACTERS);
  if (!VISIBLE_CHARACTER.test(callsign) || !fits) {
    return `a callsign is 1 to ${MAX_CALLSIGN_CHARACTERS} characters`;
  }
  return undefined;
}

export function sameAddress(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function withoutHost(egg: Egg, address: string): Egg {
  return {
    ...egg,
    hosts: egg.hosts.filter((host) => !sameAddress(host.address, address)),
    extras: egg.extras.filter(({ name }) => !sameAddress(name, address)),
  };
}

export function isAddress(text: string): boolean {
  const match = /^(?:[a-z0-9][\w.-]*|\[[0-9a-f:.]+\])(?::(\d{1,5}))?$/i.exec(text);
  return match !== null && Number(match[1] ?? 0) <= 65535 && !/^(mission|pilots)$/i.test(text);
}
