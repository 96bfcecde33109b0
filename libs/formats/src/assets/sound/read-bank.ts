// SoundFont 1 and 2, told apart by what they say of themselves. Each preset becomes a list of zones.
import { InputError } from '../../input-error';
import { BankTables, type LinkedZone } from './bank-tables';
import {
  nameOf,
  playingOf,
  rangesOf,
  within,
  type Dialect,
  type Generators,
  type SampleHeader,
} from './generators';
import { chunksOf, readRiff, viewOf } from './riff';
import {
  loopWithin,
  type BankZone,
  type BankPreset,
  type RecordedSample,
  type SoundBank,
} from './sound';
import { SOUNDFONT_1 } from './soundfont-1';
import { SOUNDFONT_2 } from './soundfont-2';

/** Each is listed on the bank's card, which goes with every egg that uses it. */
export const MAX_PRESETS = 2000;
/** Counted once for each preset's zone that plays them. */
export const MAX_BANK_ZONES = 100_000;
const COARSE_FRAMES = 32_768;

interface InstrumentZone {
  generators: Generators;
  header: SampleHeader;
  /** Null for one in ROM. */
  sample: RecordedSample | null;
}

/** @throws InputError */
export function readBank(bytes: Uint8Array, file: string): SoundBank {
  const refuse = (reason: string): InputError => new InputError(reason, { file });
  const riff = readRiff(bytes);
  if (riff?.form !== 'sfbk') throw refuse('this is not a SoundFont; save it as SoundFont 2');
  const listOf = (kind: string): Map<string, Uint8Array> =>
    chunksOf(riff.chunks.get(kind) ?? new Uint8Array());
  const [stamp, sound] = [listOf('INFO').get('ifil'), listOf('sdta')];
  const tables = new BankTables(listOf('pdta'), file);
  if (!stamp || stamp.length < 2) throw tables.damaged('it does not give its version');
  const version = viewOf(stamp).getUint16(0, true);
  const dialect = [SOUNDFONT_1, SOUNDFONT_2].find((known) => known.version === version);
  if (!dialect) throw refuse(`SoundFont ${version} is not read; save it as SoundFont 2`);

  const presets = tables.owners('preset');
  const headers = dialect.readHeaders(
    tables.records('shdr', dialect.headerBytes),
    sound.get('snam'),
  );
  const data = new SampleData(sound.get('smpl'));
  const instruments = tables.owners('instrument').map(({ record, zones }) =>
    zones.map(({ generators, link }): InstrumentZone => {
      const header = headers[link];
      if (!header) throw tables.damaged(`"${nameOf(record)}" plays a sample that it lacks`);
      return { generators, header, sample: data.recordingOf(header, generators) };
    }),
  );

  let zoneCount = 0;
  for (const { record, zones } of presets) {
    for (const { link } of zones) {
      const instrument = instruments[link];
      if (!instrument)
        throw tables.damaged(`"${nameOf(record)}" plays an instrument that it lacks`);
      zoneCount += instrument.length;
    }
  }
  if (presets.length > MAX_PRESETS || zoneCount > MAX_BANK_ZONES) {
    throw refuse(
      `this is too large: the limit is ${MAX_PRESETS} presets and ${MAX_BANK_ZONES} zones`,
    );
  }
  return {
    version: dialect.version,
    presets: presets.map(({ record, zones }) => ({
      bank: viewOf(record).getUint16(22, true),
      number: viewOf(record).getUint16(20, true),
      name: nameOf(record),
      ...flatten(zones, instruments, dialect),
    })),
    sampleCount: headers.length,
  };
}

function flatten(
  presetZones: readonly LinkedZone[],
  instruments: readonly InstrumentZone[][],
  dialect: Dialect,
): Pick<BankPreset, 'zones' | 'usesRom'> {
  const zones: BankZone[] = [];
  let usesRom = false;
  for (const { generators: preset, link } of presetZones) {
    for (const { generators: instrument, header, sample } of instruments[link] ?? []) {
      const layering = { preset, instrument, header };
      const ranges = rangesOf(layering);
      if (!ranges) continue;
      if (!sample) usesRom = true;
      else if (sample.seconds > 0) {
        zones.push({ sample, ...ranges, ...playingOf(layering, dialect.voice(layering), sample) });
      }
    }
  }
  return { zones, usesRom };
}

/** Zones that play the same stretch of it share their channels, and so whatever is made of those. */
class SampleData {
  private readonly frames: Int16Array;
  private readonly stretches = new Map<string, RecordedSample['channels']>();

  constructor(bytes: Uint8Array = new Uint8Array()) {
    // A copy, since the chunk may lie at an odd place.
    this.frames = new Int16Array(new Uint8Array(bytes).buffer, 0, Math.floor(bytes.length / 2));
  }

  recordingOf(header: SampleHeader, offsets: Generators): RecordedSample | null {
    const { name, rate } = header;
    const { length } = this.frames;
    if (header.isInRom || header.end > length) return null;
    const moved = (place: number, fine = 0, coarse = 0): number =>
      within(place + fine + coarse * COARSE_FRAMES, 0, length);
    const start = moved(header.start, offsets.start, offsets.coarseStart);
    const end = Math.max(start, moved(header.end, offsets.end, offsets.coarseEnd));
    const loop = loopWithin(end - start, [
      moved(header.loopStart, offsets.loopStart, offsets.coarseLoopStart) - start,
      moved(header.loopEnd, offsets.loopEnd, offsets.coarseLoopEnd) - start,
    ]);
    const key = `${start} ${end}`;
    const channels = this.stretches.get(key) ?? [this.frames.subarray(start, end)];
    this.stretches.set(key, channels);
    return { name, rate, seconds: (end - start) / rate, channels, loop };
  }
}
