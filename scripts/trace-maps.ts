// Writes each map's radar lines from its solids.
// Name the maps, or none for all: npx tsx scripts/trace-maps.ts [NAME...]
import { Content, readMap } from '@podbay/formats';
import { LINE_KINDS, traceMap } from '@podbay/sim';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const MAPS = new URL('../content/maps/', import.meta.url);
const files = readdirSync(MAPS, { recursive: true, encoding: 'utf8' })
  // A map's old lines are left out, so that faulty ones can be replaced.
  .filter((path) => /\.(?!gim$)\w{3}$/.test(path))
  .map((path) => [basename(path), readFileSync(new URL(path, MAPS), 'utf8')] as const);
const content = new Content(Object.fromEntries(files));
const named = process.argv.slice(2);

for (const name of named.length > 0 ? named : content.list('.map')) {
  const traced = traceMap(readMap(content, name));
  const pages = LINE_KINDS.filter((kind) => traced[kind].length > 0).map((kind) =>
    [`[lines ${kind}]`, ...traced[kind].map((line) => `line=${line.flat().join(' ')}`)].join('\n'),
  );
  const heading = `// Traced from ${name}.sld by scripts/trace-maps.ts.\n\n[linemap]\ncolors=radar.gat`;
  writeFileSync(new URL(`${name}/${name}.gim`, MAPS), `${[heading, ...pages].join('\n\n')}\n`);
  console.log(`Traced ${name}`);
}
