// Writes each map's radar lines from its solids.
// Name the maps, or none for all: npx tsx scripts/trace-maps.ts [NAME...]
import { LINE_KINDS, traceMap } from '@podbay/sim';
import { deriveMapFiles } from './map-files';

deriveMapFiles('.gim', (map) => {
  const traced = traceMap(map);
  const pages = LINE_KINDS.filter((kind) => traced[kind].length > 0).map((kind) =>
    [`[lines ${kind}]`, ...traced[kind].map((line) => `line=${line.flat().join(' ')}`)].join('\n'),
  );
  const heading = `// Traced from ${map.name}.sld by scripts/trace-maps.ts.\n\n[linemap]\ncolors=radar.gat`;
  return `${[heading, ...pages].join('\n\n')}\n`;
});
