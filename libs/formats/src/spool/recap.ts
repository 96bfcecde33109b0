// Codes a snapshot as a choice among packets that the reader has had already, which is all that a
// snapshot in mid-flight holds: the latest states by kind and subject, and then recent events.
import type { Coder } from '../wire/coding/range-coder';
import { isSamePacket } from '../wire/layouts';
import { MAX_FIXTURES, PACKET_KINDS, specOf, subjectOf, type Packet } from '../wire/packets';

const KINDS = new Map(PACKET_KINDS.map((kind, index) => [kind, index]));

export class Recap {
  private readonly states = new Map<number, Packet>();
  private events: Packet[] = [];
  /** For each kind, by whether the last of that kind was chosen. */
  private readonly odds = new Int32Array(2 * KINDS.size);

  note(packets: readonly Packet[]): void {
    for (const packet of packets) {
      const { keep } = specOf(packet.kind);
      if (keep === 'event') this.events.push(packet);
      if (keep === 'state') {
        this.states.set((KINDS.get(packet.kind) ?? 0) * MAX_FIXTURES + subjectOf(packet), packet);
      }
    }
  }

  /** Forgets all but a snapshot's packets. */
  restart(packets: readonly Packet[]): void {
    this.states.clear();
    this.events = [];
    this.note(packets);
  }

  /** Which of the known packets make up a snapshot, unless no choice of them does. */
  choose(packets: readonly Packet[]): boolean[] | undefined {
    let found = 0;
    const choices = this.known().map((known) => {
      const wanted = packets[found];
      const isChosen = wanted !== undefined && isSamePacket(known, wanted);
      if (isChosen) found++;
      return isChosen;
    });
    return found === packets.length ? choices : undefined;
  }

  /** Gives the chosen packets. A reader brings no choices. */
  code(coder: Coder, choices: readonly boolean[] = []): Packet[] {
    const known = this.known();
    const wasChosen = PACKET_KINDS.map(() => false);
    coder.count(known.length);
    return known.filter(({ kind }, at) => {
      const index = KINDS.get(kind) ?? 0;
      const slot = 2 * index + (wasChosen[index] ? 1 : 0);
      return (wasChosen[index] = coder.flag(this.odds, slot, choices[at] ?? false));
    });
  }

  private known(): Packet[] {
    const states = [...this.states].sort(([a], [b]) => a - b).map(([, packet]) => packet);
    return states.concat(this.events);
  }
}
