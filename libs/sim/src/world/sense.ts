// Whatever a packet points to must exist, since every host and every replay will look it up.
import type { Hit, Packet } from '@podbay/formats';
import type { Mission, Seat } from '../mission/mission';

export function makesSense(packet: Packet, { seats, map, targets, site }: Mission): boolean {
  if (packet.kind === 'schedule') return true;
  if (packet.kind === 'final') return packet.rows.every(({ seat }) => seat < seats.length);
  if (packet.kind === 'hold') return site !== null && (packet.holder ?? 0) < seats.length;
  const subject = seats[packet.seat];
  const isOther = (seat: number | null): boolean =>
    seat === null || (seat !== packet.seat && seat < seats.length);
  if (!subject) return false;

  switch (packet.kind) {
    case 'fire':
    case 'impact':
      return packet.weapon < subject.blueprint.weapons.length;
    case 'flight':
      return packet.weapon < subject.blueprint.weapons.length && isOther(packet.target);
    case 'signals':
      return isOther(packet.lock);
    case 'claim':
      return isOther(packet.victim) && hitsFit(packet.hits, subject, seats[packet.victim]);
    case 'damage':
      return (
        isOther(packet.attacker) && hitsFit(packet.hits, seats[packet.attacker ?? -1], subject)
      );
    case 'condition':
      return packet.zones.length === subject.blueprint.zones.length;
    case 'severed':
      return packet.zone < subject.blueprint.zones.length;
    case 'kill':
      return (
        isOther(packet.killer) && packet.lost.every((zone) => zone < subject.blueprint.zones.length)
      );
    case 'death':
    case 'standing':
      return isOther(packet.killer);
    case 'assailant':
      return isOther(packet.attacker);
    case 'crush':
    case 'crushed':
      return packet.prop < map.props.length;
    case 'downed':
      return packet.target < targets.length;
    default:
      return true;
  }
}

/** An attacker's hit names one of their weapons, and only such a hit does. */
function hitsFit(hits: readonly Hit[], attacker?: Seat, victim?: Seat): boolean {
  const zones = victim?.blueprint.zones.length ?? 0;
  const isSound = ({ weapon, zone }: Hit): boolean =>
    zone < zones &&
    (attacker ? weapon !== null && weapon < attacker.blueprint.weapons.length : weapon === null);
  return hits.length > 0 && hits.every(isSound);
}
