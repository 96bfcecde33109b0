// Which of a host's packets the room takes into its log. The rest are dropped without a word.
import { isFromMaster, type Hit, type MasterPacket, type Packet } from '@podbay/formats';
import type { Seat } from '../mission/mission';
import { isAlive } from '../referee/rulings';
import { toTicks } from '../time';
import type { World } from '../world/world';

/** No sound clock runs this far ahead of the room's. */
const MAX_LEAD_TICKS = toTicks(1);
/** What a hit made before the end can still cause after it. */
const CONSEQUENCES: readonly Packet['kind'][] = ['damage', 'condition', 'death'];

export function isAdmissible(
  packet: Packet,
  ownsSeat: (seat: number) => boolean,
  world: World,
  tick: number,
): packet is MasterPacket {
  const { schedule } = world;
  if (!schedule || !isFromMaster(packet) || !ownsSeat(packet.seat)) return false;
  if (packet.tick > tick + MAX_LEAD_TICKS) return false;
  if (packet.tick > schedule.endTick && !CONSEQUENCES.includes(packet.kind)) return false;

  const standing = world.latest('standing', packet.seat);
  if ('life' in packet) {
    const needsLiveMech = packet.kind !== 'dropRequest';
    if (packet.life !== standing?.life || isAlive(standing) !== needsLiveMech) return false;
  }
  return makesSense(packet, world);
}

/** Whatever a packet points to must exist, since every host and every replay will look it up. */
function makesSense(packet: MasterPacket, world: World): boolean {
  const { seats } = world.mission;
  const sender = seats[packet.seat];
  const isOther = (seat: number | null): boolean =>
    seat === null || (seat !== packet.seat && seat < seats.length);
  if (!sender) return false;

  switch (packet.kind) {
    case 'fire':
      return packet.weapon < sender.blueprint.weapons.length;
    case 'claim': {
      const victim = world.latest('standing', packet.victim);
      if (victim?.status !== 'active' || victim.life !== packet.victimLife) return false;
      const isFair = isOther(packet.victim) && packet.tick >= victim.protectedUntilTick;
      return isFair && hitsFit(packet.hits, sender, seats[packet.victim]);
    }
    case 'damage': {
      const attacker = packet.attacker === null ? undefined : seats[packet.attacker];
      return isOther(packet.attacker) && hitsFit(packet.hits, attacker, sender);
    }
    case 'condition':
      return packet.zones.length === sender.blueprint.zones.length;
    case 'death':
      return isOther(packet.killer);
    default:
      return true;
  }
}

function hitsFit(hits: readonly Hit[], attacker?: Seat, victim?: Seat): boolean {
  const weapons = attacker?.blueprint.weapons.length ?? 0;
  const zones = victim?.blueprint.zones.length ?? 0;
  return (
    hits.length > 0 && hits.every(({ weapon, zone }) => zone < zones && (weapon ?? -1) < weapons)
  );
}
