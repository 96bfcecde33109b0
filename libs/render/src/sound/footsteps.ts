// Finds each footfall just before it comes, so that it sounds on time however seldom it is asked.
import { itemAt, TICKS_PER_SECOND } from '@podbay/formats';
import { footfallsAt, toSeconds } from '@podbay/sim';
import type { Happening, Hearing } from './hearing';
import { movementOf, velocityOf } from './sources';

const OWN_FOOT_PAN = 0.3;

/** How far through its gait a mech has been heard, and the tick that that was reckoned for. */
interface Progress {
  life: number;
  stride: number;
  tick: number;
}

export class Footsteps {
  private readonly heard = new Map<number, Progress>();

  /** Those up to `toTick` that it has not given before. */
  until(hearing: Hearing, toTick: number): Happening[] {
    const { world, tick } = hearing;
    return world.mechsAt(tick).flatMap((mech) => {
      const { seat, life, pose } = mech;
      const stride = pose.stride + pose.strideRate * toSeconds(toTick - tick);
      const before = this.heard.get(seat.index);
      if (before?.life !== life) {
        this.heard.set(seat.index, { life, stride, tick: toTick });
        return [];
      }
      // A stride wraps round, so the time gone by says how many whole turns it has made.
      const expected = pose.strideRate * toSeconds(toTick - before.tick);
      const moved = stride - before.stride - Math.round(stride - before.stride - expected);
      this.heard.set(seat.index, {
        life,
        stride: before.stride + Math.max(0, moved),
        tick: toTick,
      });

      return footfallsAt(seat.blueprint, pose).flatMap((footfall, foot): Happening[] => {
        const ahead = 1 - fractionOf(before.stride - footfall);
        if (ahead > moved || pose.strideRate === 0) return [];
        const stepTick = toTick - ((moved - ahead) / pose.strideRate) * TICKS_PER_SECOND;
        const facts = movementOf(hearing, mech);
        const pan = foot % 2 === 0 ? -OWN_FOOT_PAN : OWN_FOOT_PAN;
        return [
          {
            id: `step ${seat.index} ${stepTick}`,
            tick: stepTick,
            bindings: itemAt(world.mission.sounds.bySeat, seat.index).step,
            facts,
            place: facts.own ? pan : { position: pose, velocity: velocityOf(pose) },
          },
        ];
      });
    });
  }
}

function fractionOf(turns: number): number {
  return turns - Math.floor(turns);
}
