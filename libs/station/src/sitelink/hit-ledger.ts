// Sets the hits that shooters saw against those that the room's log has their victims taking.
import type { Packet } from '@podbay/formats';
import { toTicks } from '@podbay/sim';
import { WORST_PASSAGE_MS } from './internet';

export interface HitCounts {
  claimed: number;
  counted: number;
  /** On a mech that was protected, or that died while the claim was on its way. */
  excused: number;
  lost: number;
}

/** Of one mech, from its drop to its death. */
interface Account {
  protectedUntilTick: number;
  deathTick: number;
  /** By attacker: the tick of each hit that was claimed, and how many were taken. */
  claimed: Map<number, number[]>;
  taken: Map<number, number>;
}

const PASSAGE_TICKS = toTicks(WORST_PASSAGE_MS / 1000);

export class HitLedger {
  private readonly accounts = new Map<string, Account>();

  claim({ seat, tick, victim, victimLife, hits }: Packet<'claim'>): void {
    const { claimed } = this.accountOf(victim, victimLife);
    claimed.set(seat, [...(claimed.get(seat) ?? []), ...hits.map(() => tick)]);
  }

  /** Takes in a packet of the log. */
  read(packet: Packet): void {
    if (packet.kind === 'standing') {
      this.accountOf(packet.seat, packet.life).protectedUntilTick = packet.protectedUntilTick;
    } else if (packet.kind === 'death') {
      this.accountOf(packet.seat, packet.life).deathTick = packet.tick;
    } else if (packet.kind === 'damage' && packet.attacker !== null) {
      const { taken } = this.accountOf(packet.seat, packet.life);
      taken.set(packet.attacker, (taken.get(packet.attacker) ?? 0) + packet.hits.length);
    }
  }

  get counts(): HitCounts {
    const counts = { claimed: 0, counted: 0, lost: 0 };
    for (const { protectedUntilTick, deathTick, claimed, taken } of this.accounts.values()) {
      for (const [attacker, ticks] of claimed) {
        const owed = ticks.filter(
          (tick) => tick >= protectedUntilTick && tick + PASSAGE_TICKS < deathTick,
        );
        const counted = taken.get(attacker) ?? 0;
        counts.claimed += ticks.length;
        counts.counted += counted;
        counts.lost += Math.max(0, owed.length - counted);
      }
    }
    return { ...counts, excused: counts.claimed - counts.counted - counts.lost };
  }

  private accountOf(seat: number, life: number): Account {
    const key = `${seat}/${life}`;
    const account = this.accounts.get(key) ?? {
      protectedUntilTick: 0,
      deathTick: Infinity,
      claimed: new Map<number, number[]>(),
      taken: new Map<number, number>(),
    };
    this.accounts.set(key, account);
    return account;
  }
}
