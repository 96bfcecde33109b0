// What a master claims by walking into it: a prop, or the beacon.
import type { MasterPacket } from '@podbay/formats';
import { distance, wrapAngle } from '../maths';
import type { Chassis } from '../mech/chassis';
import type { Objective } from '../objectives/objective';
import { crushedOf } from '../objectives/props';
import { toTicks } from '../time';
import type { World } from '../world/world';

/** A claim that is still unanswered after this long was turned down, and may be made again. */
export const ASK_AGAIN_TICKS = toTicks(0.25);

export class Touches {
  private readonly claimedTicks = new Map<number | 'beacon', number>();

  constructor(private readonly world: World) {}

  due(chassis: Chassis, objective: Objective | null, tick: number): MasterPacket[] {
    const { seat, life, body, blueprint } = chassis;
    const packets: MasterPacket[] = [];
    for (const prop of this.world.mission.propField.touchedBy(body, blueprint.body)) {
      if (crushedOf(this.world, prop) || !this.mayClaim(prop, tick)) continue;
      const heading = wrapAngle(body.heading + (body.speed < 0 ? Math.PI : 0));
      packets.push({ kind: 'crush', tick, seat, life, prop, heading });
    }
    const isFree = objective?.kind === 'beacon' && objective.holder === null;
    if (isFree && distance(body, objective) <= objective.radius && this.mayClaim('beacon', tick)) {
      packets.push({ kind: 'grab', tick, seat, life });
    }
    return packets;
  }

  private mayClaim(thing: number | 'beacon', tick: number): boolean {
    if (tick - (this.claimedTicks.get(thing) ?? -Infinity) < ASK_AGAIN_TICKS) return false;
    this.claimedTicks.set(thing, tick);
    return true;
  }
}
