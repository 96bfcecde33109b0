// The legs' muscles: they drive the mech, and take the consequences when it hits something.
import { clamp } from '../../maths';
import { worstLeg } from '../chassis';
import { startFall, stepGait, type Limp } from '../gait';
import { drawZone } from '../hit-table';
import { stepMovement } from '../movement';
import type { SubsystemClass } from './subsystem';

const PARTLY_FAILED = 0.5;
/** As a share of the mech's height. */
const IMPACT_HEIGHT = 0.4;

export const myomers: SubsystemClass = (_page, vehicle) => ({
  build(chassis) {
    const { body } = chassis;
    const { drive } = vehicle;
    let impactSpeed = 0;
    let limp: Limp = null;

    const takeImpact = (direction: number): void => {
      const amount = (impactSpeed - drive.safeImpactSpeed) * drive.impactDamage;
      if (amount <= 0) return;
      const zone = drawZone(chassis, direction, vehicle.body.height * IMPACT_HEIGHT);
      const hits = [{ weapon: null, zone, amount, damageType: 'collision' as const }];
      chassis.blows.push({ attacker: null, hits });
    };

    return {
      tick(moment) {
        const leg = worstLeg(chassis);
        if (leg.level >= 1) startFall(body, vehicle);
        if (leg.level >= PARTLY_FAILED) limp = leg.side === 'left' ? 'limpLeft' : 'limpRight';

        const limit = limp ? drive.limpSpeed : Infinity;
        const { speed, turn } = chassis.demands;
        const demand =
          body.gait === 'fall'
            ? { speed: 0, turn: 0 }
            : { speed: clamp(speed, -limit, limit), turn };
        const direction = body.speed < 0 ? Math.PI : 0;
        impactSpeed = stepMovement(body, demand, vehicle, moment);
        takeImpact(direction);
        stepGait(body, vehicle, limp);
      },
      attributes: {
        speed: () => body.speed,
        heading: () => body.heading,
        impactSpeed: () => impactSpeed,
        limping: () => limp !== null,
      },
    };
  },
});
