// A bot hunts and kills through the controls alone. It is given its perception and the map, and
// cannot reach into the world, which makes it an honest test pilot.
import { itemAt, type Level } from '@podbay/formats';
import { bearing, clamp, DEGREE, groundDistance, wrapAngle, type Spot } from '../maths';
import type { Contact } from '../mech/chassis';
import { HANDS_OFF, type Controls } from '../mech/controls';
import { HANDLING } from '../mech/handling';
import { turnRateAt } from '../mech/movement';
import type { Mission, Seat } from '../mission/mission';
import { between, seededRandom, type Random } from '../random';
import { toTicks } from '../time';
import { Chart } from './chart';
import { Driver, type Course } from './driver';
import { Gunner, type Aim } from './gunner';
import type { Perception, Pilot } from './perception';
import { SKILLS, type Skill } from './skill';

/** It moves its hands ten times a second. A steady stick also keeps its updates few. */
const THINK_TICKS = 6;
const STEERING_SECONDS = 0.4;
const FIGHTING_METRES = 130;
const ENGAGING_METRES = 320;
const SEARCH_TICKS = toTicks(25);

/** The bot for a seat. One that the egg gives to a person flies as well as their experience says. */
export function botFor(mission: Mission, seat: number): Pilot {
  const place = itemAt(mission.seats, seat);
  const chart = new Chart(mission.ground, place.blueprint.body);
  const skill: Level = place.bot ?? place.experience;
  let bot: Bot | undefined;
  let controls = HANDS_OFF;

  return (perception) => {
    const { life, tick } = perception;
    if (bot?.life !== life) {
      const random = seededRandom(mission.seed, seat, life, tick);
      bot = new Bot(
        life,
        place,
        SKILLS[skill],
        new Driver(chart, tick),
        mission.map.dropZones,
        random,
      );
      controls = HANDS_OFF;
    }
    if ((tick + seat) % THINK_TICKS === 0) controls = bot.think(perception);
    return controls;
  };
}

/** A bot's memory of one life. */
class Bot {
  private readonly gunner: Gunner;
  private target: number | null = null;
  private search: { goal: Spot; untilTick: number } | null = null;
  private circling = { side: 1, untilTick: 0 };

  constructor(
    readonly life: number,
    private readonly seat: Seat,
    private readonly skill: Skill,
    private readonly driver: Driver,
    private readonly landmarks: readonly Spot[],
    private readonly random: Random,
  ) {
    this.gunner = new Gunner(seat.blueprint, skill, random);
  }

  think(perception: Perception): Controls {
    const { pose } = perception;
    const target = this.chooseTarget(perception);
    const aim = target && this.gunner.aimAt(target, perception);
    const isEngaged = target?.inSight && groundDistance(pose, target) < ENGAGING_METRES;
    const twists =
      HANDLING[this.seat.experience].stickTwists &&
      Number(perception.gauge('Torso.twistLimit')) > 0;

    if (!target || !aim || !isEngaged) {
      const course = this.driver.toward(
        target ?? this.searchGoal(perception),
        this.skill.throttle,
        perception,
      );
      return this.work(course, twists && target?.inSight ? aim : null, perception);
    }
    return twists
      ? this.work(this.circle(target, perception), aim, perception)
      : this.charge(target, aim, perception);
  }

  /** The nearest, with a liking for one in sight and for the one that it is already after. */
  private chooseTarget({ pose, contacts }: Perception): Contact | undefined {
    const cost = (contact: Contact): number =>
      groundDistance(pose, contact) *
      (contact.inSight ? 1 : 2) *
      (contact.isProtected ? 2 : 1) *
      (contact.seat === this.target ? 0.55 : 1);
    const [target] = contacts.toSorted((a, b) => cost(a) - cost(b));
    this.target = target?.seat ?? null;
    return target;
  }

  private searchGoal({ pose, tick }: Perception): Spot {
    if (
      !this.search ||
      tick > this.search.untilTick ||
      groundDistance(pose, this.search.goal) < 30
    ) {
      const goal = itemAt(this.landmarks, Math.floor(this.random() * this.landmarks.length));
      this.search = { goal, untilTick: tick + SEARCH_TICKS };
    }
    return this.search.goal;
  }

  /** With a torso that twists, the legs spiral in on the target and then go round it. */
  private circle(target: Contact, perception: Perception): Course {
    const { pose, tick } = perception;
    const beyond = groundDistance(pose, target) / FIGHTING_METRES - 1;
    const offset = clamp(80 - 70 * beyond, 20, 100) * DEGREE;
    const headingOn = (side: number): number => bearing(pose, target) + side * offset;
    const isClear = (side: number): boolean => this.driver.canGo(pose, headingOn(side), 35);

    if (tick >= this.circling.untilTick || !isClear(this.circling.side)) {
      const side = -this.circling.side;
      if (!isClear(side)) return this.driver.toward(target, this.skill.throttle, perception);
      this.circling = { side, untilTick: tick + toTicks(between(this.random, 5, 11)) };
    }
    const course = { heading: headingOn(this.circling.side), throttle: this.skill.throttle * 0.75 };
    return this.driver.along(course, perception);
  }

  /** Without one, the legs do the aiming, and the throttle keeps the range. */
  private charge(target: Contact, aim: Aim, perception: Perception): Controls {
    const { pose } = perception;
    const beyond = groundDistance(pose, target) / FIGHTING_METRES - 1;
    const wanted = Math.abs(beyond) < 0.15 ? 0 : Math.sign(beyond) * this.skill.throttle;
    const throttle = this.driver.canGo(pose, pose.heading, Math.sign(wanted) * 20) ? wanted : 0;
    const heading = pose.heading + aim.yawRate * STEERING_SECONDS;
    return {
      ...this.work(this.driver.along({ heading, throttle }, perception), aim, perception),
      stickX: 0,
    };
  }

  /** Moves the controls so as to steer a course, and to aim the torso or else centre it. */
  private work(course: Course, aim: Aim | null | undefined, { pose, gauge }: Perception): Controls {
    const fullTurn = turnRateAt(this.seat.blueprint.drive, pose.speed);
    const turn = clamp(
      wrapAngle(course.heading - pose.heading) / STEERING_SECONDS / fullTurn,
      -1,
      1,
    );
    const legs = {
      pedals: -turn,
      throttle: Math.abs(course.throttle),
      reverse: course.throttle < 0,
    };
    if (!aim) return { ...HANDS_OFF, ...legs, centreTorso: true };

    const share = (rate: number, full: string): number =>
      clamp(rate / (Number(gauge(full)) || 1), -1, 1);
    const stickX = -share(aim.yawRate - turn * fullTurn, 'Torso.twistRate');
    const stickY = share(aim.pitchRate, 'Torso.elevationRate');
    return { ...HANDS_OFF, ...legs, stickX, stickY, triggers: aim.triggers };
  }
}
