// A SoundFont's tables, in which presets and instruments list zones, and zones list generators.
import { InputError } from '../../input-error';
import { GENERATOR, type GeneratorName, type Generators } from './generators';
import { viewOf } from './riff';

/** The two levels are laid out alike. `link` is the generator that ends a zone. */
const LEVELS = {
  preset: { ids: ['phdr', 'pbag', 'pgen'], bytes: 38, firstZoneAt: 24, link: 'instrument' },
  instrument: { ids: ['inst', 'ibag', 'igen'], bytes: 22, firstZoneAt: 20, link: 'sample' },
} as const;
const ENTRY_BYTES = 4;
/** Tables refer to each other by 16 bits. */
const MAX_RECORDS = 2 ** 16;

const NAMES = new Map<number, GeneratorName>(
  (Object.keys(GENERATOR) as GeneratorName[]).map((name) => [GENERATOR[name], name]),
);

/** A zone, with what its owner's global zone gives it, and the instrument or sample that it plays. */
export interface LinkedZone {
  generators: Generators;
  link: number;
}

export class BankTables {
  constructor(
    private readonly chunks: ReadonlyMap<string, Uint8Array>,
    private readonly file: string,
  ) {}

  damaged(cause: string): InputError {
    return new InputError(`this SoundFont is damaged: ${cause}`, { file: this.file });
  }

  records(id: string, bytes: number): Uint8Array[] {
    const table = this.table(id, bytes);
    return Array.from({ length: table.length / bytes }, (_, at) =>
      table.subarray(at * bytes, (at + 1) * bytes),
    );
  }

  /** Every preset or instrument. The table's last record only marks where the others end. */
  owners(level: keyof typeof LEVELS): { record: Uint8Array; zones: LinkedZone[] }[] {
    const { ids, bytes, firstZoneAt, link } = LEVELS[level];
    const records = this.records(ids[0], bytes);
    const bags = viewOf(this.table(ids[1], ENTRY_BYTES));
    const entries = viewOf(this.table(ids[2], ENTRY_BYTES));
    const firstEntries = Array.from({ length: bags.byteLength / ENTRY_BYTES }, (_, at) =>
      bags.getUint16(at * ENTRY_BYTES, true),
    );
    const firstZones = records.map((record) => viewOf(record).getUint16(firstZoneAt, true));
    const entryCount = entries.byteLength / ENTRY_BYTES;
    this.checkOrder(firstZones, firstEntries.length, ids[0]);
    this.checkOrder(firstEntries, entryCount, ids[1]);

    const zones = firstEntries.map((first, at) =>
      readGenerators(entries, first, firstEntries[at + 1] ?? entryCount, link),
    );
    return records.slice(0, -1).map((record, at) => ({
      record,
      zones: linked(zones.slice(firstZones[at], firstZones[at + 1]), link),
    }));
  }

  private table(id: string, bytes: number): Uint8Array {
    const table = this.chunks.get(id);
    if (!table) throw this.damaged(`it has no ${id} chunk`);
    if (table.length % bytes !== 0) throw this.damaged(`its ${id} chunk ends within a record`);
    if (table.length > MAX_RECORDS * bytes) throw this.damaged(`its ${id} chunk is too long`);
    return table;
  }

  private checkOrder(places: readonly number[], count: number, id: string): void {
    if (places.some((place, at) => place > (places[at + 1] ?? count))) {
      throw this.damaged(`its ${id} chunk points backwards, or past the end of a table`);
    }
  }
}

/** Whatever follows the link does not count. */
function readGenerators(view: DataView, from: number, to: number, link: GeneratorName): Generators {
  const generators: Generators = {};
  for (let at = from; at < to && generators[link] === undefined; at++) {
    const name = NAMES.get(view.getUint16(at * ENTRY_BYTES, true));
    if (name) generators[name] = view.getInt16(at * ENTRY_BYTES + 2, true);
  }
  return generators;
}

/** A first zone with no link is global. Any other without one is left out. */
function linked(zones: readonly Generators[], name: GeneratorName): LinkedZone[] {
  const global = zones[0]?.[name] === undefined ? zones[0] : undefined;
  return zones.flatMap((zone) => {
    const link = zone[name];
    return link === undefined ? [] : { generators: { ...global, ...zone }, link: link & 0xffff };
  });
}
