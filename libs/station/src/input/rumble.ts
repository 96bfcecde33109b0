// What a pilot feels of the mission: their own shots, the hits that they take, and their death.
import type { EventPacket } from '@podbay/formats';

export interface Jolt {
  /** From 0 to 1. */
  strength: number;
  milliseconds: number;
}

const JOLTS: Partial<Record<EventPacket['kind'], Jolt>> = {
  fire: { strength: 0.25, milliseconds: 70 },
  flight: { strength: 0.3, milliseconds: 90 },
  damage: { strength: 0.7, milliseconds: 220 },
  kill: { strength: 1, milliseconds: 900 },
};
/** An event older than this came in a snapshot, and has been felt already. */
const FRESH_TICKS = 30;

export class Rumble {
  private readonly felt = new WeakSet<EventPacket>();
  private playing = { strength: 0, until: 0 };

  /** The strongest of the events that are new. */
  joltOf(events: readonly EventPacket[], seat: number, tick: number): Jolt | undefined {
    let strongest: Jolt | undefined;
    for (const event of events) {
      if (tick - event.tick > FRESH_TICKS || !isOwn(event, seat) || this.felt.has(event)) continue;
      this.felt.add(event);
      const jolt = isCorrection(event, events) ? undefined : JOLTS[event.kind];
      if (jolt && jolt.strength > (strongest?.strength ?? 0)) strongest = jolt;
    }
    return strongest;
  }

  /** A motor plays one effect at a time, so a weak one may not cut a strong one short. */
  admits({ strength, milliseconds }: Jolt, now: number): boolean {
    if (now < this.playing.until && strength < this.playing.strength) return false;
    this.playing = { strength, until: now + milliseconds };
    return true;
  }
}

/** Only a round's first packet is its launch. */
function isCorrection(event: EventPacket, events: readonly EventPacket[]): boolean {
  if (event.kind !== 'flight') return false;
  const isSameShot = (other: EventPacket): boolean =>
    other.kind === 'flight' && other.seat === event.seat && other.shot === event.shot;
  return events.find(isSameShot) !== event;
}

function isOwn(event: EventPacket, seat: number): boolean {
  return 'seat' in event && event.seat === seat;
}
