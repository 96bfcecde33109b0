// Reads an egg's text, and checks its choices against the content.
import { describeAt, InputError } from '../input-error';
import { NotationReader, type PageReader, type Value } from '../notation/reader';
import {
  callsignFault,
  callsignKey,
  DEFAULT_LENGTH_SECONDS,
  fliesMech,
  HOST_ROLES,
  isAddress,
  LEVELS,
  MAX_HOSTS,
  MAX_LENGTH_SECONDS,
  MAX_PILOTS,
  MAX_UNKNOWN_KEYS,
  sameAddress,
  TIMES,
  WEATHERS,
  type Catalog,
  type Egg,
  type EggHost,
  type HostRole,
} from './egg';

export interface EggReading {
  egg: Egg;
  /** What is odd but can be flown, each with its file and line. */
  warnings: string[];
}

/** @throws InputError for the first fault. */
export function readEgg(text: string, file: string, catalog: Catalog): EggReading {
  return new EggReader(new NotationReader(text, file), catalog).read();
}

class EggReader {
  private readonly warnings: string[] = [];
  private readonly callsignLines = new Map<string, number | undefined>();

  constructor(
    private readonly notation: NotationReader,
    private readonly catalog: Catalog,
  ) {}

  read(): EggReading {
    const page = this.notation.get('mission');
    const mission = withoutUndefined({
      map: page.get('map').choice(namesOf(this.catalog.maps)),
      scenario: page.get('scenario').choice(namesOf(this.catalog.scenarios)),
      time: page.optional('time')?.choice(TIMES) ?? 'day',
      weather: page.optional('weather')?.choice(WEATHERS) ?? 'clear',
      length:
        page.optional('length')?.integer({ min: 1, max: MAX_LENGTH_SECONDS }) ??
        DEFAULT_LENGTH_SECONDS,
      temperature: page.optional('temperature')?.number({ min: 0, max: 1000 }),
      seed: page.optional('seed')?.integer(),
      lives: page.optional('lives')?.integer({ min: 1, max: 999 }),
      handicap: page.optional('handicap')?.flag(),
    });
    const dropzones = this.catalog.maps.find(({ name }) => name === mission.map)?.dropzones ?? [];
    const hosts = this.readHosts(dropzones);
    return { egg: { ...mission, hosts, extras: this.keepUnknown(hosts) }, warnings: this.warnings };
  }

  private readHosts(dropzones: string[]): EggHost[] {
    const list = this.notation.get('pilots');
    const hosts: EggHost[] = [];
    const listed = list.all('pilot').filter(({ text }) => text !== '');
    if (listed.length > MAX_HOSTS) throw list.fault(`expected at most ${MAX_HOSTS} hosts`);
    for (const pilot of listed) {
      if (!isAddress(pilot.text)) throw pilot.expected('an address such as 192.0.2.1:1502');
      if (hosts.some(({ address }) => sameAddress(address, pilot.text))) {
        throw new InputError(`${pilot.text} is listed twice`, pilot.place);
      }
      const page = this.notation.optional(pilot.text);
      if (!page) {
        const reason = `no host type in egg: expected a [${pilot.text}] page with a hostType`;
        throw new InputError(reason, pilot.place);
      }
      hosts.push(this.readHost(pilot.text, page, dropzones));
    }
    const pilots = hosts.filter(fliesMech).length;
    if (pilots === 0) throw list.fault('expected at least one pod (hostType=0) with a mech');
    if (pilots > MAX_PILOTS) throw list.fault(`expected at most ${MAX_PILOTS} pilots`);
    return hosts;
  }

  private readHost(address: string, page: PageReader, dropzones: string[]): EggHost {
    const role = readRole(page);
    if (role !== 'pod')
      return withoutUndefined({ address, role, name: page.optional('name')?.text });

    const gamemodel = page.optional('gamemodel')?.name;
    const vehicles = namesOf(this.catalog.vehicles);
    const isCamera = gamemodel === 'camera';
    return withoutUndefined({
      address,
      role,
      name: this.readCallsign(page.optional('name')),
      // A camera ship's vehicle is not a mech, and so is not looked up.
      vehicle: isCamera ? page.optional('vehicle')?.name : page.get('vehicle').choice(vehicles),
      dropzone: page.optional('dropzone')?.choice(dropzones),
      color: this.readLook(page.optional('color'), namesOf(this.catalog.colors)),
      badge: this.readLook(page.optional('badge'), this.catalog.badges),
      patch: this.readLook(page.optional('patch'), this.catalog.patches),
      team: page.optional('team')?.name,
      experience: page.optional('experience')?.choice(LEVELS),
      bot: page.optional('bot')?.choice(LEVELS),
      gamemodel,
    });
  }

  private readCallsign(value: Value | undefined): string | undefined {
    if (!value) return undefined;
    const fault = callsignFault(value.text);
    if (fault) throw new InputError(`name: ${fault}`, value.place);
    const key = callsignKey(value.text);
    if (this.callsignLines.has(key)) {
      const reason = `the callsign "${value.text}" is already used on line ${this.callsignLines.get(key)}`;
      throw new InputError(reason, value.place);
    }
    this.callsignLines.set(key, value.place.line);
    return value.text;
  }

  /** An unknown look stays in the egg, since another venue may have it. */
  private readLook(value: Value | undefined, known: string[]): string | undefined {
    if (value && !known.includes(value.name)) {
      const text = `unknown ${value.key} "${value.text}", so the default is used; there are: ${known.join(', ')}`;
      this.warnings.push(describeAt(value.place, text));
    }
    return value?.name;
  }

  private keepUnknown(hosts: EggHost[]): Egg['extras'] {
    const surplus = this.notation.pages.flatMap((page) => page.unread()).at(MAX_UNKNOWN_KEYS);
    if (surplus) {
      throw new InputError(`expected at most ${MAX_UNKNOWN_KEYS} unknown keys`, surplus.place);
    }
    const known = ['mission', 'pilots', ...hosts.map(({ address }) => address.toLowerCase())];
    return this.notation.pages.flatMap((page) => {
      if (!known.includes(page.name.toLowerCase())) {
        const text = `[${page.name}] is not listed under [pilots], so it is kept but not used`;
        this.warnings.push(describeAt(page.place, text));
        return [page.remainder()];
      }
      for (const { key, place } of page.unread()) {
        this.warnings.push(
          describeAt(place, `${key} is not known here, so it is kept but not used`),
        );
      }
      return page.unread().length > 0 ? [page.remainder()] : [];
    });
  }
}

function readRole(page: PageReader): HostRole {
  const hostType = page.optional('hostType');
  if (!hostType) {
    throw new InputError(`no host type in egg: expected hostType on [${page.name}]`, page.place);
  }
  return HOST_ROLES[hostType.integer({ min: 0, max: HOST_ROLES.length - 1 })] as HostRole;
}

function namesOf(items: readonly { name: string }[]): string[] {
  return items.map(({ name }) => name);
}

function withoutUndefined<const T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}
