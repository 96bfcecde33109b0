// Checks a pack against the content that it is to lie over, and gives it whole or not at all.
import {
  assetKindOf,
  contentNameOf,
  describeProblem,
  FaultFinder,
  MANIFEST_FILE,
  manifestFor,
  problemAt,
  readManifest,
  type ContentFiles,
  type Findings,
  type Manifest,
  type Problem,
} from '@podbay/formats';
import { surveyContent } from '@podbay/sim';
import { sha256Of } from '../sha256';
import type { PackEntries } from './entries';
import { findSwappedParts, makeCards } from './make-cards';
import { sortFiles, type SortedFiles } from './sort-files';

export interface Pack extends Manifest {
  /** Of its files' names and bytes, whatever their folders and case. */
  hash: string;
  /** Of those files together. */
  bytes: number;
  /** Its own, with a card for each asset. */
  files: ContentFiles;
  /** By their SHA-256. */
  assets: Map<string, Uint8Array>;
  /** The files beneath that it overrides. */
  replaces: string[];
}

export interface PackCheck extends Findings {
  /** Null if there is any problem. */
  pack: Pack | null;
}

/** It never throws for bad input. Problems are by their paths in the pack, in order. */
export async function checkPack(entries: PackEntries, beneath: ContentFiles): Promise<PackCheck> {
  const { source, isWhole } = entries;
  const ofPaths: Findings = { problems: [...entries.problems], warnings: [] };
  if (!isWhole) return { pack: null, ...ofPaths };
  const sorted = sortFiles(entries, ofPaths);
  const names = [...sorted.paths.keys()].filter((file) => file !== MANIFEST_FILE).sort();
  if (names.length === 0 && ofPaths.problems.length === 0) {
    const reason = 'there is no content here: expected files such as a .map, a .mod or a .scn';
    ofPaths.problems.push(problemAt({ file: source }, reason));
  }

  const faults: Problem[] = [];
  const manifest = checkManifest(sorted, source, faults);
  const read = new Map([...sorted.texts, ...(await makeCards(sorted.bytes, faults))]);
  const files = Object.fromEntries([...read].filter(([file]) => file !== MANIFEST_FILE));
  const unreadable = names.filter((file) => !read.has(file));
  const survey = surveyContent({ ...beneath, ...files }, names, unreadable);
  faults.push(...findSwappedParts(files, beneath), ...survey.problems);

  const problems = inOrder([...ofPaths.problems, ...byPath(faults, sorted)]);
  const warnings = inOrder([...ofPaths.warnings, ...byPath(survey.warnings, sorted)]);
  if (problems.length > 0) return { pack: null, problems, warnings };
  const replaces = names.filter((file) => Object.hasOwn(beneath, file));
  return { pack: { ...manifest, ...measure(sorted), files, replaces }, problems, warnings };
}

/** The name that `checkPack` would give it, which says where it goes among the other packs. */
export function packNameOf(entries: PackEntries): string {
  const files = entries.files.filter(({ path }) => contentNameOf(path) === MANIFEST_FILE);
  const sorted = sortFiles({ ...entries, files }, { problems: [], warnings: [] });
  return checkManifest(sorted, entries.source, []).name;
}

function checkManifest({ texts }: SortedFiles, source: string, faults: Problem[]): Manifest {
  const text = texts.get(MANIFEST_FILE);
  if (text === undefined) return manifestFor(source);
  const finder = new FaultFinder({ [MANIFEST_FILE]: text });
  const { value, problems, strays } = finder.read(MANIFEST_FILE, (content) =>
    readManifest(content, source),
  );
  faults.push(...finder.garbled, ...problems, ...strays);
  return value ?? manifestFor(source);
}

function measure({ bytes }: SortedFiles): Pick<Pack, 'hash' | 'bytes' | 'assets'> {
  const hashed = [...bytes].map(([file, data]) => ({ file, data, sha256: sha256Of(data) }));
  const assets = hashed.filter(({ file }) => assetKindOf(file));
  const listing = hashed.map(({ file, sha256 }) => `${file}/${sha256}\n`).sort();
  return {
    hash: sha256Of(listing.join('')),
    bytes: hashed.reduce((sum, { data }) => sum + data.length, 0),
    assets: new Map(assets.map(({ sha256, data }) => [sha256, data])),
  };
}

function byPath(problems: readonly Problem[], { paths }: SortedFiles): Problem[] {
  return problems.map((problem) => ({ ...problem, file: paths.get(problem.file) ?? problem.file }));
}

/** A faulty texture is found on its own, and again by each model that has it. */
function inOrder(problems: readonly Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [describeProblem(problem), problem]));
  return [...distinct.values()].sort(
    (a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0),
  );
}
