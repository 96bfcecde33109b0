// Writes each map's radar lines from its solids.
// Name the maps, or none for all: npx tsx scripts/trace-maps.ts [NAME...]
import { Content, readMap } from '@podbay/formats';
import { LINE_KINDS, traceMap } from '@podbay/sim';
import { writeFileSync } from 'node:fs';
import { readShippedContent, shippedPath } from '../apps/console/src/shipped';

const content = new Content(readShippedContent());
const named = process.argv.slice(2);

for (const name of named.length > 0 ? named : content.list('.map')) {
  const traced = traceMap(readMap(content, name));
  const pages = LINE_KINDS.filter((kind) => traced[kind].length > 0).map((kind) =>
    [`[lines ${kind}]`, ...traced[kind].map((line) => `line=${line.flat().join(' ')}`)].join('\n'),
  );
  const heading = `// Traced from ${name}.sld by scripts/trace-maps.ts.\n\n[linemap]\ncolors=radar.gat`;
  writeFileSync(
    shippedPath('content/maps', name, `${name}.gim`),
    `${[heading, ...pages].join('\n\n')}\n`,
  );
  console.log(`Traced ${name}`);
}
