// What a master must tell the others of its mech, and when.
import { quantise, TICKS_PER_SECOND, type MasterPacket, type Packet } from '@podbay/formats';
import { DEGREE, wrapAngle } from '../maths';
import type { Mech } from '../mech/mech';
import { toSeconds } from '../time';
import { reckon, type Motion, type Pose } from '../world/reckon';

export const HEARTBEAT_TICKS = TICKS_PER_SECOND;
/** Between saves a mech only cools and reloads: whatever else happens to it is saved at once. */
export const SAVE_TICKS = 2 * TICKS_PER_SECOND;
export const MAX_ERROR_METRES = 0.02;
const MAX_ERROR_RADIANS = 0.4 * DEGREE;
/** Angles are judged this far on, since the others go on drawing until an update reaches them. */
const NOTICE_SECONDS = toSeconds(0.7);
const MAX_STRIDE_ERROR = 0.04;

/** What has been said of one mech so far. */
export class Updates {
  private motion: Motion | null = null;
  private signals: Packet<'signals'> | null = null;
  private savedTick = -Infinity;

  /**
   * `isLast` is for a mech that has just died, whose wreck must lie in the same place for everyone.
   * `isHeld` is for a pause, when its pilot may move to another pod, and so it is saved exactly.
   */
  due(mech: Mech, tick: number, isLast: boolean, isHeld: boolean): MasterPacket[] {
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

    if (isHeld || signals.mustSave || tick - this.savedTick >= SAVE_TICKS) {
      signals.mustSave = false;
      this.savedTick = tick;
      const values = isHeld ? mech.save() : mech.save().map(trimmed);
      packets.push({ kind: 'vitals', tick, seat, life, values });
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
    (guess.x - truth.x) ** 2 + (guess.y - truth.y) ** 2 + (guess.z - truth.z) ** 2 >
      MAX_ERROR_METRES ** 2 ||
    isAstray(wrapAngle(guess.heading - truth.heading), guess.turnRate - truth.turnRate) ||
    isAstray(guess.twist - truth.twist, guess.twistRate - truth.twistRate) ||
    isAstray(guess.elevation - truth.elevation, guess.elevationRate - truth.elevationRate) ||
    Math.abs(strideError - Math.round(strideError)) > MAX_STRIDE_ERROR ||
    guess.gait !== truth.gait ||
    guess.look !== truth.look
  );
}

function isAstray(radians: number, radiansPerSecond: number): boolean {
  return Math.abs(radians + radiansPerSecond * NOTICE_SECONDS) > MAX_ERROR_RADIANS;
}

/** A charge is hundreds of volts, and its fraction would cost as much to send as the rest. */
function trimmed(value: number): number {
  return value >= 100 ? Math.round(value) : value;
}
