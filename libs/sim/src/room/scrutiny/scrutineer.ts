// Holds each master to what its mech could have done. It judges by the packets' own ticks, so a
// stalled link costs an honest pilot nothing.
import { itemAt, type MasterPacket, type Packet } from '@podbay/formats';
import { groundDistance } from '../../maths';
import { reckon } from '../../world/reckon';
import type { World } from '../../world/world';
import { Gun } from './gun';
import { Legs } from './legs';
import { Wounds } from './wounds';

/** A shooter's picture of its victim may be this old: a link that stalls for longer is cut. */
const STALE_SECONDS = 6;
/** What a mech touches is no further than this from its edge. */
const ARMS_LENGTH_METRES = 5;

/** What is known of a pilot's present mech. */
interface Dossier {
  life: number;
  /** The latest that its master has stamped. Nothing is gained by stamping a packet earlier. */
  tick: number;
  legs: Legs;
  guns: readonly Gun[];
  wounds: Wounds;
}

export class Scrutineer {
  private readonly dossiers: (Dossier | undefined)[] = [];

  /** `onFault` hears what a seat's mech was said to have done, such as "fired too often". */
  constructor(
    private readonly world: World,
    private readonly onFault?: (seat: number, fault: string) => void,
  ) {}

  /** What to log of admissible packets, which must be shown in the room's order. */
  pass(packets: readonly MasterPacket[]): MasterPacket[] {
    const passed: MasterPacket[] = [];
    for (const packet of packets) {
      const fault = this.faultIn(packet);
      if (fault) this.onFault?.(packet.seat, fault);
      if (!fault) passed.push(packet);
      // Its master has given the mech up, so a death stands. The referee finds the killer.
      else if (packet.kind === 'death') passed.push({ ...packet, killer: null });
    }
    return passed;
  }

  private faultIn(packet: MasterPacket): string | undefined {
    const dossier = this.dossierOf(packet.seat);
    if (!dossier) return packet.kind === 'dropRequest' ? undefined : 'acted before its drop';
    const { legs, guns, wounds } = dossier;
    const tick = (dossier.tick = Math.max(dossier.tick, packet.tick));

    switch (packet.kind) {
      case 'motion':
        return legs.follow(packet);
      case 'fire':
        return itemAt(guns, packet.weapon).fire(reckon(legs.last, packet.tick), packet, tick);
      case 'flight':
      case 'impact': {
        const gun = itemAt(guns, packet.weapon);
        const isReal = gun.reaches(packet, tick) && (packet.kind === 'flight' || gun.land(tick));
        return isReal ? undefined : 'flew a round that it had not fired';
      }
      case 'claim':
        return this.faultInClaim(packet, dossier);
      case 'damage':
        if (packet.attacker === null || wounds.take(packet.attacker, packet.hits)) return undefined;
        return 'took damage that nobody dealt';
      case 'condition':
        return wounds.worsen(packet.zones) ? undefined : 'mended itself';
      case 'death':
        if (packet.killer === null || wounds.couldBeKilledBy(packet.killer)) return undefined;
        return 'was killed by a pilot who had not hit it';
      case 'crush': {
        const { position, size } = itemAt(this.world.mission.map.props, packet.prop);
        const reach = Math.hypot(size[0], size[2]) / 2 + legs.blueprint.body.radius;
        const here = reckon(legs.last, packet.tick);
        const gap = groundDistance({ x: position[0], z: position[2] }, here) - reach;
        return gap <= ARMS_LENGTH_METRES ? undefined : 'crushed what it had not touched';
      }
      default:
        return undefined;
    }
  }

  private faultInClaim(claim: Packet<'claim'>, { guns, tick }: Dossier): string | undefined {
    const victim = this.dossierOf(claim.victim);
    if (!victim) return 'hit a mech that was not there';
    const { last, fastest } = victim.legs;
    for (const { weapon, amount } of claim.hits) {
      const gun = itemAt(guns, weapon ?? 0);
      if (!gun.reaches(last, tick, fastest * STALE_SECONDS)) {
        return 'hit what none of its shots could reach';
      }
      if (!gun.hit(claim.victim, amount, tick)) return 'hit harder than its shots could';
    }
    victim.wounds.expect(claim.seat, claim.hits);
    return undefined;
  }

  /** It opens from the world, so a room that is recovered needs nothing saved. */
  private dossierOf(seat: number): Dossier | undefined {
    const { world } = this;
    const motion = world.replicant(seat)?.motion;
    const known = this.dossiers[seat];
    if (!motion || motion.life === known?.life) return known;

    const { blueprint } = itemAt(world.mission.seats, seat);
    const guns = known?.guns ?? blueprint.weapons.map((weapon) => new Gun(weapon));
    for (const gun of guns) gun.reload();
    return (this.dossiers[seat] = {
      life: motion.life,
      tick: known?.tick ?? 0,
      legs: new Legs(blueprint, world.mission.ground, motion),
      guns,
      wounds: new Wounds(world.zonesOf(seat)),
    });
  }
}
