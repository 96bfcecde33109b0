// The files of a pack, gathered from a folder or a zip under the same rules.
import {
  contentNameOf,
  formatLimit,
  isLitter,
  MAX_PACK_BYTES,
  MAX_PACK_FILES,
  packFileKindOf,
  problemAt,
  problemOf,
  sizeLimitOf,
  type Problem,
} from '@podbay/formats';

export interface PackEntry {
  /** Within the pack, as it is spelled there, with `/` between folders. */
  path: string;
  /** Null when it could not be read, which is among the problems. */
  bytes: Uint8Array | null;
}

export interface PackEntries {
  /** The name of the folder or the zip. */
  source: string;
  files: PackEntry[];
  problems: Problem[];
  /** False when the pack could not be read to its end, so that no file can be called missing. */
  isWhole: boolean;
}

/** Something that a folder or a zip lists. Nothing of it is read until it has been admitted. */
export interface Listed {
  path: string;
  type: 'file' | 'folder' | 'link' | 'other';
  size: number;
  /** Gives no more than `size` bytes. */
  read(): Uint8Array;
}

/** It never throws: whatever `listing` does is a problem of the pack's. */
export function gather(source: string, listing: Iterable<Listed>): PackEntries {
  const entries: PackEntries = { source, files: [], problems: [], isWhole: true };
  const stop = (problem: Problem): PackEntries => ({
    ...entries,
    problems: [...entries.problems, problem],
    isWhole: false,
  });
  let [count, total] = [0, 0];
  try {
    for (const listed of listing) {
      const { path, type, size } = listed;
      if (!leadsOut(path) && path.split('/').some(isLitter)) continue;
      if (++count > MAX_PACK_FILES) {
        return stop(problemAt({ file: source }, `a pack holds at most ${MAX_PACK_FILES} files`));
      }
      const fault = faultOf(listed);
      if (fault) entries.problems.push(problemAt({ file: path }, fault));
      if (type === 'folder' || (!fault && packFileKindOf(contentNameOf(path)) === 'paper'))
        continue;
      total += fault ? 0 : size;
      if (total > MAX_PACK_BYTES) {
        const reason = `this is too large: a pack holds at most ${formatLimit(MAX_PACK_BYTES)}`;
        return stop(problemAt({ file: source }, reason));
      }
      entries.files.push({ path, bytes: fault ? null : readOrTell(listed, entries.problems) });
    }
  } catch (error) {
    return stop(problemOf(error, source));
  }
  return entries;
}

function leadsOut(path: string): boolean {
  return /^(\/|[a-z]:)/i.test(path) || path.split('/').includes('..');
}

function faultOf({ path, type, size }: Listed): string | undefined {
  if (leadsOut(path)) return 'this path leads outside the pack';
  if (type === 'link') return 'this is a link, which could lead outside the pack; copy the file in';
  if (type === 'other') return 'this is neither a file nor a folder';
  if (/\p{Cc}/u.test(path)) return 'a name cannot hold control characters';
  const limit = sizeLimitOf(packFileKindOf(contentNameOf(path)));
  return size > limit ? `this is too large: the limit is ${formatLimit(limit)}` : undefined;
}

function readOrTell(listed: Listed, problems: Problem[]): Uint8Array | null {
  try {
    return listed.read();
  } catch (error) {
    problems.push({ ...problemOf(error, listed.path), file: listed.path });
    return null;
  }
}
