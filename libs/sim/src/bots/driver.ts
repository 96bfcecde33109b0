// A bot's legs: it finds the way to a place, and gets itself out of trouble on the way.
import { itemAt } from '@podbay/formats';
import { ahead, bearing, DEGREE, groundDistance, wrapAngle, type Point, type Spot } from '../maths';
import { toTicks } from '../time';
import type { Chart } from './chart';
import type { Perception } from './perception';

export interface Course {
  heading: number;
  /** From -1 to 1, where below 0 is reverse. */
  throttle: number;
}

const REPLAN_TICKS = toTicks(2);
/** A goal that has moved this far needs a new route at once. */
const MOVED_GOAL_METRES = 40;
const WAYPOINTS_AHEAD = 4;
const ARRIVED_METRES = 8;
/** Having got no further than this in this long, it breaks out by whatever way is open. */
const STUCK = { metres: 8, ticks: toTicks(3) };
const BREAK_OUT = { metres: 25, ticks: toTicks(2), turns: [0, 1, -1, 2, -2, 3, -3, 4] };
/** Far enough down the list of ways to be a different one, and odd, so that it changes gear too. */
const FAILURE_SKIP = 7;
/** It makes sure of the ground that it would cover in this long. */
const LOOKAHEAD_SECONDS = 1;
/** Another mech this near, and this far off the way, is steered round; or else bars that way out. */
const CLOSING = { metres: 24, angle: 30 * DEGREE };
const TOUCHING = { metres: 12, angle: 100 * DEGREE };
const CRAWL_THROTTLE = 0.25;

export class Driver {
  private plan: { route: Point[]; goal: Spot; tick: number } | null = null;
  /** Where it was when it last made headway. */
  private headway: Spot & { tick: number };
  private failures = 0;
  private breakOut: { course: Course; untilTick: number } | null = null;

  constructor(
    private readonly chart: Chart,
    { pose, tick }: Perception,
  ) {
    this.headway = { x: pose.x, z: pose.z, tick };
  }

  /** The course that leads toward a goal, slowed for corners and walls. */
  toward(goal: Spot, throttle: number, perception: Perception): Course {
    const { pose, tick } = perception;
    if (
      !this.plan ||
      tick - this.plan.tick >= REPLAN_TICKS ||
      groundDistance(goal, this.plan.goal) > MOVED_GOAL_METRES
    ) {
      this.plan = { route: this.chart.route(pose, goal), goal: { x: goal.x, z: goal.z }, tick };
    }
    const { route } = this.plan;
    const next = route
      .slice(0, WAYPOINTS_AHEAD)
      .findLastIndex(
        (place) => groundDistance(pose, place) < ARRIVED_METRES || this.chart.walk(pose, place),
      );
    route.splice(0, Math.max(0, next));

    // The route ends only near the goal, and the last few metres go straight to it.
    const heading = bearing(pose, route.length > 1 ? (route[0] ?? goal) : goal);
    const straightness = Math.max(0, Math.cos(wrapAngle(heading - pose.heading)));
    return this.along(
      { heading, throttle: Math.max(CRAWL_THROTTLE, throttle * straightness) },
      perception,
    );
  }

  /** A course as it is, unless it leads into something or the mech is getting nowhere. */
  along(course: Course, perception: Perception): Course {
    const { pose, tick, contacts } = perception;
    if (groundDistance(pose, this.headway) > STUCK.metres) {
      this.headway = { x: pose.x, z: pose.z, tick };
      this.failures = 0;
    }
    if (tick - this.headway.tick > STUCK.ticks && tick >= (this.breakOut?.untilTick ?? 0)) {
      this.breakOut = { course: this.wayOut(perception), untilTick: tick + BREAK_OUT.ticks };
      this.plan = null;
    }
    if (this.breakOut && tick < this.breakOut.untilTick) return this.breakOut.course;

    const mech = contacts.find((contact) => isInPath(contact, pose, course.heading, CLOSING));
    if (mech && course.throttle > 0) {
      const side = wrapAngle(course.heading - bearing(pose, mech)) < 0 ? -1 : 1;
      return {
        heading: bearing(pose, mech) + 1.5 * side * CLOSING.angle,
        throttle: course.throttle / 2,
      };
    }
    const isClear = this.canGo(pose, pose.heading, pose.speed * LOOKAHEAD_SECONDS);
    return isClear
      ? course
      : { heading: course.heading, throttle: Math.sign(course.throttle) * CRAWL_THROTTLE };
  }

  canGo(from: Point, heading: number, metres: number): boolean {
    return this.chart.walk(from, ahead(from, heading, metres)) !== null;
  }

  /** The open way that takes the least turning, forward or in reverse, clear of other mechs too. */
  private wayOut({ pose, contacts }: Perception): Course {
    const isOpen = ({ heading, throttle }: Course): boolean => {
      const direction = throttle > 0 ? heading : heading + Math.PI;
      const isCrowded = contacts.some((contact) => isInPath(contact, pose, direction, TOUCHING));
      return !isCrowded && this.canGo(pose, heading, throttle * BREAK_OUT.metres);
    };
    const courses = BREAK_OUT.turns.flatMap((turn) =>
      [1, -1].map((throttle) => ({ heading: pose.heading + (turn * Math.PI) / 8, throttle })),
    );
    // Each failure moves it on to another way, so that it never pushes at the same wall for good.
    const open = courses.filter(isOpen);
    const choices = open.length > this.failures ? open : courses;
    // A skip that divides the list would keep coming back to the same way.
    const skip = choices.length % FAILURE_SKIP === 0 ? 1 : FAILURE_SKIP;
    return itemAt(choices, (this.failures++ * skip) % choices.length);
  }
}

function isInPath(other: Spot, from: Spot, heading: number, within: typeof CLOSING): boolean {
  const offset = Math.abs(wrapAngle(bearing(from, other) - heading));
  return groundDistance(from, other) < within.metres && offset < within.angle;
}
