// `podbay content check` and `podbay content trace`.
import {
  Content,
  contentNameOf,
  describeProblem,
  InputError,
  readMap,
  writeCam,
  type Problem,
} from '@podbay/formats';
import { placeCameras, writeTracing } from '@podbay/sim';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { checkPack, readPackAt, type Pack } from '../packs';
import { writeBytes } from './files';
import { print, printJson, showProgress } from './output';
import { contentFor, refusalOf, verdictOn, type ContentOptions } from './venue-content';

const ADDITIONS = { maps: '.map', mechs: '.mod', scenarios: '.scn' };

export async function checkContent(
  path: string,
  options: ContentOptions & { json?: boolean },
): Promise<void> {
  const beneath = await contentFor(options);
  showProgress('Checking');
  const { pack, problems, warnings } = await checkPack(readPackAt(path), beneath);
  showProgress('');

  if (options.json) {
    printJson({ ok: !!pack, ...(pack && summaryOf(pack)), problems, warnings });
    if (!pack) throw new InputError(verdictOn(path, problems));
  } else {
    if (warnings.length > 0) print(...warnings.map(describeWarning));
    if (!pack) throw refusalOf(path, problems);
    print(...describePack(pack));
  }
}

/** Cameras may have been placed by hand since, so a `.cam` that is there is kept. */
export async function traceContent(folder: string, options: ContentOptions): Promise<void> {
  const [beneath, entries] = [await contentFor(options), readPackAt(folder)];
  if (!statSync(folder).isDirectory()) throw new InputError('expected a folder', { file: folder });
  const { pack, problems } = await checkPack(entries, beneath);
  if (!pack) throw refusalOf(folder, problems);
  const maps = new Content(pack.files).list('.map');
  if (maps.length === 0) throw new InputError('there is no .map here', { file: folder });

  const paths = new Map(entries.files.map(({ path }) => [contentNameOf(path), path]));
  for (const name of maps) {
    const map = readMap(new Content({ ...beneath, ...pack.files }), name);
    const write = (extension: string, text: string): void => {
      const beside = paths.get(`${name}.map`)?.replace(/\.map$/i, extension);
      const file = join(folder, paths.get(name + extension) ?? beside ?? name + extension);
      writeBytes(file, Buffer.from(text));
      print(`Wrote ${file}`);
    };
    write('.gim', `// Traced by podbay content trace.\n\n${writeTracing(map)}`);
    const cameras = paths.has(`${name}.cam`) ? [] : placeCameras(map);
    if (cameras.length > 0) write('.cam', writeCam({ cameras, extras: [] }));
  }
}

function summaryOf({ name, title, description, hash, bytes, files, replaces }: Pack): object {
  return { name, title, description, hash, bytes, files: Object.keys(files).sort(), replaces };
}

function describePack({ name, title, hash, bytes, files, replaces }: Pack): string[] {
  const listed = (heading: string, names: string[]): string[] =>
    names.length > 0 ? [`  ${heading}: ${names.join(', ')}`] : [];
  const content = new Content(files);
  return [
    `${title} (${name})`,
    `  files: ${Object.keys(files).length}, of ${Math.ceil(bytes / 1024)} kB`,
    ...Object.entries(ADDITIONS).flatMap(([kind, ending]) => listed(kind, content.list(ending))),
    ...listed('replaces', replaces),
    `  hash: ${hash}`,
    'The pack can be used.',
  ];
}

function describeWarning(warning: Problem): string {
  return `Warning: ${describeProblem(warning)}`;
}
