// A slow pass over an empty map, for when there is no mission to show.
import { itemAt, type GameMap } from '@podbay/formats';
import { keptClear } from '../director/airspace';
import { viewFrom, type CameraView } from '../director/ship';
import { ahead, DEGREE, groundDistance, type Point } from '../maths';
import type { Mission } from '../mission/mission';

/** An arc round the middle of the fighting ground, at one height, looking in. */
export interface FlyOver {
  middle: Point;
  radiusMetres: number;
  heightMetres: number;
  fromYaw: number;
}

const SWEEP = 50 * DEGREE;
const LOWEST_METRES = 26;
const MIN_REACH_METRES = 120;
const RADII_IN_REACHES = [0.9, 0.65, 1.15];
const STARTS = 8;
const SAMPLES = Array.from({ length: 41 }, (_, index) => index / 40);
/** It would sooner fly this much higher than have a solid fill the view throughout. */
const BLIND_METRES = 150;
/** A solid is in the way when it is within this share of the distance to the middle. */
const NEAR_SHARE = 0.4;

/** The lowest pass that clears every solid and has a view. Among equals, each `turn` takes another. */
export function planFlyOver({ map, ground }: Mission, turn: number): FlyOver {
  const middle = middleOf(map);
  const reach = Math.max(
    MIN_REACH_METRES,
    ...map.dropZones.map((zone) => groundDistance(zone, middle)),
  );
  const passes = RADII_IN_REACHES.flatMap((share) =>
    Array.from({ length: STARTS }, (_, start) => {
      const fromYaw = ((turn + start) / STARTS) * 360 * DEGREE;
      const pass = lifted(map, {
        middle,
        radiusMetres: share * reach,
        heightMetres: LOWEST_METRES,
        fromYaw,
      });
      const blind = SAMPLES.filter((at) => {
        const near = { ...pass, radiusMetres: pass.radiusMetres * (1 - NEAR_SHARE) };
        return !ground.canSee(eyeOf(pass, at), eyeOf(near, at));
      });
      return { pass, cost: pass.heightMetres + (BLIND_METRES * blind.length) / SAMPLES.length };
    }),
  );
  return itemAt(
    passes.toSorted((a, b) => a.cost - b.cost),
    0,
  ).pass;
}

/** `progress` runs from 0 to 1. */
export function viewOfFlyOver(pass: FlyOver, progress: number): CameraView {
  return viewFrom(eyeOf(pass, progress), pass.middle);
}

function middleOf({ dropZones }: GameMap): Point {
  const mean = (axis: 'x' | 'z'): number =>
    dropZones.reduce((sum, zone) => sum + zone[axis], 0) / dropZones.length;
  return { x: mean('x'), y: LOWEST_METRES / 2, z: mean('z') };
}

/** Rising over one solid can put it inside another, such as an arch. */
function lifted(map: GameMap, pass: FlyOver): FlyOver {
  const heightMetres = Math.max(...SAMPLES.map((at) => keptClear(map, eyeOf(pass, at)).y));
  return heightMetres > pass.heightMetres ? lifted(map, { ...pass, heightMetres }) : pass;
}

function eyeOf({ middle, radiusMetres, heightMetres, fromYaw }: FlyOver, progress: number): Point {
  return { ...ahead(middle, fromYaw + SWEEP * progress, radiusMetres), y: heightMetres };
}
