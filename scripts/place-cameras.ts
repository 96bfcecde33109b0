// Writes each map's trackside cameras from its solids, props, drop zones and objectives.
// Name the maps, or none for all: npx tsx scripts/place-cameras.ts [NAME...]
import { writeCam } from '@podbay/formats';
import { placeCameras } from '@podbay/sim';
import { deriveMapFiles } from './map-files';

deriveMapFiles('.cam', (map) => {
  const pages = writeCam({ cameras: placeCameras(map), extras: [] });
  return `// Placed on ${map.name} by scripts/place-cameras.ts.\n\n${pages}`;
});
