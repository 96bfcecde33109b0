// The content that a command works with: what ships, the venue's packs, and any that it is given.
import { describeProblem, InputError, type ContentFiles, type Problem } from '@podbay/formats';
import { resolve } from 'node:path';
import { checkPack, readPackAt } from '../packs';
import { contentIn } from '../server/content/read-data-folder';
import { readShippedContent } from '../shipped';

export interface ContentOptions {
  /** Without a data folder, no installed pack is used. */
  data?: string;
  /** Folders and zips, each over those before it. */
  pack?: string[];
}

/** @throws InputError for a faulty pack. */
export async function contentFor({
  data,
  pack: paths = [],
}: ContentOptions): Promise<ContentFiles> {
  let files = data === undefined ? readShippedContent() : await contentIn(resolve(data));
  for (const path of paths) {
    const { pack, problems } = await checkPack(readPackAt(path), files);
    if (!pack) throw refusalOf(path, problems);
    files = { ...files, ...pack.files };
  }
  return files;
}

export function refusalOf(path: string, problems: readonly Problem[]): InputError {
  return new InputError(
    [`${verdictOn(path, problems)}:`, ...problems.map(describeProblem)].join('\n'),
  );
}

export function verdictOn(path: string, { length }: readonly Problem[]): string {
  return `${path} is refused, with ${length} ${length === 1 ? 'problem' : 'problems'}`;
}
