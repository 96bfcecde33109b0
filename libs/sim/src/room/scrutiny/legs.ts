// Whether a mech could have got to where its master says that it is.
import type { Ground } from '../../ground/ground';
import { groundDistance, wrapAngle } from '../../maths';
import type { Blueprint } from '../../mech/blueprint';
import { SEEK_RATIOS } from '../../mech/power';
import { Ration } from '../../ration';
import { toSeconds } from '../../time';
import type { Motion } from '../../world/reckon';

/** These cover the wire's rounding, and the tick or two that a rebuilt master runs again. */
const MARGIN = 1.08;
const LEEWAY_METRES = 2;
const LEEWAY_RADIANS = 0.1;
/** A rebuilt master's clock starts at the room's, which may be this far behind its old one. */
const REWIND_SECONDS = 1;

export class Legs {
  /** In metres a second, with the myomers at their highest voltage. */
  readonly fastest: number;
  private readonly quickestTurn: number;
  /** Without it, each of many updates could take the whole of the leeway. */
  private readonly metres: Ration;

  /** `last` is the latest update to have been believed. */
  constructor(
    readonly blueprint: Blueprint,
    private readonly ground: Ground,
    public last: Motion,
  ) {
    const { topSpeed, reverseSpeed, walkTurnRate, runTurnRate } = blueprint.drive;
    this.fastest = Math.max(topSpeed, reverseSpeed) * Math.max(...SEEK_RATIOS) * MARGIN;
    this.quickestTurn = Math.max(walkTurnRate, runTurnRate) * MARGIN;
    this.metres = new Ration(this.fastest, this.fastest * REWIND_SECONDS);
    this.metres.spend(0, toSeconds(last.tick));
  }

  /** Takes the update in, or says what is impossible about it. */
  follow(motion: Motion): string | undefined {
    const fault = this.faultInPlace(motion) ?? this.faultInPace(motion);
    if (!fault) this.last = motion;
    return fault;
  }

  private faultInPlace(motion: Motion): string | undefined {
    const { ground, last } = this;
    const { radius, height } = this.blueprint.body;
    if (motion.y < -LEEWAY_METRES) return 'went underground';
    if (ground.isOpen(motion, radius + LEEWAY_METRES)) {
      return motion.y > LEEWAY_METRES ? 'left the ground' : undefined;
    }
    // Half its height, so that rounding never puts its head into a roof.
    const body = { radius, height: height / 2 };
    const depth = ground.intrusion(motion, body);
    // One that was dropped into a wall may walk out of it.
    if (depth <= radius / 2 || depth <= ground.intrusion(last, body)) return undefined;
    return 'walked into a wall or off the map';
  }

  private faultInPace(motion: Motion): string | undefined {
    const { last, fastest, quickestTurn } = this;
    const seconds = toSeconds(Math.abs(motion.tick - last.tick));
    const turned = Math.abs(wrapAngle(motion.heading - last.heading));
    if (
      Math.abs(motion.turnRate) > quickestTurn ||
      turned > quickestTurn * seconds + LEEWAY_RADIANS
    ) {
      return 'turned too fast';
    }
    // The others reckon from these speeds, so they move the mech as surely as its position does.
    const { speed, targetSpeed, climbRate } = motion;
    const walked = groundDistance(last, motion);
    const isInReach =
      Math.max(Math.abs(speed), Math.abs(targetSpeed), Math.abs(climbRate)) <= fastest &&
      Math.max(walked, motion.y - last.y) <= fastest * seconds + LEEWAY_METRES &&
      this.metres.spend(walked, toSeconds(motion.tick));
    return isInReach ? undefined : 'moved too fast';
  }
}
