// What score sheets need from a room's log, counted as it goes by: live, or from a spool.
import type { LogFrame, Packet } from '@podbay/formats';

/** These are kept whole, for the story. */
export type Incident = Packet<'drop' | 'hold' | 'downed' | 'severed' | 'removal'> | Kill;

/** `weapon` is the killer's that struck the victim last. */
export type Kill = Packet<'kill'> & { weapon: number | null };

/** Each list of numbers has gaps where there was nothing to count. */
export interface PilotTally {
  awards: Packet<'score'>[];
  /** These two are by weapon. */
  shots: number[];
  hits: number[];
  /** By the victim's seat. */
  damageTo: number[];
  /** By their own zone. */
  damageIn: number[];
  firstHit: { tick: number; victim: number; weapon: number | null } | null;
  /** Each attacker's last weapon to strike them. */
  lastStruckBy: (number | null)[];
  /** The weapon whose shot last struck the ground. */
  lastGrounded: number | null;
  /** These two are the latest. */
  standing: Packet<'standing'> | null;
  condition: Packet<'condition'> | null;
}

export class Tally {
  readonly incidents: Incident[] = [];
  schedule: Packet<'schedule'> | null = null;
  final: Packet<'final'> | null = null;
  private readonly pilots: PilotTally[] = [];

  of(seat: number): PilotTally {
    return (this.pilots[seat] ??= {
      awards: [],
      shots: [],
      hits: [],
      damageTo: [],
      damageIn: [],
      firstHit: null,
      lastStruckBy: [],
      lastGrounded: null,
      standing: null,
      condition: null,
    });
  }

  /** A snapshot only repeats what batches have said. */
  take(frame: LogFrame): void {
    if (frame.kind === 'batch') for (const packet of frame.packets) this.count(packet);
  }

  private count(packet: Packet): void {
    switch (packet.kind) {
      case 'schedule':
        return void (this.schedule = packet);
      case 'final':
        return void (this.final = packet);
      case 'standing':
        return void (this.of(packet.seat).standing = packet);
      case 'condition':
        return void (this.of(packet.seat).condition = packet);
      case 'score':
        return void this.of(packet.seat).awards.push(packet);
      case 'fire':
      case 'impact':
        return this.countShot(packet);
      case 'damage':
        return this.countDamage(packet);
      case 'kill': {
        const weapon = this.of(packet.seat).lastStruckBy[packet.killer ?? -1] ?? null;
        return void this.incidents.push({ ...packet, weapon });
      }
      case 'hold':
        // It is sent again with each payment, which is no news.
        return void (packet.paidSeconds === 0 && this.incidents.push(packet));
      case 'downed':
        this.countTarget(packet);
        return void this.incidents.push(packet);
      case 'drop':
      case 'removal':
      case 'severed':
        return void this.incidents.push(packet);
    }
  }

  /** What flies is counted where it lands. */
  private countShot({ seat, weapon, struck }: Packet<'fire' | 'impact'>): void {
    if (struck === 'flying') return;
    const pilot = this.of(seat);
    addAt(pilot.shots, weapon, 1);
    if (struck === 'mech') addAt(pilot.hits, weapon, 1);
    if (struck === 'ground') pilot.lastGrounded = weapon;
  }

  /** The shot that downs a target says that it struck the ground, in the batch that has the ruling. */
  private countTarget({ seat }: Packet<'downed'>): void {
    const pilot = this.of(seat);
    if (pilot.lastGrounded !== null) addAt(pilot.hits, pilot.lastGrounded, 1);
    pilot.lastGrounded = null;
  }

  private countDamage({ tick, seat, attacker, hits }: Packet<'damage'>): void {
    const victim = this.of(seat);
    for (const { zone, amount, weapon } of hits) {
      addAt(victim.damageIn, zone, amount);
      if (attacker === null) continue;
      const shooter = this.of(attacker);
      addAt(shooter.damageTo, seat, amount);
      shooter.firstHit ??= { tick, victim: seat, weapon };
      victim.lastStruckBy[attacker] = weapon;
    }
  }
}

function addAt(counts: number[], index: number, amount: number): void {
  counts[index] = (counts[index] ?? 0) + amount;
}
