// A bot plays through the controls alone. It is given its perception and the map, and cannot reach
// into the world, which makes it an honest test pilot.
import { itemAt } from '@podbay/formats';
import { clamp, groundDistance, wrapAngle } from '../maths';
import { HANDS_OFF, type Controls } from '../mech/controls';
import { turnRateAt } from '../mech/movement';
import type { Mission, Seat } from '../mission/mission';
import { seededRandom, type Random } from '../random';
import { toTicks } from '../time';
import { Chart } from './chart';
import { Driver, type Course } from './driver';
import { Engineer } from './engineer';
import { Footwork, rangesOf } from './footwork';
import { Gunner, type Aim } from './gunner';
import { Lookout } from './lookout';
import type { Perception, Pilot } from './perception';
import { SKILLS, type Skill } from './skill';
import { Tactics, type Terrain } from './tactics';

/** It moves its hands ten times a second. A steady stick also keeps its updates few. */
const THINK_TICKS = 6;
const COURSE_TICKS = toTicks(0.3);
const ROUND_TICKS = toTicks(1);
const STEERING_SECONDS = 0.4;
/** It asks for no more at once, since a turn past half a circle would go the other way round. */
const HARD_TURN = Math.PI / 2;
const PANIC = { ...HANDS_OFF, panic: true };

/** The bot for a seat. One that the egg gives to a person flies as well as their experience says. */
export function botFor(mission: Mission, seat: number): Pilot {
  const { seats, ground, map, seed, egg } = mission;
  const place = itemAt(seats, seat);
  const terrain = {
    ground,
    chart: new Chart(ground, place.blueprint.body),
    landmarks: map.dropZones,
  };
  const skill = SKILLS[place.bot ?? place.experience];
  let bot: Bot | undefined;
  let held = HANDS_OFF;

  return (perception) => {
    const { life, tick } = perception;
    if (bot?.life !== life) {
      const lookout = egg.time === 'night' ? new Lookout(place.blueprint, skill.nightSight) : null;
      bot = new Bot(
        perception,
        place,
        skill,
        lookout,
        terrain,
        seededRandom(seed, seat, life, tick),
      );
      held = HANDS_OFF;
    }
    if ((tick + seat) % THINK_TICKS !== 0) return held;
    const commands = bot.round(perception);
    const controls = bot.fight(perception);
    held = controls;
    return commands.length > 0 ? { ...controls, commands } : controls;
  };
}

/** A bot's memory of one life. */
class Bot {
  readonly life: number;
  private readonly twists: boolean;
  private readonly tactics: Tactics;
  private readonly driver: Driver;
  private readonly footwork: Footwork;
  private readonly gunner: Gunner;
  private readonly engineer: Engineer;
  private ranges: ReturnType<typeof rangesOf>;
  private held: { course: Course; untilTick: number } | null = null;
  private roundTick = -Infinity;

  constructor(
    perception: Perception,
    private readonly seat: Seat,
    private readonly skill: Skill,
    private readonly lookout: Lookout | null,
    terrain: Terrain,
    random: Random,
  ) {
    this.life = perception.life;
    this.twists = perception.gauge('Controls', 'stickTwists') === true;
    this.tactics = new Tactics(seat, skill, terrain, random);
    this.driver = new Driver(terrain.chart, perception);
    this.footwork = new Footwork(this.driver, terrain.ground, skill, random);
    this.gunner = new Gunner(seat.blueprint, skill, random);
    this.engineer = new Engineer(seat.blueprint);
    this.ranges = rangesOf(seat.blueprint, perception);
  }

  /** Once a second it looks over its gauges, and presses what soft keys it must. */
  round(perception: Perception): Controls['commands'] {
    if (perception.tick - this.roundTick < ROUND_TICKS) return HANDS_OFF.commands;
    this.roundTick = perception.tick;
    this.ranges = rangesOf(this.seat.blueprint, perception);
    return [...this.engineer.round(perception), ...(this.lookout?.round(perception) ?? [])];
  }

  fight(perception: Perception): Controls {
    const { reach } = this.ranges;
    // With nothing left to fire, the quickest way back into the fight is a new mech.
    if (reach === 0) return PANIC;
    const { target, goal } = this.tactics.plan(perception, reach, this.engineer.isRunningHot);
    const aim = target && this.gunner.aimAt(target, perception);
    const isEngaged = !!target && groundDistance(perception.pose, target) < reach;
    if (isEngaged) this.lookout?.engage(perception.tick);
    const isInReach = isEngaged && target.inSight;
    const travel = (): Course =>
      this.driver.toward(goal ?? target ?? perception.pose, this.skill.throttle, perception);

    if (!target || !aim || !isInReach)
      return this.work(this.hold(travel, perception), null, perception);
    const { best } = this.ranges;
    if (this.twists) {
      const circle = (): Course => this.footwork.circle(target, best, perception);
      return this.work(this.hold(goal ? travel : circle, perception), aim, perception);
    }
    // A mech that aims with its legs cannot fight and travel at once, but it can fight on the hill.
    const { pose, objective } = perception;
    const isOnHill =
      objective?.kind === 'hill' && groundDistance(pose, objective) < 0.8 * objective.radius;
    const facing = pose.heading + clamp(aim.yawRate * STEERING_SECONDS, -HARD_TURN, HARD_TURN);
    const course =
      goal && !isOnHill
        ? this.hold(travel, perception)
        : this.footwork.joust(target, facing, best, perception);
    const controls = this.work(course, aim, perception);
    controls.stickX = 0;
    return controls;
  }

  /** Looking over the ground costs the most, so a course is kept for a while. */
  private hold(choose: () => Course, { tick }: Perception): Course {
    if (!this.held || tick >= this.held.untilTick)
      this.held = { course: choose(), untilTick: tick + COURSE_TICKS };
    return this.held.course;
  }

  /** Moves the controls so as to steer a course, and to aim the torso or else centre it. */
  private work(course: Course, aim: Aim | null, { pose, gauge }: Perception): Controls {
    const fullTurn = turnRateAt(this.seat.blueprint.drive, pose.speed);
    const turn = clamp(
      wrapAngle(course.heading - pose.heading) / STEERING_SECONDS / fullTurn,
      -1,
      1,
    );
    const share = (rate: number, full: string): number =>
      clamp(rate / (Number(gauge('Torso', full)) || 1), -1, 1);
    return {
      stickX: aim ? -share(aim.yawRate - turn * fullTurn, 'twistRate') : 0,
      stickY: aim ? share(aim.pitchRate, 'elevationRate') : 0,
      throttle: Math.abs(course.throttle),
      reverse: course.throttle < 0,
      pedals: -turn,
      triggers: (aim ?? HANDS_OFF).triggers,
      look: 'forward',
      centreTorso: !aim,
      panic: false,
      commands: HANDS_OFF.commands,
    };
  }
}
