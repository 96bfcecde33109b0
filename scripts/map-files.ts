// The maps' folder, for the scripts that derive one of a map's files from the others.
import { Content, readMap, type GameMap } from '@podbay/formats';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, extname } from 'node:path';

const MAPS = new URL('../content/maps/', import.meta.url);

/** Writes the file for each map that the command line names, or for all when it names none. */
export function deriveMapFiles(extension: string, textOf: (map: GameMap) => string): void {
  const files = readdirSync(MAPS, { recursive: true, encoding: 'utf8' })
    // The old files are left out, so that faulty ones can be replaced.
    .filter((path) => !['', extension].includes(extname(path)))
    .map((path) => [basename(path), readFileSync(new URL(path, MAPS), 'utf8')] as const);
  const content = new Content(Object.fromEntries(files));
  const named = process.argv.slice(2);

  for (const name of named.length > 0 ? named : content.list('.map')) {
    writeFileSync(new URL(`${name}/${name}${extension}`, MAPS), textOf(readMap(content, name)));
    console.log(`Wrote ${name}${extension}`);
  }
}
