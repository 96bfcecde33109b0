// What a map looks like: its plain, its scenery, its sky, and how each of its solids is drawn.
import type { NotationReader, PageReader } from '../notation/reader';
import type { Content } from './content';
import { BARE_MATERIAL, Materials, type Material } from './materials';
import { findObject, readShapes, type Shape } from './shapes';
import { readSky, type Sky } from './sky';

/** Of models, with every copy that is placed. */
export const MAX_MAP_TRIANGLES = 300_000;

export interface MapArt {
  plain: Material;
  /** Painted on the plain, in order. */
  markings: Shape | null;
  /** The boundary, and all that lies beyond it. */
  scenery: Shape | null;
  /** Strewn over the plain around the eye. */
  tufts: Shape | null;
  sky: Sky;
}

export interface SolidArt {
  /** For its sides and its top. Without it, its object is all that is drawn. */
  skin: { sides: Material; top: Material } | null;
  /** Drawn from the centre of its base, and turned with it. */
  object: Shape | null;
}

/** All of it is optional, so that a map can be flown while it is still bare solids. */
export function readMapArt(
  content: Content,
  mapFile: NotationReader,
): { art: MapArt; readSolidArt: (solid: PageReader) => SolidArt } {
  const map = mapFile.get('map');
  const materials = new Materials(content);
  const file = map.optional('shapes');
  const shapes = file ? readShapes(content.open(file), materials) : [];
  let triangles = 0;
  const shape = (page: PageReader, key: string): Shape | null => {
    const value = page.optional(key);
    if (!value) return null;
    const found = findObject(shapes, value, materials);
    triangles += found.triangles;
    if (triangles <= MAX_MAP_TRIANGLES) return found;
    throw page.fault(`takes the map's models over ${MAX_MAP_TRIANGLES} triangles`);
  };
  const material = (page: PageReader, key: string): Material | null => {
    const value = page.optional(key);
    return value ? materials.find(value) : null;
  };

  return {
    art: {
      plain: material(map, 'plain') ?? BARE_MATERIAL,
      markings: shape(map, 'markings'),
      scenery: shape(map, 'scenery'),
      tufts: shape(map, 'tufts'),
      sky: readSky(mapFile),
    },
    readSolidArt(solid) {
      const object = shape(solid, 'Object');
      const sides = material(solid, 'material') ?? (object ? null : BARE_MATERIAL);
      return { object, skin: sides && { sides, top: material(solid, 'top') ?? sides } };
    },
  };
}
