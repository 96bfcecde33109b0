// What a master must tell the others of its mech, and when.
import { quantise, TICKS_PER_SECOND, type MasterPacket, type Packet } from '@podbay/formats';
import { DEGREE, distance, wrapAngle } from '../maths';
import type { Mech } from '../mech/mech';
import { reckon, type Motion, type Pose } from '../world/reckon';

export const HEARTBEAT_TICKS = TICKS_PER_SECOND;
export const MAX_ERROR_METRES = 0.05;
const MAX_ERROR_RADIANS = 0.25 * DEGREE;
const MAX_STRIDE_ERROR = 0.04;

/** What has been said of one mech so far. */
export class Updates {
  private motion: Motion | null = null;
  private signals: Packet<'signals'> | null = null;
  private savedTick = -Infinity;

  /** `isLast` is for a mech that has just died, whose wreck must lie in the same place for everyone. */
  due(mech: Mech, tick: number, isLast: boolean): MasterPacket[] {
    const { seat, life, body, signals } = mech.chassis;
    const packets: MasterPacket[] = [];
    if (isLast || !this.motion || isUpdateDue(this.motion, body, tick)) {
      packets.push((this.motion = quantise(motionOf(mech, tick))));
    }

    const { lock, searchlight } = signals;
    const venting = tick < signals.ventingUntilTick;
    const said = this.signals;
    if (lock !== said?.lock || searchlight !== said.searchlight || venting !== said.venting) {
      packets.push(
        (this.signals = { kind: 'signals', tick, seat, life, lock, searchlight, venting }),
      );
    }

    if (signals.mustSave || tick - this.savedTick >= HEARTBEAT_TICKS) {
      signals.mustSave = false;
      this.savedTick = tick;
      packets.push({ kind: 'vitals', tick, seat, life, values: mech.save() });
    }
    return packets;
  }
}

export function motionOf({ chassis: { body, seat, life } }: Mech, tick: number): Motion {
  return { kind: 'motion', tick, seat, life, ...body };
}

/** Whether the others' reckoning from `sent` would be off by too much, or is a second old. */
function isUpdateDue(sent: Motion, truth: Pose, tick: number): boolean {
  if (tick - sent.tick >= HEARTBEAT_TICKS) return true;
  const guess = reckon(sent, tick);
  const strideError = truth.stride - guess.stride;
  return (
    distance(guess, truth) > MAX_ERROR_METRES ||
    Math.abs(wrapAngle(guess.heading - truth.heading)) > MAX_ERROR_RADIANS ||
    Math.abs(guess.twist - truth.twist) > MAX_ERROR_RADIANS ||
    Math.abs(guess.elevation - truth.elevation) > MAX_ERROR_RADIANS ||
    Math.abs(strideError - Math.round(strideError)) > MAX_STRIDE_ERROR ||
    guess.gait !== truth.gait ||
    guess.look !== truth.look
  );
}
