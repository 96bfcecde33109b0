// `.map`: a place to fight, with its solids and drop zones.
import type { CatalogItem } from '../egg/egg';
import { MAX_COORDINATE_METRES } from '../wire/packets';
import { readHeading } from './catalog';
import type { Content } from './content';
import { readMapArt, type MapArt, type SolidArt } from './map-art';
import { readSolids, type Solid } from './solids';

export interface DropZone {
  name: string;
  x: number;
  z: number;
  /** In radians about +Y. At 0 a mech faces -Z. */
  heading: number;
}

export interface GameMap extends CatalogItem {
  /** Mechs stay within this many metres of the centre, along X and along Z. */
  extent: number;
  solids: readonly Solid[];
  dropZones: readonly DropZone[];
  art: MapArt & { solids: readonly (Solid & SolidArt)[] };
}

export function readMap(content: Content, name: string): GameMap {
  const file = content.open(`${name}.map`);
  const page = file.get('map');
  const extent = page.get('extent').number({ min: 50, max: MAX_COORDINATE_METRES / 4 });

  const dropZones = file.ofKind('dropzone').map((zone): DropZone => {
    const inside = { min: -extent, max: extent };
    return {
      name: zone.label,
      x: zone.get('x').number(inside),
      z: zone.get('z').number(inside),
      heading: zone.get('heading').degrees({ min: -180, max: 180 }),
    };
  });
  if (dropZones.length === 0) throw page.fault('expected at least one [dropzone] page');

  const { art, readSolidArt } = readMapArt(content, page);
  const solids = readSolids(content.open(page.get('solids')), readSolidArt);
  return { ...readHeading(name, page), extent, solids, dropZones, art: { ...art, solids } };
}
