// Keeps a camera out of the ground and the solids, by lifting it over them.
import type { GameMap } from '@podbay/formats';
import { shapeOf } from '../ground/shape';
import type { Point } from '../maths';

const HEADROOM_METRES = 2;
/** Each solid wears a skirt this steep, so that a camera rides up over it and never jumps. */
const SKIRT_SLOPE = 1.2;

export function keptClear({ solids }: Pick<GameMap, 'solids'>, eye: Point): Point {
  const roof = solids.reduce((highest, solid) => {
    const { gap, top } = shapeOf(solid).nearest(eye);
    return Math.max(highest, top - gap * SKIRT_SLOPE);
  }, 0);
  return { ...eye, y: Math.max(eye.y, roof + HEADROOM_METRES) };
}
