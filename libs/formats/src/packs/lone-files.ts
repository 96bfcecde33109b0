// How much of each kind of file can be checked on its own, when nothing leads a reader to it.
import { readMapCameras } from '../cam';
import { readClip } from '../content/clip';
import type { Content } from '../content/content';
import { readGauges } from '../content/gauges';
import { readHandicap } from '../content/handicap';
import { readLineMap } from '../content/line-map';
import { Materials } from '../content/materials';
import { readColor } from '../content/paints';
import { readProps } from '../content/props';
import { readShapes } from '../content/shapes';
import { readSkeleton, type Skeleton } from '../content/skeleton';
import { readSolids } from '../content/solids';
import { readSoundSheets } from '../content/sounds';
import { readHitTable, readZones } from '../content/zones';
import type { NotationReader } from '../notation/reader';

export interface LoneReader {
  read(content: Content, file: NotationReader, name: string): unknown;
  /** Some of its keys are for the map or mech that uses it to read, so none can be called stray. */
  isPartial?: true;
}

const NO_SHAPE = { name: '', parts: [], count: 0, triangles: 0 };

/** By extension. */
export const LONE_READERS: Readonly<Record<string, LoneReader>> = {
  ani: { read: readLoneClip, isPartial: true },
  cam: { read: (content, _, name) => readMapCameras(content, name) },
  dzm: { read: readDamageMaterials, isPartial: true },
  gat: { read: (_, file) => file.get('colors').all().map(readColor) },
  gau: { read: (content, file) => readGauges(file, content) },
  gim: { read: (content, _, name) => readLineMap(content, name) },
  hcp: { read: (_, file) => readHandicap(file) },
  mat: { read: readLibrary },
  mod: { read: (_, file) => readHitTable(file, readZones(file)), isPartial: true },
  prp: {
    read: (_, file) => readProps(file, () => ({ skin: null, object: NO_SHAPE })),
    isPartial: true,
  },
  shp: { read: (content, file) => readShapes(file, new Materials(content), { insignia: true }) },
  skl: { read: (_, file) => readLoneSkeleton(file), isPartial: true },
  sld: { read: (_, file) => readSolids(file, () => ({})), isPartial: true },
  snd: { read: (content, _, name) => readSoundSheets(content).ofVehicle(name) },
};

function readLibrary(content: Content, file: NotationReader, name: string): void {
  const materials = new Materials(content);
  for (const page of file.ofKind('material')) {
    const [line] = page.unread();
    if (line) materials.find(line, `${name}:${page.label}`);
  }
}

function readDamageMaterials(content: Content, file: NotationReader): void {
  const materials = new Materials(content);
  for (const state of file.ofKind('dzone').flatMap((page) => page.all('state'))) {
    materials.find(state, state.words().at(-1));
  }
}

function readLoneSkeleton(file: NotationReader): Skeleton {
  const zones = file.pages.flatMap((page) => page.all('dzone'));
  return readSkeleton(file, zones);
}

function readLoneClip(content: Content, file: NotationReader): void {
  const skeleton = file.get('HEADER').get('skeletonfile');
  readClip(file, readLoneSkeleton(content.open(skeleton)), skeleton.name);
}
