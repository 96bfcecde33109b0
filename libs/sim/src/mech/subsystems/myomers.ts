// The legs' muscles: they drive the mech, and take the consequences when it hits something.
import { clamp } from '../../maths';
import { SECONDS_PER_TICK } from '../../time';
import { worstLeg, type Chassis } from '../chassis';
import { footfallsAt, startFall, stepGait, type Limp } from '../gait';
import { HitTable } from '../hit-table';
import { stepMovement } from '../movement';
import { RunningAverage } from '../running-average';
import { readUnit } from './fittings';
import { powerOf, seekGauges, seekKeys } from './seek';
import type { SubsystemClass } from './subsystem';

const PARTLY_FAILED = 0.5;
/** As a share of the mech's height. */
const IMPACT_HEIGHT = 0.4;
const GRAVITY = 9.8;

export const myomers: SubsystemClass = (page, vehicle) => {
  const current = page.get('current').number({ min: 0 });
  const heatPerLoss = page.get('heat').number({ min: 0 });
  const wasted = (key: string): number => 1 - page.get(key).number({ min: 0, max: 1 });
  const waste = {
    climbing: wasted('climbEfficiency'),
    moving: wasted('speedEfficiency'),
    surging: wasted('accelerationEfficiency'),
  };
  const { drive, tons } = vehicle;

  return {
    unit: readUnit(page, vehicle, { powered: true }),
    build(chassis, unit) {
      const { body, signals, handling } = chassis;
      const power = powerOf(unit);
      const table = new HitTable(vehicle, chassis.random);
      const [velocity, acceleration] = [new RunningAverage(body.speed), new RunningAverage(0)];
      let [impactSpeed, footsteps] = [0, 0];
      let limp: Limp = null;

      const takeImpact = (direction: number, tick: number): void => {
        const amount = (impactSpeed - drive.safeImpactSpeed) * drive.impactDamage;
        if (amount <= 0) return;
        const zone = table.draw(
          { direction, height: vehicle.body.height * IMPACT_HEIGHT, twist: body.twist },
          chassis.zones,
          tick,
        );
        chassis.blows.push({
          attacker: null,
          hits: [{ weapon: null, zone, amount, damageType: 'collision' }],
        });
      };

      const heatUp = (surge: number): void => {
        const losses =
          tons * GRAVITY * Math.max(0, body.climbRate) * waste.climbing +
          0.5 * tons * body.speed ** 2 * waste.moving +
          Math.abs(body.speed * surge) * waste.surging;
        unit.makeHeat(
          heatPerLoss * power.voltageRatio ** 2 * (1 + unit.damage) * losses * SECONDS_PER_TICK,
        );
      };

      return {
        tick(moment) {
          const leg = worstLeg(chassis);
          if (leg.level >= 1) startFall(body, vehicle);
          if (leg.level >= PARTLY_FAILED) limp = leg.side === 'left' ? 'limpLeft' : 'limpRight';

          const { speed, turn } = chassis.demands;
          const limit = limp ? drive.limpSpeed : Infinity;
          const isAble = body.gait !== 'fall' && unit.output > 0;
          const demand = isAble
            ? { speed: clamp(speed, -limit, limit), turn }
            : { speed: 0, turn: 0 };
          const before = { speed: body.speed, stride: body.stride };
          impactSpeed = stepMovement(body, demand, chassis.blueprint, moment);
          takeImpact(before.speed < 0 ? Math.PI : 0, moment.tick);
          stepGait(body, chassis.blueprint, limp);

          const surge = (body.speed - before.speed) / SECONDS_PER_TICK;
          velocity.add(body.speed);
          acceleration.add(surge);
          if (hasStepped(chassis, before.stride)) {
            footsteps++;
            signals.jolt += 0.3 + Math.abs(body.speed) / drive.topSpeed;
          }
          power.draw((current * Math.abs(body.speed)) / drive.topSpeed);
          if (handling.advancedDamage) heatUp(surge);
          signals.forwardScale = unit.output * power.voltageRatio;
          signals.instability = instabilityAfter(chassis, acceleration.value);
        },
        commands: seekKeys(power, handling),
        attributes: {
          ...seekGauges(power),
          speed: () => velocity.value,
          acceleration: () => acceleration.value,
          heading: () => body.heading,
          impactSpeed: () => impactSpeed,
          footsteps: () => footsteps,
          limping: () => limp !== null,
          instability: () => signals.instability,
        },
      };
    },
  };
};

function hasStepped({ body, blueprint }: Chassis, strideBefore: number): boolean {
  const { stride } = body;
  for (const footfall of footfallsAt(blueprint, body)) {
    const isAfter = footfall > strideBefore;
    const isReached = footfall <= stride;
    if (stride >= strideBefore ? isAfter && isReached : isAfter || isReached) return true;
  }
  return false;
}

/** It grows with the square of acceleration, with gunning the throttle, and with turning on the spot. */
function instabilityAfter(
  { body, demands, blueprint: { drive }, signals }: Chassis,
  acceleration: number,
): number {
  const gunning = Math.abs(demands.speed - body.speed) / drive.topSpeed;
  const spinning = body.gait === 'turn' ? Math.abs(demands.turn) : 0;
  const growth = 0.3 * (acceleration / drive.acceleration) ** 2 + 0.3 * gunning + 0.25 * spinning;
  return clamp(signals.instability + (growth - 0.6 * signals.instability) * SECONDS_PER_TICK, 0, 1);
}
