// Sorts a pack's files into text and assets, by the names that content knows them by.
import {
  contentNameOf,
  decodeText,
  foreignFormatOf,
  formatLimit,
  MAX_FILE_NAME_CHARACTERS,
  MAX_PACK_TEXT_BYTES,
  packFileKindOf,
  problemAt,
  problemOf,
  type Findings,
} from '@podbay/formats';
import type { PackEntries } from './entries';

export interface SortedFiles {
  /** Where each content file is in the pack, whether or not it can be read. */
  paths: Map<string, string>;
  /** Of each that can. */
  bytes: Map<string, Uint8Array>;
  texts: Map<string, string>;
}

export function sortFiles({ source, files }: PackEntries, findings: Findings): SortedFiles {
  const sorted: SortedFiles = { paths: new Map(), bytes: new Map(), texts: new Map() };
  let textBytes = 0;
  for (const { path, bytes } of files) {
    const refuse = (reason: string): void => {
      findings.problems.push(problemAt({ file: path }, reason));
    };
    const file = contentNameOf(path);
    const kind = packFileKindOf(file);
    const foreign = bytes && foreignFormatOf(bytes, file);
    if (foreign) refuse(foreign);
    if (kind === 'unknown' || kind === 'paper') {
      const reason = 'Podbay reads no such kind of file, so it is left out';
      if (bytes && !foreign) findings.warnings.push(problemAt({ file: path }, reason));
      continue;
    }
    const twin = sorted.paths.get(file);
    if (twin !== undefined) {
      refuse(`this has the same name as ${twin}, since case and folders make no difference`);
      continue;
    }
    sorted.paths.set(file, path);
    if ([...file].length > MAX_FILE_NAME_CHARACTERS) {
      refuse(`expected a name of at most ${MAX_FILE_NAME_CHARACTERS} characters`);
    }
    // No line could name it, since a value loses the spaces at its ends.
    if (/^\s|\s\.[^.]+$/.test(file)) refuse('take the space off the start or the end of this name');
    if (!bytes || foreign) continue;
    if (kind !== 'asset') {
      textBytes += bytes.length;
      const text = textBytes > MAX_PACK_TEXT_BYTES ? undefined : readText(bytes, path, findings);
      if (text === undefined) continue;
      sorted.texts.set(file, text);
    }
    sorted.bytes.set(file, bytes);
  }
  if (textBytes > MAX_PACK_TEXT_BYTES) {
    const reason = `a pack's text files come to at most ${formatLimit(MAX_PACK_TEXT_BYTES)}`;
    findings.problems.push(problemAt({ file: source }, reason));
  }
  return sorted;
}

/** Text with a few letters in another encoding is refused, and still checked for the rest. */
function readText(bytes: Uint8Array, path: string, { problems }: Findings): string | undefined {
  try {
    return decodeText(bytes, path);
  } catch (error) {
    const text = bytes.includes(0) ? undefined : new TextDecoder().decode(bytes);
    const line = text?.slice(0, text.indexOf('\ufffd')).split(/\r\n|\r|\n/).length ?? null;
    problems.push({ ...problemOf(error, path), line });
    return text;
  }
}
