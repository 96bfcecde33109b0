// The referee's working for one tick: what it has announced, and the standings as they now are.
import { itemAt, subjectOf, type Packet, type StateKind } from '@podbay/formats';
import { isHumanNovice } from '../mission/handicap';
import type { World } from '../world/world';

export type Standing = Packet<'standing'>;
type Counted = 'score' | 'kills' | 'deaths' | 'damageDealt' | 'damageTaken';

export class Rulings {
  private readonly announced: Packet[] = [];
  private readonly amended = new Map<number, Standing>();

  constructor(
    readonly world: World,
    readonly tick: number,
  ) {}

  standing(seat: number): Standing {
    return this.amended.get(seat) ?? this.world.latest('standing', seat) ?? beforeLaunch(seat);
  }

  isAlive(seat: number): boolean {
    return isAlive(this.standing(seat));
  }

  isActive(seat: number): boolean {
    return this.standing(seat).status === 'active';
  }

  /** As the world has it, unless this tick's rulings have changed it. */
  latest<Kind extends StateKind>(kind: Kind, subject = 0): Packet<Kind> | undefined {
    const fresh = this.announced.findLast(
      (packet) => packet.kind === kind && subjectOf(packet) === subject,
    );
    return (fresh as Packet<Kind> | undefined) ?? this.world.latest(kind, subject);
  }

  drops(): Packet<'drop'>[] {
    return this.announced.filter((packet) => packet.kind === 'drop');
  }

  announce(packet: Packet): void {
    this.announced.push(packet);
  }

  amend(seat: number, change: Partial<Standing>): void {
    this.amended.set(seat, { ...this.standing(seat), ...change, tick: this.tick });
  }

  add(seat: number, counted: Counted, amount: number): void {
    if (this.world.latest('removal', seat)) return;
    this.amend(seat, { [counted]: this.standing(seat)[counted] + amount });
  }

  /** The only way that a score changes, so that every point has its packet. */
  award(seat: number, worth: number, reason: Packet<'score'>['reason']): void {
    const { seats, scenario } = this.world.mission;
    const { score, status } = this.standing(seat);
    if (this.world.latest('removal', seat)) return;
    // A missile that lands late must not lift a pilot above those who outlasted them.
    if (status === 'out' && scenario.outlastPoints !== null) return;
    const floor = isHumanNovice(itemAt(seats, seat)) ? 0 : -Infinity;
    const points = Math.max(Math.round(worth), floor - score);
    if (points === 0) return;
    this.announce({ kind: 'score', tick: this.tick, seat, points, reason });
    this.add(seat, 'score', points);
  }

  packets(): Packet[] {
    return [...this.announced, ...this.amended.values()];
  }
}

export function isAlive(standing: Standing | undefined): boolean {
  return standing?.status === 'active' || standing?.status === 'withdrawn';
}

function beforeLaunch(seat: number): Standing {
  const tally = { score: 0, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
  const death = { status: 'dead', returnTick: 0, killer: null } as const;
  return { kind: 'standing', tick: 0, seat, life: 0, protectedUntilTick: 0, ...tally, ...death };
}
