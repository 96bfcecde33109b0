// `.pch`: the samples and patches of all such files, which share their names.
import { overlapOf } from '../assets/sound/sound';
import type { PageReader, Value } from '../notation/reader';
import type { Content } from './content';
import { MAX_LAYERS, NOTES, type Patch } from './patch';
import { readOptions } from './patch-options';
import { readSampleShaping } from './patch-shaping';
import { readPreset, readSample, type PartDraft } from './patch-sources';

/** Asking for a patch checks it against its assets, and takes those into the mission. */
export type PatchBook = ReadonlyMap<string, () => Patch>;

/** A sample is also a patch of one zone, unless a patch has its name. @throws InputError */
export function readPatchBook(content: Content): PatchBook {
  const { samples, patches } = pagesInForce(content);
  const drafts = new Map([...samples].map(([name, page]) => [name, readSample(page, content)]));
  const book = new Map<string, () => Patch>();
  for (const [name, page] of patches)
    book.set(name, takerOf(page, readParts(page, drafts, content)));
  for (const [name, page] of samples) {
    const draft = drafts.get(name);
    if (draft && !book.has(name)) book.set(name, takerOf(page, [draft]));
  }
  return book;
}

/** Every patch in the content, whether or not anything plays it. @throws InputError */
export function readPatches(content: Content): Patch[] {
  return [...readPatchBook(content).values()].map((take) => take());
}

function takerOf({ label: name, place }: PageReader, drafts: readonly PartDraft[]): () => Patch {
  let patch: Patch | undefined;
  return () =>
    (patch ??= {
      name,
      place,
      parts: drafts.map((draft) => ({ source: draft.takeSource(), shapings: draft.shapings })),
    });
}

type PagesByName = Map<string, PageReader>;

/** A page with `replace=yes` takes the place of its namesake, of its own kind if there is one. */
function pagesInForce(content: Content): Record<'samples' | 'patches', PagesByName> {
  const files = content.list('.pch').map((name) => content.open(`${name}.pch`));
  const pagesOf = (kind: string, replaces: boolean): PagesByName =>
    byName(
      files
        .flatMap((file) => file.ofKind(kind))
        .filter((page) => (page.optional('replace')?.flag() ?? false) === replaces),
      replaces ? 'only one can replace it' : 'give replace=yes to the one that should be heard',
    );
  const [samples, patches] = [pagesOf('sample', false), pagesOf('patch', false)];
  const known = new Set([...samples.keys(), ...patches.keys()]);
  for (const [kind, pages] of [
    ['sample', samples],
    ['patch', patches],
  ] as const) {
    for (const [name, page] of pagesOf(kind, true)) {
      if (!known.has(name)) throw page.fault('has no sample or patch of its name to replace');
      const displaced = pages.has(name) ? pages : patches;
      // What it says no longer matters, so none of its keys is a slip.
      displaced.get(name)?.all();
      displaced.delete(name);
      pages.set(name, page);
    }
  }
  return { samples, patches };
}

function byName(pages: readonly PageReader[], advice: string): PagesByName {
  const named: PagesByName = new Map();
  for (const page of pages) {
    const twin = named.get(page.label)?.place;
    if (twin) throw page.fault(`is in another file too, at ${twin.file}:${twin.line}; ${advice}`);
    named.set(page.label, page);
  }
  return named;
}

function readParts(
  page: PageReader,
  samples: ReadonlyMap<string, PartDraft>,
  content: Content,
): PartDraft[] {
  const parts = [
    ...page.all('zone').map((line) => readZone(line, samples)),
    ...page.all('preset').map((line) => readPreset(line, page.get('bank'), content)),
  ];
  if (parts.length === 0) throw page.fault('expected a value for zone or preset');
  for (let note = NOTES.min; parts.length > MAX_LAYERS && note <= NOTES.max; note++) {
    const layers = parts.filter(({ shapings }) =>
      shapings.every(({ keys }) => !keys || overlapOf(keys, [note, note])),
    );
    if (layers.length > MAX_LAYERS)
      throw page.fault(`has over ${MAX_LAYERS} layers at note ${note}`);
  }
  return parts;
}

function readZone(line: Value, samples: ReadonlyMap<string, PartDraft>): PartDraft {
  return readOptions(line, (first, options) => {
    const sample = samples.get(first.name);
    if (!sample) throw first.expected('the name of a sample');
    return { ...sample, shapings: [...sample.shapings, readSampleShaping(options)] };
  });
}
