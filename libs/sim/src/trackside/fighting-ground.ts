// Where mechs can walk on a map, and how much each part of it matters to a camera.
import type { GameMap } from '@podbay/formats';
import { Chart } from '../bots/chart';
import { Ground } from '../ground/ground';
import { ahead, bearing, clamp, groundDistance, type Point, type Spot } from '../maths';

/** A camera zooms, and so covers what it can see out to here. */
export const CAMERA_REACH_METRES = 200;

const USUAL_BODY = { radius: 3.3, height: 10 };
const CHEST_METRES = 6;
const MIDDLE: Spot = { x: 0, z: 0 };
/** What each adds to a weight of 1, and the distance at which that has fallen to about a third. */
const DRAW = {
  middle: { weight: 4, metres: 170 },
  site: { weight: 3, metres: 70 },
  lane: { weight: 1, metres: 25 },
};

/** The chest of a mech that stands somewhere. */
export interface Mark extends Point {
  weight: number;
}

export interface Grid {
  stepMetres: number;
  offsetMetres: number;
}

/** A mark at each point of the grid that a mech can walk to from a drop zone, on every level. */
export function fightingGround(map: GameMap, { stepMetres, offsetMetres }: Grid): Mark[] {
  const ground = new Ground(map);
  const chart = new Chart(ground, USUAL_BODY);
  const snap = (metres: number): number =>
    Math.round((metres - offsetMetres) / stepMetres) * stepMetres + offsetMetres;
  const keyOf = ({ x, y, z }: Point): string => `${x} ${Math.round(y / USUAL_BODY.height)} ${z}`;
  const reached = new Map<string, Point>();

  const spreadFrom = (from: Point): void => {
    for (const quarter of [0, 1, 2, 3]) {
      const { x, z } = ahead(from, (quarter * Math.PI) / 2, stepMetres);
      const next = { x: snap(x), y: from.y, z: snap(z) };
      const end = reached.has(keyOf(next)) ? null : chart.walk(from, next);
      if (!end) continue;
      const feet = { ...next, y: ground.floorAt(next, end.y + 1) };
      if (ground.intrusion(feet, USUAL_BODY) === 0) reached.set(keyOf(feet), feet);
    }
  };
  for (const zone of map.dropZones) spreadFrom({ ...zone, y: ground.floorAt(zone) });
  // A map's iterator goes on to what is added on the way.
  for (const feet of reached.values()) spreadFrom(feet);

  return [...reached.values()].map((feet) => ({
    ...feet,
    y: feet.y + CHEST_METRES,
    weight: weightAt(map, feet),
  }));
}

function weightAt({ hill, beacon, dropZones }: GameMap, spot: Spot): number {
  const drawOf = (kind: keyof typeof DRAW, metres: number): number =>
    DRAW[kind].weight * Math.exp(-((metres / DRAW[kind].metres) ** 2));
  const sites = [hill, beacon].map((site) => site && drawOf('site', groundDistance(spot, site)));
  const lanes = dropZones.map((zone) => drawOf('lane', metresFromLane(spot, zone)));
  const middle = drawOf('middle', groundDistance(spot, MIDDLE));
  return sites.reduce((sum: number, site) => sum + (site ?? 0), 1 + middle + Math.max(...lanes));
}

/** A drop zone's lane runs straight to the middle. */
function metresFromLane(spot: Spot, zone: Spot): number {
  const heading = bearing(zone, MIDDLE);
  const along = groundDistance(zone, spot) * Math.cos(bearing(zone, spot) - heading);
  const metres = clamp(along, 0, groundDistance(zone, MIDDLE));
  return groundDistance(spot, ahead(zone, heading, metres));
}
