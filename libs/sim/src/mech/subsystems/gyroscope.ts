// The gyroscope keeps the mech's balance: a spring-damper on the eye, and another on the body.
import { lerp, moveToward } from '../../maths';
import { between } from '../../random';
import { SECONDS_PER_TICK, toSeconds } from '../../time';
import { readUnit } from './fittings';
import type { SubsystemClass } from './subsystem';

const ALARMING_INSTABILITY = 0.6;
/** A gyroscope that is damaged or has no power sways up to this many times as far. */
const FAULTY_SWAY = 4;
const SWAY_SECONDS = 3.1;

class Spring {
  offset = 0;
  private rate = 0;

  /** `kickRate` is what a jolt of 1 adds to its rate. */
  constructor(
    private readonly stiffness: number,
    private readonly damping: number,
    private readonly kickRate: number,
  ) {}

  tick(jolt: number): void {
    this.rate -=
      jolt * this.kickRate +
      (this.stiffness * this.offset + this.damping * this.rate) * SECONDS_PER_TICK;
    this.offset += this.rate * SECONDS_PER_TICK;
  }
}

export const gyroscope: SubsystemClass = (page, vehicle) => {
  const stiffness = page.get('stiffness').number({ min: 1, max: 1000 });
  const damping = page.get('damping').number({ min: 0.1, max: 50 });
  const eyeKick = page.get('eyeKick').degrees({ min: 0 });
  const bodyKick = page.get('bodyKick').number({ min: 0 });
  const leastSway = page.get('leastSway').degrees({ min: 0 });
  const mostSway = page.get('mostSway').degrees({ min: page.get('leastSway').number() });

  return {
    unit: readUnit(page, vehicle, { powered: true }),
    build({ signals, random }, unit) {
      const [eye, body] = [
        new Spring(stiffness, damping, eyeKick),
        new Spring(stiffness / 2, damping, bodyKick),
      ];
      let [idle, idleGoal, lastTick] = [leastSway, mostSway, 0];
      const swing = (): number => Math.sin((2 * Math.PI * toSeconds(lastTick)) / SWAY_SECONDS);
      const sway = (): number =>
        idle *
        lerp(1, FAULTY_SWAY, Math.max(unit.damage, 1 - unit.output)) *
        (1 + 2 * signals.instability);

      return {
        tick({ tick }) {
          eye.tick(signals.jolt);
          body.tick(signals.jolt);
          signals.jolt = 0;
          idle = moveToward(
            idle,
            idleGoal,
            ((mostSway - leastSway) / SWAY_SECONDS) * SECONDS_PER_TICK,
          );
          if (idle === idleGoal) idleGoal = between(random, leastSway, mostSway);
          lastTick = tick;
        },
        faults: () => (signals.instability > ALARMING_INSTABILITY ? ['is losing balance'] : []),
        attributes: {
          /** How far the view is pitched, in radians, and how far it is lifted, in metres. */
          eyePitch: () => eye.offset + swing() * sway(),
          bodyLift: () => body.offset,
          sway,
          alarm: () => signals.instability > ALARMING_INSTABILITY,
        },
      };
    },
  };
};
