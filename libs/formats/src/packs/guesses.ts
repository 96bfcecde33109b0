// What might have been meant on a faulty line, likeliest first.
import type { InputError } from '../input-error';
import type { ParsedPage } from '../notation/notation';
import { WrongValue } from '../notation/reader';
import type { Draft, Spot } from './draft';

/** A file with no pages, which every draft has. */
export const EMPTY_FILE = '(empty)';

const MAX_CHOICES = 20;
const MAX_PRECEDENTS = 8;
const MAX_FROM_A_FILE = 3;
const LAST_RESORTS = ['1', '9999', '1 1 1', '#808080'];
/** Other files use the names in these, so no other file can stand in for one. */
const SOURCE_OF_NAMES = /\.(skl|shp|gat)$/i;

export function missingFileOf({ reason }: InputError): string | undefined {
  return /has no file named (.+)$/.exec(reason)?.[1];
}

export function missingKeyOf({ reason }: InputError): string | undefined {
  return /expected a value for (\S+)$/.exec(reason)?.[1];
}

export function missingPageOf({ reason }: InputError): string | undefined {
  return /^expected a \[(.+)\] page$/.exec(reason)?.[1];
}

/** Null stands for taking the line out. None are given where any guess would mislead. */
export function guessesFor(
  fault: InputError,
  draft: Draft,
  spot: Spot,
  key: string,
): (string | null)[] {
  // A shape does without any of its parts.
  if (spot.entry && spot.file.endsWith('.shp')) return [null];
  const written = spot.entry?.value.toLowerCase() ?? '';
  const precedents = precedentsOf(draft, spot, key.toLowerCase()).filter(
    (value) => value !== written,
  );
  if (SOURCE_OF_NAMES.test(spot.entry ? written : (precedents[0] ?? ''))) return [];
  if (key.toLowerCase() === 'framecount') return [String(countFrames(draft, spot.file))];
  if (key.toLowerCase() === 'renown') return [String(renownBelow(draft, spot) + 1)];

  const choices = fault instanceof WrongValue ? closestFirst(fault.wouldDo, written) : [];
  const removal = spot.entry ? [null] : [];
  const namesFile = missingFileOf(fault) === written || draft.pages.has(precedents[0] ?? '');
  const files = namesFile ? [EMPTY_FILE, ...siblingFilesOf(draft, spot.page, written)] : [];
  return [...new Set([...choices, ...removal, ...files, ...precedents, ...LAST_RESORTS])];
}

/** What the key has on other pages of its kind: a few from its own file, and then from others. */
function precedentsOf(draft: Draft, { file, page }: Spot, key: string): string[] {
  const alike = [...draft.pages.keys()].filter((other) => other.endsWith(extensionOf(file)));
  const kind = kindOf(page);
  const values = [file, ...alike].flatMap((each) => {
    const found = (draft.pages.get(each) ?? [])
      .filter((other) => kindOf(other) === kind)
      .flatMap(({ entries }) => entries.filter((entry) => entry.key.toLowerCase() === key));
    return [...new Set(found.map(({ value }) => value.toLowerCase()))].slice(0, MAX_FROM_A_FILE);
  });
  return [...new Set(values)].slice(0, MAX_PRECEDENTS);
}

/** `zone` of `[zone torso]`, and `camera` of `[camera3]`. */
function kindOf({ name }: ParsedPage): string {
  return name.toLowerCase().replace(/[\s\d].*/, '');
}

/** One of a mech's clips will do for another. The last are the slowest, which suit the most. */
function siblingFilesOf(draft: Draft, { entries }: ParsedPage, missing: string): string[] {
  return entries
    .map(({ value }) => value.toLowerCase())
    .filter((file) => draft.pages.has(file) && extensionOf(file) === extensionOf(missing))
    .reverse();
}

function closestFirst(choices: readonly string[], written: string): string[] {
  const pairs = written.match(/[a-z]{2}/g) ?? [];
  const likeness = (choice: string): number =>
    pairs.filter((pair) => choice.toLowerCase().includes(pair)).length;
  return choices.toSorted((a, b) => likeness(b) - likeness(a)).slice(0, MAX_CHOICES);
}

function countFrames(draft: Draft, file: string): number {
  return draft.pages.get(file)?.filter(({ name }) => /^frame\d+$/i.test(name)).length ?? 0;
}

/** Each rank takes more than the one before it. */
function renownBelow(draft: Draft, { file, page }: Spot): number {
  const above = draft.pages.get(file)?.filter(({ line }) => line < page.line) ?? [];
  const entries = above.flatMap((each) => each.entries);
  return Number(entries.findLast(({ key }) => key.toLowerCase() === 'renown')?.value ?? -1);
}

function extensionOf(file: string): string {
  return file.slice(file.lastIndexOf('.'));
}
