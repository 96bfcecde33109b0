// `.snd`: what sounds when. `sounds.snd` serves every vehicle, and one may replace or add pages in
// a file of its own name.
import type { PageReader, Value } from '../notation/reader';
import type { Content } from './content';
import { readPatches, type Patch } from './patch';
import { readSoundBinding, type FactBinder, type SoundBinding } from './sound-binding';
import {
  LASTING_SOURCES,
  SOUND_FACTS,
  WEAPON_FAMILIES,
  type FactKind,
  type WorldSource,
} from './sound-facts';

/** A `[cockpit]` page, which only a mech's own attributes can complete. */
export interface CockpitSound {
  /** With a class, there is one binding for each such subsystem. */
  className: Value | undefined;
  family: (typeof WEAPON_FAMILIES)[number] | undefined;
  bind(binder: FactBinder): SoundBinding;
}

export type SoundSheet = Record<WorldSource, readonly SoundBinding[]> & {
  cockpit: readonly CockpitSound[];
};

const COMMON = 'sounds';
const WORLD_SOURCES = Object.keys(SOUND_FACTS) as WorldSource[];

export function readSoundSheets(content: Content): {
  common: SoundSheet;
  ofVehicle(name: string): SoundSheet;
} {
  const patches = readPatches(content);
  const { pages } = content.open(`${COMMON}.snd`);
  const common = readSheet(pages, patches);
  return {
    common,
    ofVehicle(name) {
      if (!content.list('.snd').includes(name)) return common;
      const own = content.open(`${name}.snd`).pages;
      const stray = own.find((page) => sourceOf(page) === 'mission');
      if (stray) throw stray.fault(`belongs to no one vehicle, so it goes in ${COMMON}.snd`);
      const byName = new Map([...pages, ...own].map((page) => [page.name.toLowerCase(), page]));
      return readSheet([...byName.values()], patches);
    },
  };
}

function sourceOf({ name }: PageReader): string {
  return name.toLowerCase().replace(/\s.*/, '');
}

function readSheet(pages: readonly PageReader[], patches: readonly Patch[]): SoundSheet {
  const sources = ['cockpit', ...WORLD_SOURCES];
  const stray = pages.find((page) => !sources.includes(sourceOf(page)));
  if (stray) throw stray.fault(`expected a name that starts with one of: ${sources.join(', ')}`);
  const pagesOf = (source: string): PageReader[] => pages.filter((p) => sourceOf(p) === source);

  const bindings = WORLD_SOURCES.map((source) => {
    const isLasting = LASTING_SOURCES.some((lasting) => lasting === source);
    const bind = binderOf(SOUND_FACTS[source]);
    return [source, pagesOf(source).map((p) => readSoundBinding(p, { patches, isLasting }, bind))];
  });
  return {
    ...(Object.fromEntries(bindings) as Record<WorldSource, SoundBinding[]>),
    cockpit: pagesOf('cockpit').map((page) => readCockpitSound(page, patches)),
  };
}

function readCockpitSound(page: PageReader, patches: readonly Patch[]): CockpitSound {
  const bind: CockpitSound['bind'] = (binder) =>
    readSoundBinding(page, { patches, isLasting: true }, binder);
  // A slip is refused even when no mech in the mission carries this class.
  bind(({ text }) => text);
  const className = page.optional('class');
  return { className, family: className && page.optional('family')?.choice(WEAPON_FAMILIES), bind };
}

function binderOf(facts: Readonly<Record<string, FactKind>>): FactBinder {
  return (fact, types, words = []) => {
    const name = fact.choice(Object.keys(facts));
    const kind = facts[name] ?? 'string';
    if (!types.includes(typeof kind === 'string' ? kind : 'string')) {
      throw fact.expected(`an attribute that is a ${types.join(' or a ')}`);
    }
    for (const word of words) {
      if (kind === 'boolean') word.flag();
      else if (typeof kind !== 'string') word.choice(kind);
    }
    return name;
  };
}
