// A bot's knowledge of the map: where its mech can walk, and the way from one place to another.
import type { Vehicle } from '@podbay/formats';
import { MAX_SLOPE, stepOf, type Ground } from '../ground/ground';
import { ahead, bearing, groundDistance, type Point, type Spot } from '../maths';

const CELL_METRES = 10;
/** Routes keep this much further from walls than the mech must. */
const MARGIN_METRES = 1.5;
/** A search that has not arrived by then gives the way to the nearest place that it reached. */
const MAX_CELLS_SEARCHED = 1500;
/** Leaning on the estimate finds a slightly longer way in far fewer steps. */
const ESTIMATE_WEIGHT = 1.4;
const STRIDE_METRES = 2.5;
const FIRST_STEP_METRES = 0.01;
/** Wider than any map. */
const KEY_SPAN_METRES = 2 ** 18;
const NEIGHBOURS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((z) => ({ x, z })))
  .filter(({ x, z }) => x || z);

interface Visit {
  place: Point;
  from: Visit | null;
  travelled: number;
  estimate: number;
}

export class Chart {
  private readonly wideBody: Vehicle['body'];
  /** Where each move from a cell to a neighbour ends, worked out when it is first wanted. */
  private readonly moves = new Map<number, Point[]>();

  constructor(
    private readonly ground: Ground,
    private readonly body: Vehicle['body'],
  ) {
    this.wideBody = { radius: body.radius + MARGIN_METRES, height: body.height };
  }

  /** Where a walk in a straight line ends, or null when something is in the way. */
  walk(from: Point, to: Spot): Point | null {
    const metres = groundDistance(from, to);
    const middle = { x: (from.x + to.x) / 2, z: (from.z + to.z) / 2 };
    if (this.ground.isOpen(middle, metres / 2 + this.wideBody.radius))
      return { x: to.x, y: 0, z: to.z };

    const heading = bearing(from, to);
    // A whole step could clear a curved wall that the mech, starting from rest, would still graze.
    const first = ahead(from, heading, FIRST_STEP_METRES);
    if (!this.ground.step(from, first, this.wideBody) || !this.ground.step(from, first, this.body))
      return null;
    let feet: Point | null = from;
    for (let left = metres; left > 0 && feet; left -= STRIDE_METRES) {
      feet = this.stride(feet, heading, Math.min(left, STRIDE_METRES));
    }
    return feet;
  }

  /** On the level it is one look at the ground. Anywhere else it takes the small steps that a mech would. */
  private stride(from: Point, heading: number, metres: number): Point | null {
    const level = this.ground.step(from, ahead(from, heading, metres), this.wideBody);
    if (level?.y === from.y && this.ground.floorAt(level, from.y + metres) === from.y) return level;

    const steps = Math.ceil((metres * MAX_SLOPE) / stepOf(this.body));
    let feet: Point | null = from;
    for (let step = 0; step < steps && feet; step++) {
      feet = this.ground.step(feet, ahead(feet, heading, metres / steps), this.wideBody);
    }
    return feet;
  }

  /** Places to walk through in turn, by A*. It ends at the goal, or as near as it can get. */
  route(from: Point, goal: Spot): Point[] {
    const start: Visit = { place: from, from: null, travelled: 0, estimate: 0 };
    const open = [start];
    const reached = new Map<number, number>();
    let nearest = start;

    for (let searched = 0; searched < MAX_CELLS_SEARCHED; searched++) {
      const visit = open.pop();
      if (!visit) break;
      if (groundDistance(visit.place, goal) < groundDistance(nearest.place, goal)) nearest = visit;
      if (groundDistance(visit.place, goal) < CELL_METRES) break;

      for (const place of visit === start ? this.stepsFrom(from) : this.movesFrom(visit.place)) {
        const travelled = visit.travelled + groundDistance(visit.place, place);
        if (travelled >= (reached.get(keyOf(place)) ?? Infinity)) continue;
        reached.set(keyOf(place), travelled);
        const estimate = travelled + ESTIMATE_WEIGHT * groundDistance(place, goal);
        // The most promising is kept last.
        const index = open.findLastIndex((other) => other.estimate > estimate) + 1;
        open.splice(index, 0, { place, from: visit, travelled, estimate });
      }
    }
    const route: Point[] = [];
    for (let visit = nearest; visit.from; visit = visit.from) route.unshift(visit.place);
    return route;
  }

  private movesFrom(cell: Point): Point[] {
    const moves = this.moves.get(keyOf(cell)) ?? this.stepsFrom(cell);
    this.moves.set(keyOf(cell), moves);
    return moves;
  }

  private stepsFrom(place: Point): Point[] {
    const beside = (value: number, cells: number): number =>
      (Math.round(value / CELL_METRES) + cells) * CELL_METRES;
    return NEIGHBOURS.flatMap(
      ({ x, z }) => this.walk(place, { x: beside(place.x, x), z: beside(place.z, z) }) ?? [],
    );
  }
}

function keyOf({ x, y, z }: Point): number {
  return (Math.round(y) * KEY_SPAN_METRES + Math.round(x)) * KEY_SPAN_METRES + Math.round(z);
}
