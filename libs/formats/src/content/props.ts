// `.prp`: a map's crushable props, which stop nothing and are flattened by the first mech through.
import type { NotationReader, PageReader, Vec3 } from '../notation/reader';
import { MAX_FIXTURES } from '../wire/packets';
import type { SolidArt } from './map-art';
import type { Shape } from './shapes';

export interface Prop {
  name: string;
  /** The centre of its base. */
  position: Vec3;
  /** The width, height and depth of the block that a mech has to touch. */
  size: Vec3;
  /** About +Y, in radians. */
  yaw: number;
  /** Drawn from the centre of its base, and turned with it. */
  object: Shape;
}

export function readProps(file: NotationReader, readArt: (page: PageReader) => SolidArt): Prop[] {
  return fixturesOf(file, 'prop').map((page) => {
    const { object } = readArt(page);
    if (!object) throw page.fault('expected a value for Object');
    const size = page.get('size');
    if (Math.min(...size.vector()) <= 0) throw size.expected('a width, height and depth above 0');
    return {
      name: page.label,
      position: page.get('position').vector(),
      size: size.vector(),
      yaw: page.optional('yaw')?.degrees() ?? 0,
      object,
    };
  });
}

/** The pages of a kind that packets name by number. */
export function fixturesOf(file: NotationReader, kind: 'prop' | 'target'): PageReader[] {
  const pages = file.ofKind(kind);
  const surplus = pages[MAX_FIXTURES];
  if (surplus) throw surplus.fault(`is one too many: a map has at most ${MAX_FIXTURES}`);
  return pages;
}
