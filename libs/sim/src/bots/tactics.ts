// A bot's plan: whom to fight, and where to be while it does.
import { itemAt } from '@podbay/formats';
import type { Ground } from '../ground/ground';
import {
  ahead,
  bearing,
  distance,
  groundDistance,
  rayToward,
  type Point,
  type Spot,
} from '../maths';
import type { Contact } from '../mech/chassis';
import type { Seat } from '../mission/mission';
import type { Objective } from '../objectives/objective';
import { between, type Random } from '../random';
import { toTicks } from '../time';
import type { Chart } from './chart';
import type { Perception } from './perception';
import type { Skill } from './skill';

/** With no goal, it manoeuvres against its target. */
export interface Plan {
  target: Contact | undefined;
  goal: Spot | null;
}

/** What a bot knows of the map before it is dropped. */
export interface Terrain {
  ground: Ground;
  chart: Chart;
  landmarks: readonly Spot[];
}

const ERRAND_TICKS = toTicks(20);
const ARRIVED_METRES = 14;
const COVER = {
  distances: [35, 70],
  directions: 10,
  ticks: toTicks(3.5),
  restTicks: toTicks(9),
  missileMetres: 280,
};

export class Tactics {
  private targetSeat: number | null = null;
  private errand: { goal: Spot; untilTick: number } | null = null;
  private cover: { goal: Spot | null; sinceTick: number } = { goal: null, sinceTick: -Infinity };

  constructor(
    private readonly seat: Seat,
    private readonly skill: Skill,
    private readonly terrain: Terrain,
    private readonly random: Random,
  ) {}

  plan(perception: Perception, reach: number, isRunningHot: boolean): Plan {
    const { pose, objective } = perception;
    const target =
      objective?.kind === 'target'
        ? this.practiceTarget(objective, pose)
        : this.chooseTarget(perception);
    const isEngaged = target?.inSight === true && groundDistance(pose, target) < reach;

    const duty = this.duty(perception, target);
    if (duty) return { target, goal: duty };
    const shelter = target && this.shelter(perception, target, isRunningHot);
    if (shelter) return { target, goal: shelter };
    if (isEngaged) return { target, goal: null };
    // With the contact lost, it goes on to where that was last heard of.
    if (target)
      this.errand = {
        goal: { x: target.x, z: target.z },
        untilTick: perception.tick + ERRAND_TICKS,
      };
    return { target, goal: target ?? this.runErrand(perception, () => this.anyLandmark()) };
  }

  /** The nearest, with a liking for one in sight, the one that it is after, and the objective's holder. */
  private chooseTarget({ pose, contacts, objective }: Perception): Contact | undefined {
    const cost = (contact: Contact): number =>
      groundDistance(pose, contact) *
      (contact.inSight ? 1 : 2) *
      (contact.isProtected ? 2 : 1) *
      (contact.seat === this.targetSeat ? 0.55 : 1) *
      (contact.seat === objective?.holder ? 0.25 : 1);
    let target: Contact | undefined;
    let least = Infinity;
    for (const contact of contacts) {
      const price = contact.isAlly ? Infinity : cost(contact);
      if (price >= least) continue;
      target = contact;
      least = price;
    }
    this.targetSeat = target?.seat ?? null;
    return target;
  }

  private practiceTarget({ x, y, z, radius }: Objective, pose: Point): Contact {
    const eye = { x: pose.x, y: pose.y + this.seat.blueprint.eye.y, z: pose.z };
    const short = distance(eye, { x, y, z }) - 2 * radius;
    const inSight = this.terrain.ground.cast(rayToward(eye, { x, y, z }), short) >= short;
    return {
      seat: -1,
      x,
      y,
      z,
      heading: 0,
      speed: 0,
      centreHeight: 0,
      inSight,
      isProtected: false,
      isAlly: false,
    };
  }

  /** Where the objective needs it, if it needs it anywhere. */
  private duty(perception: Perception, target: Contact | undefined): Spot | null {
    const { objective, pose } = perception;
    if (objective?.kind === 'hill') {
      if (groundDistance(pose, objective) > objective.radius) return objective;
      // It keeps moving on the hill, so as not to be a sitting target.
      const across = (): Spot =>
        ahead(
          objective,
          bearing(pose, objective) + between(this.random, -1, 1),
          0.6 * objective.radius,
        );
      if (this.errand && groundDistance(this.errand.goal, objective) > objective.radius)
        this.errand = null;
      return this.runErrand(perception, across);
    }
    if (objective?.kind !== 'beacon') return null;
    if (objective.holder === this.seat.index)
      return this.runErrand(perception, () => this.refuge(pose, target));
    return objective.holder !== null && target?.inSight ? null : objective;
  }

  /** Out of its target's sight for a few seconds, when it is too hot to fight or missiles are coming
   * from far enough off to be dodged. */
  private shelter(
    { tick, pose, gauge }: Perception,
    threat: Contact,
    isRunningHot: boolean,
  ): Spot | null {
    const elapsed = tick - this.cover.sinceTick;
    if (elapsed < COVER.ticks) return this.cover.goal;
    const isPressed = isRunningHot || Number(gauge('HUD', 'missileRange')) > COVER.missileMetres;
    if (!this.skill.usesCover || !isPressed || elapsed < COVER.restTicks) return null;

    const { ground, chart } = this.terrain;
    const eye = { x: threat.x, y: threat.y + threat.centreHeight, z: threat.z };
    const isHidden = (spot: Spot): boolean =>
      !ground.canSee(eye, { x: spot.x, y: pose.y + this.seat.blueprint.centreHeight, z: spot.z });
    const spots = COVER.distances.flatMap((metres) =>
      Array.from({ length: COVER.directions }, (_, step) => {
        // Those nearest its heading come first, on either side in turn.
        const turn = (Math.ceil(step / 2) * (step % 2 ? 1 : -1) * 2 * Math.PI) / COVER.directions;
        return ahead(pose, pose.heading + turn, metres);
      }),
    );
    this.cover = {
      goal: spots.find((spot) => isHidden(spot) && chart.walk(pose, spot)) ?? null,
      sinceTick: tick,
    };
    return this.cover.goal;
  }

  /** The goal of its present errand, or of a new one when that is done or has taken too long. */
  private runErrand({ pose, tick }: Perception, next: () => Spot): Spot {
    if (
      !this.errand ||
      tick > this.errand.untilTick ||
      groundDistance(pose, this.errand.goal) < ARRIVED_METRES
    ) {
      this.errand = { goal: next(), untilTick: tick + ERRAND_TICKS };
    }
    return this.errand.goal;
  }

  private anyLandmark(): Spot {
    const { landmarks } = this.terrain;
    return itemAt(landmarks, Math.floor(this.random() * landmarks.length));
  }

  /** The landmark that is the most nearer to it than to its pursuer, other than where it stands. */
  private refuge(pose: Spot, pursuer: Spot | undefined): Spot {
    const lead = (spot: Spot): number =>
      groundDistance(spot, pursuer ?? pose) - groundDistance(spot, pose) / 2;
    const away = this.terrain.landmarks.filter(
      (spot) => groundDistance(spot, pose) > 3 * ARRIVED_METRES,
    );
    return away.sort((a, b) => lead(b) - lead(a))[0] ?? this.anyLandmark();
  }
}
