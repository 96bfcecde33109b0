// Writes each map's radar lines from its solids.
// Name the maps, or none for all: npx tsx scripts/trace-maps.ts [NAME...]
import { writeTracing } from '@podbay/sim';
import { deriveMapFiles } from './map-files';

deriveMapFiles(
  '.gim',
  (map) => `// Traced from ${map.name}.sld by scripts/trace-maps.ts.\n\n${writeTracing(map)}`,
);
