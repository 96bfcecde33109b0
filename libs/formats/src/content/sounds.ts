// `.snd`: what sounds when. Any other such file adds pages to `sounds.snd` or replaces them: for one
// vehicle if it has that vehicle's name, and otherwise for all.
import type { PageReader, Value } from '../notation/reader';
import type { Content } from './content';
import { readPatchBook, type PatchBook } from './patch-book';
import {
  readSoundBinding,
  type BindingDraft,
  type FactBinder,
  type FactTest,
  type SoundBinding,
} from './sound-binding';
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

/** The mission's facts that never change. A page that they rule out takes none of its assets. */
export type SoundSetting = Readonly<Record<string, string>>;

const COMMON = 'sounds';
const WORLD_SOURCES = Object.keys(SOUND_FACTS) as WorldSource[];

export function readSoundSheets(
  content: Content,
  setting: SoundSetting = {},
): { common: SoundSheet; ofVehicle(name: string): SoundSheet } {
  const patches = readPatchBook(content);
  const pages = commonPages(content);
  const common = readSheet(pages, patches, setting);
  return {
    common,
    ofVehicle(name) {
      if (!content.list('.snd').includes(name)) return common;
      const own = content.open(`${name}.snd`).pages;
      const stray = own.find((page) => sourceOf(page) === 'mission');
      if (stray)
        throw stray.fault('belongs to no one vehicle, so it goes in a file of another name');
      return readSheet(latestOf([...pages, ...own]), patches, setting);
    },
  };
}

/** New pages come first, or one could never be heard in a group whose last page always holds. */
function commonPages(content: Content): PageReader[] {
  const base = content.open(`${COMMON}.snd`).pages;
  const apart = new Set([COMMON, ...content.list('.mod')]);
  const added = content
    .list('.snd')
    .filter((name) => !apart.has(name))
    .flatMap((name) => content.open(`${name}.snd`).pages);
  const names = new Set(base.map(keyOf));
  const pages = latestOf([...added.filter((page) => !names.has(keyOf(page))), ...base, ...added]);
  // What a replaced page says no longer matters, so none of its keys is a slip.
  const kept = new Set(pages);
  for (const page of [...base, ...added]) if (!kept.has(page)) page.all();
  return pages;
}

/** The last page of each name, where the first stood. */
function latestOf(pages: readonly PageReader[]): PageReader[] {
  return [...new Map(pages.map((page) => [keyOf(page), page])).values()];
}

function keyOf({ name }: PageReader): string {
  return name.toLowerCase();
}

function sourceOf(page: PageReader): string {
  return keyOf(page).replace(/\s.*/, '');
}

function readSheet(
  pages: readonly PageReader[],
  patches: PatchBook,
  setting: SoundSetting,
): SoundSheet {
  const sources = ['cockpit', ...WORLD_SOURCES];
  const stray = pages.find((page) => !sources.includes(sourceOf(page)));
  if (stray) throw stray.fault(`expected a name that starts with one of: ${sources.join(', ')}`);
  const pagesOf = (source: string): PageReader[] => pages.filter((p) => sourceOf(p) === source);

  const bindings = WORLD_SOURCES.map((source) => {
    const isLasting = LASTING_SOURCES.some((lasting) => lasting === source);
    const bind = binderOf(SOUND_FACTS[source]);
    const possible = pagesOf(source)
      .map((page) => readSoundBinding(page, { patches, isLasting }, bind))
      .filter(({ tests }) => tests.every((test) => canHold(test, setting)));
    return [source, possible.map((draft) => draft.complete())];
  });
  return {
    ...(Object.fromEntries(bindings) as Record<WorldSource, SoundBinding[]>),
    cockpit: pagesOf('cockpit').map((page) => readCockpitSound(page, patches)),
  };
}

function canHold(test: FactTest, setting: SoundSetting): boolean {
  const word = setting[test.fact];
  return !word || 'limit' in test || test.words.includes(word) === (test.verb === 'is');
}

function readCockpitSound(page: PageReader, patches: PatchBook): CockpitSound {
  const read = (binder: FactBinder): BindingDraft =>
    readSoundBinding(page, { patches, isLasting: true }, binder);
  // A slip is refused even when no mech in the mission carries this class.
  read(({ text }) => text);
  const className = page.optional('class');
  return {
    className,
    family: className && page.optional('family')?.choice(WEAPON_FAMILIES),
    bind: (binder) => read(binder).complete(),
  };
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
