// The places on a map where a trackside camera could stand.
import type { GameMap } from '@podbay/formats';
import { Ground } from '../ground/ground';
import { ahead, groundDistance, type Point, type Spot } from '../maths';
import { between, seededRandom } from '../random';

/** On a rooftop or a ledge; on a mast, over the mechs' heads; and low, at the side of a lane. */
export const PERCH_KINDS = ['ledge', 'mast', 'lane'] as const;
export type Perches = Record<(typeof PERCH_KINDS)[number], Point[]>;

/** One further out would seldom have a fight near it. */
const SHARE_OF_EXTENT = 0.9;
const SEARCH_STEP_METRES = 6;
/** Perches of a kind are this far apart, since nearer ones would see much the same. */
const SPACING_METRES = 24;
const CLEARANCE_METRES = 4;
const TRIPOD_METRES = 5;
const MAST_METRES = { min: 16, max: 26 };
const LEDGE_METRES = { min: 8, max: 45 };
/** How near a ledge's camera is to the edge, and a lane's to the wall that keeps mechs off it. */
const BESIDE_METRES = 7;

/** The solids, with the targets and the props as solids too: all that can spoil a picture. */
export function clutterOf({ extent, solids, targets, props }: GameMap): Ground {
  const blocks = props.map(({ size: [width, height, depth], ...prop }) => ({
    ...prop,
    shape: 'block' as const,
    width,
    height,
    depth,
  }));
  return new Ground({ extent, solids: [...solids, ...targets, ...blocks] });
}

export function findPerches(map: GameMap, clutter: Ground): Perches {
  const ground = new Ground(map);
  const random = seededRandom();
  const perches: Perches = { ledge: [], mast: [], lane: [] };
  const offer = (kind: keyof Perches, spot: Spot, height: number): void => {
    const y = Math.ceil(height);
    const room = { radius: CLEARANCE_METRES, height: 2 * CLEARANCE_METRES };
    if (perches[kind].some((other) => groundDistance(other, spot) < SPACING_METRES)) return;
    if (clutter.intrusion({ ...spot, y: y - CLEARANCE_METRES }, room) > 0) return;
    perches[kind].push({ ...spot, y });
  };

  const reach = Math.round(map.extent * SHARE_OF_EXTENT);
  for (let x = -reach; x <= reach; x += SEARCH_STEP_METRES) {
    for (let z = -reach; z <= reach; z += SEARCH_STEP_METRES) {
      const spot = { x, z };
      const floor = ground.floorAt(spot);
      const rises = [0, 1, 2, 3].map(
        (quarter) => ground.floorAt(ahead(spot, (quarter * Math.PI) / 2, BESIDE_METRES)) - floor,
      );
      // The tip of a spire is no ledge: it has no level side, and is often drawn taller than it is.
      const isLedge =
        rises.some((rise) => rise < -TRIPOD_METRES) && rises.some((rise) => Math.abs(rise) < 1);
      if (floor < LEDGE_METRES.min) {
        offer('mast', spot, floor + between(random, MAST_METRES.min, MAST_METRES.max));
        if (Math.max(...rises) > TRIPOD_METRES) offer('lane', spot, floor + TRIPOD_METRES);
      } else if (floor <= LEDGE_METRES.max && isLedge) {
        offer('ledge', spot, floor + TRIPOD_METRES);
      }
    }
  }
  return perches;
}
