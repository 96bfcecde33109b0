// `.sld`: collision solids, of a map or of a mech.
import type { NotationReader, PageReader, Vec3 } from '../notation/reader';

interface Placement {
  name: string;
  /** The centre of its base. */
  position: Vec3;
  height: number;
}

/**
 * A block; a ramp, which rises from nothing at its +Z end to full height at its -Z end; or a wedge,
 * the upright half of a block that has its corner at -X, -Z.
 */
export interface FlatSolid extends Placement {
  shape: 'block' | 'ramp' | 'wedge';
  /** Along its own X and Z. */
  width: number;
  depth: number;
  /** About +Y, in radians. */
  yaw: number;
}

/** Upright. A cylinder's two radii are equal, and a cone may be cut off short of its tip. */
export interface RoundSolid extends Placement {
  shape: 'cylinder' | 'cone';
  radius: number;
  topRadius: number;
}

export type Solid = FlatSolid | RoundSolid;

/** `readMore` takes what the file's owner adds to each page: a material, say, or a damage zone. */
export function readSolids<More>(
  file: NotationReader,
  readMore: (page: PageReader) => More,
): (Solid & More)[] {
  return file.ofKind('solid').map((page) => ({ ...readSolid(page), ...readMore(page) }));
}

export function readSolid(page: PageReader): Solid {
  const shape = page.get('shape').choice(['block', 'cylinder', 'cone', 'ramp', 'wedge']);
  const placement = { name: page.label, position: page.get('position').vector() };

  if (shape === 'cylinder' || shape === 'cone') {
    const radius = page.get('radius').positive();
    const topRadius =
      shape === 'cone'
        ? (page.optional('topRadius')?.number({ min: 0, max: radius }) ?? 0)
        : radius;
    return { ...placement, shape, radius, topRadius, height: page.get('height').positive() };
  }
  const size = page.get('size');
  const [width, height, depth] = size.vector();
  if (Math.min(width, height, depth) <= 0) throw size.expected('a width, height and depth above 0');
  return { ...placement, shape, width, height, depth, yaw: page.optional('yaw')?.degrees() ?? 0 };
}
