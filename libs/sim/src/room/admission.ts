// Which of a host's packets are its to send, and still matter. The rest are dropped without a word.
import { isFromMaster, type MasterPacket, type Packet } from '@podbay/formats';
import { isAlive } from '../referee/rulings';
import { toTicks } from '../time';
import { makesSense } from '../world/sense';
import type { World } from '../world/world';

/** No sound clock runs this far ahead of the room's. */
const MAX_LEAD_TICKS = toTicks(1);
/** A claim that is any older sat in a stalled link, and was made while nobody could hit back. */
const MAX_CLAIM_AGE_TICKS = toTicks(1.5);
/** What a hit made before the end can still cause after it. */
const CONSEQUENCES: readonly Packet['kind'][] = ['damage', 'condition', 'severed', 'death'];

export function isAdmissible(
  packet: Packet,
  ownsSeat: (seat: number) => boolean,
  world: World,
  tick: number,
): packet is MasterPacket {
  const { schedule } = world;
  if (!schedule || !isFromMaster(packet) || !ownsSeat(packet.seat)) return false;
  if (world.latest('removal', packet.seat)) return false;
  if (packet.tick > tick + MAX_LEAD_TICKS) return false;
  if (packet.tick > schedule.endTick && !CONSEQUENCES.includes(packet.kind)) return false;
  const isClaim = packet.kind === 'claim' || packet.kind === 'grab';
  if (isClaim && packet.tick < tick - MAX_CLAIM_AGE_TICKS) return false;

  const standing = world.latest('standing', packet.seat);
  if ('life' in packet) {
    const needsLiveMech = packet.kind !== 'dropRequest';
    if (packet.life !== standing?.life || isAlive(standing) !== needsLiveMech) return false;
  }
  if (packet.kind === 'fire' && !isAlive(standing)) return false;
  if (!makesSense(packet, world.mission)) return false;

  if (packet.kind !== 'claim') return true;
  const victim = world.latest('standing', packet.victim);
  return (
    victim?.status === 'active' &&
    victim.life === packet.victimLife &&
    packet.tick >= victim.protectedUntilTick
  );
}
