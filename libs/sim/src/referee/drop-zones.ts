// Where mechs arrive.
import { itemAt, type DropZone } from '@podbay/formats';
import { ahead, groundDistance, type Point, type Spot } from '../maths';
import type { Mission } from '../mission/mission';
import { areAllies } from '../mission/teams';

export interface Landing extends Point {
  heading: number;
}

type Occupant = Spot & { seat: number };

/** A drop zone with a mech nearer than this is not free. */
const CLEARANCE_METRES = 25;
const MAX_SPOTS_TRIED = 2000;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * By seat. Those whose egg names a drop zone get it first. The rest land beside an ally, or with
 * none down yet, as far from their enemies as may be.
 */
export function openingDrops(mission: Mission): Landing[] {
  const landings = new Map<number, Landing>();
  const askersFirst = mission.seats.toSorted((a, b) => Number(!a.dropZone) - Number(!b.dropZone));
  for (const { index, dropZone } of askersFirst) {
    const occupied = [...landings].map(([seat, landing]) => ({ ...landing, seat }));
    const asked = mission.map.dropZones.find(({ name }) => name === dropZone);
    const zone =
      asked && isFree(asked, occupied)
        ? asked
        : occupied.find(({ seat }) => areAllies(mission, seat, index));
    landings.set(
      index,
      zone ? landNear(mission, index, zone, occupied) : chooseDrop(mission, index, occupied),
    );
  }
  return mission.seats.map(({ index }) => landings.get(index) as Landing);
}

/** The zone farthest from any enemy, other than the one that this pilot last came from. */
export function chooseDrop(
  mission: Mission,
  seat: number,
  occupied: readonly Occupant[],
  previous?: Spot,
): Landing {
  const enemies = occupied.filter((other) => !areAllies(mission, other.seat, seat));
  const worth = (zone: DropZone): number =>
    previous && groundDistance(zone, previous) < CLEARANCE_METRES ? -1 : roomAround(zone, enemies);
  const { dropZones } = mission.map;
  const worths = dropZones.map(worth);
  const best = itemAt(dropZones, worths.indexOf(Math.max(...worths)));
  return landNear(mission, seat, best, occupied);
}

/** The zone itself when it is free, and otherwise the first clear ground on a spiral around it. */
function landNear(
  mission: Mission,
  seat: number,
  zone: Omit<DropZone, 'name'>,
  occupied: readonly Spot[],
): Landing {
  const { ground } = mission;
  const { body } = itemAt(mission.seats, seat).blueprint;
  const centre = { x: zone.x, y: ground.floorAt(zone), z: zone.z, heading: zone.heading };

  for (let tried = 0; tried < MAX_SPOTS_TRIED; tried++) {
    const spot = ahead(zone, tried * GOLDEN_ANGLE, CLEARANCE_METRES * Math.sqrt(tried / 2));
    if (!isFree(spot, occupied)) continue;
    const landing = { ...centre, ...spot };
    if (ground.floorAt(spot) === centre.y && ground.intrusion(landing, body) === 0) return landing;
  }
  return centre;
}

function roomAround(spot: Spot, occupied: readonly Spot[]): number {
  return occupied.reduce((least, other) => Math.min(least, groundDistance(spot, other)), Infinity);
}

function isFree(spot: Spot, occupied: readonly Spot[]): boolean {
  return occupied.every((other) => groundDistance(spot, other) >= CLEARANCE_METRES);
}
