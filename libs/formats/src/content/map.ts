// `.map`: a place to fight, with its solids, props and drop zones, and the sites of objectives.
import type { CatalogItem } from '../egg/egg';
import type { PageReader } from '../notation/reader';
import { MAX_COORDINATE_METRES } from '../wire/packets';
import { readHeading } from './catalog';
import type { Content } from './content';
import { readLineMap, type LineLayer } from './line-map';
import { readMapArt, type MapArt, type SolidArt } from './map-art';
import { fixturesOf, readProps, type Prop } from './props';
import { readSolid, readSolids, type Solid } from './solids';

export interface DropZone {
  name: string;
  x: number;
  z: number;
  /** In radians about +Y. At 0 a mech faces -Z. */
  heading: number;
}

/** How near a mech must be to hold the hill, or to pick the beacon up. */
export interface Circle {
  x: number;
  z: number;
  radius: number;
}

export interface GameMap extends CatalogItem {
  /** Mechs stay within this many metres of the centre, along X and along Z. */
  extent: number;
  solids: readonly Solid[];
  dropZones: readonly DropZone[];
  props: readonly Prop[];
  /** These three come into play only in a scenario that calls for them. */
  hill: Circle | null;
  beacon: Circle | null;
  targets: readonly (Solid & SolidArt)[];
  lineMap: readonly LineLayer[];
  art: MapArt & { solids: readonly (Solid & SolidArt)[] };
}

export function readMap(content: Content, name: string): GameMap {
  const file = content.open(`${name}.map`);
  const page = file.get('map');
  const extent = page.get('extent').number({ min: 50, max: MAX_COORDINATE_METRES / 4 });

  const inside = { min: -extent, max: extent };
  const spotOf = (place: PageReader): { x: number; z: number } => ({
    x: place.get('x').number(inside),
    z: place.get('z').number(inside),
  });
  const circleOf = (site: PageReader | undefined): Circle | null =>
    site ? { ...spotOf(site), radius: site.get('radius').positive() } : null;

  const dropZones = file.ofKind('dropzone').map((zone) => ({
    name: zone.label,
    ...spotOf(zone),
    heading: zone.get('heading').degrees({ min: -180, max: 180 }),
  }));
  if (dropZones.length === 0) throw page.fault('expected at least one [dropzone] page');

  const { art, readSolidArt } = readMapArt(content, file);
  const solids = readSolids(content.open(page.get('solids')), readSolidArt);
  const props = page.optional('props');
  return {
    ...readHeading(name, page),
    extent,
    solids,
    dropZones,
    props: props ? readProps(content.open(props), readSolidArt) : [],
    hill: circleOf(file.optional('hill')),
    beacon: circleOf(file.optional('beacon')),
    targets: fixturesOf(file, 'target').map((target) => ({
      ...readSolid(target),
      ...readSolidArt(target),
    })),
    lineMap: readLineMap(content, name),
    art: { ...art, solids },
  };
}
