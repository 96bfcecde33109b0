// A bot's legs: it finds the way to a place, and gets itself out of trouble on the way.
import { ahead, bearing, groundDistance, wrapAngle, type Point, type Spot } from '../maths';
import { toTicks } from '../time';
import type { Chart } from './chart';
import type { Perception } from './perception';

export interface Course {
  heading: number;
  /** From -1 to 1, where below 0 is reverse. */
  throttle: number;
}

const REPLAN_TICKS = toTicks(2);
const WAYPOINTS_AHEAD = 5;
const ARRIVED_METRES = 8;
const STUCK_TICKS = toTicks(0.8);
const BACK_OFF_TICKS = toTicks(1.2);
/** It makes sure of the ground that it would cover in this long. */
const LOOKAHEAD_SECONDS = 1;
const CRAWL_THROTTLE = 0.2;

export class Driver {
  private route: Point[] = [];
  private plannedTick = -Infinity;
  private movedTick: number;
  private backingUntilTick = 0;

  constructor(
    private readonly chart: Chart,
    tick: number,
  ) {
    this.movedTick = tick;
  }

  /** The course that leads toward a goal, slowed for corners and walls. */
  toward(goal: Spot, throttle: number, perception: Perception): Course {
    const { pose, tick } = perception;
    if (tick - this.plannedTick >= REPLAN_TICKS) {
      this.route = this.chart.route(pose, goal);
      this.plannedTick = tick;
    }
    const next = this.route
      .slice(0, WAYPOINTS_AHEAD)
      .findLastIndex(
        (place) => groundDistance(pose, place) < ARRIVED_METRES || this.chart.walk(pose, place),
      );
    this.route.splice(0, Math.max(0, next));

    const heading = bearing(pose, this.route[0] ?? goal);
    const straightness = Math.max(0, Math.cos(wrapAngle(heading - pose.heading)));
    return this.along(
      { heading, throttle: Math.max(CRAWL_THROTTLE, throttle * straightness) },
      perception,
    );
  }

  /** A course as it is, unless it leads into something or the mech is stuck. */
  along(course: Course, { pose, tick }: Perception): Course {
    if (Math.abs(pose.speed) > 1 || course.throttle === 0) this.movedTick = tick;
    if (tick - this.movedTick > STUCK_TICKS) {
      this.backingUntilTick = tick + BACK_OFF_TICKS;
      this.movedTick = this.backingUntilTick;
      this.plannedTick = -Infinity;
    }
    if (tick < this.backingUntilTick) {
      return { heading: pose.heading + 1, throttle: course.throttle < 0 ? 0.5 : -1 };
    }
    const isClear = this.chart.walk(
      pose,
      ahead(pose, pose.heading, pose.speed * LOOKAHEAD_SECONDS),
    );
    return isClear ? course : { ...course, throttle: Math.sign(course.throttle) * CRAWL_THROTTLE };
  }

  canGo(from: Point, heading: number, metres: number): boolean {
    return this.chart.walk(from, ahead(from, heading, metres)) !== null;
  }
}
