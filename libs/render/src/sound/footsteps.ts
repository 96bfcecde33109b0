// Finds each footfall just before it comes, so that it sounds on time however seldom it is asked.
import { itemAt, TICKS_PER_SECOND } from '@podbay/formats';
import { footfallsAt, toSeconds, type Presence } from '@podbay/sim';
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
    const steps: Happening[] = [];
    for (const mech of world.mechsAt(tick)) {
      const { seat, life, pose } = mech;
      const stride = pose.stride + pose.strideRate * toSeconds(toTick - tick);
      const heard = this.heard.get(seat.index);
      if (heard?.life !== life) {
        this.heard.set(seat.index, { life, stride, tick: toTick });
        continue;
      }
      const from = heard.stride;
      // A stride wraps round, so the time gone by says how many whole turns it has made.
      const expected = pose.strideRate * toSeconds(toTick - heard.tick);
      const moved = stride - from - Math.round(stride - from - expected);
      heard.stride += Math.max(0, moved);
      heard.tick = toTick;

      footfallsAt(seat.blueprint, pose).forEach((footfall, foot) => {
        const ahead = 1 - fractionOf(from - footfall);
        if (ahead > moved || pose.strideRate === 0) return;
        const stepTick = toTick - ((moved - ahead) / pose.strideRate) * TICKS_PER_SECOND;
        steps.push(stepOf(hearing, mech, foot, stepTick));
      });
    }
    return steps;
  }
}

function stepOf(hearing: Hearing, mech: Presence, foot: number, tick: number): Happening {
  const { seat, pose } = mech;
  const facts = movementOf(hearing, mech);
  const pan = foot % 2 === 0 ? -OWN_FOOT_PAN : OWN_FOOT_PAN;
  return {
    id: `step ${seat.index} ${tick}`,
    tick,
    bindings: itemAt(hearing.world.mission.sounds.bySeat, seat.index).step,
    facts,
    place: facts.own ? pan : { position: pose, velocity: velocityOf(pose) },
  };
}

function fractionOf(turns: number): number {
  return turns - Math.floor(turns);
}
