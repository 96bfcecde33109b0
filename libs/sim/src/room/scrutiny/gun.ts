// What one weapon could have done: how often it fires, and how far and how hard its shots land.
import { distance, type Point } from '../../maths';
import { MAX_SALVO } from '../../mech/subsystems/projectile-weapons';
import type { Weapon } from '../../mech/subsystems/subsystem';
import { Ration } from '../../ration';
import { toTicks } from '../../time';

/** From a mech's feet to its muzzles, and then some. */
const LEEWAY_METRES = 30;
const LEEWAY_TICKS = toTicks(1);
/** A rebuilt master may run a few ticks of its reloading twice. */
const SPARE_LOADS = 1.5;
/** The wire rounds each hit by up to this. */
const ROUNDING_DAMAGE = 0.051;

/** A charged weapon fires in half the time on its least voltage, and harder on its most. */
const CHARGED = { cycles: 0.5, damage: 1.5 };
const BREECH_LOADED = { cycles: 0.9, damage: 1 };

interface Shot {
  from: Point;
  untilTick: number;
  /** How many of its rounds are yet to land. */
  aloft: number;
  /** What has been claimed with it, by victim, since a burst can hurt several. */
  claimed: number[];
}

export class Gun {
  private readonly damage: number;
  private readonly cycleTicks: number;
  private loads!: Ration;
  /** Those that could still be flying, oldest first. */
  private shots: Shot[] = [];

  constructor(private readonly weapon: Weapon) {
    const isBreechLoaded = weapon.family === 'cannon' || weapon.family === 'missile';
    const { cycles, damage } = isBreechLoaded ? BREECH_LOADED : CHARGED;
    this.damage = weapon.damage * damage;
    this.cycleTicks = toTicks(weapon.cycleSeconds) * cycles;
    this.reload();
  }

  /** A new mech arrives loaded, while the shots of the last fly on. */
  reload(): void {
    this.loads = new Ration(1 / Math.max(1, this.cycleTicks), SPARE_LOADS);
  }

  fire(from: Point, toward: Point, tick: number): string | undefined {
    const { range, shotSpeed, family } = this.weapon;
    if (distance(from, toward) > range + LEEWAY_METRES) return 'fired beyond its range';
    if (!this.loads.spend(1, tick)) return 'fired too often';
    const untilTick = tick + toTicks(range / shotSpeed) + LEEWAY_TICKS;
    const aloft = family === 'missile' ? MAX_SALVO : Number(shotSpeed < Infinity);
    this.shots = [...this.shotsAt(tick), { from, untilTick, aloft, claimed: [] }];
    return undefined;
  }

  /** Whether a shot of its could be there by now, give or take `slackMetres`. */
  reaches(point: Point, tick: number, slackMetres = 0): boolean {
    const reach = this.weapon.range + LEEWAY_METRES + slackMetres;
    return this.shots.some((shot) => tick <= shot.untilTick && distance(shot.from, point) <= reach);
  }

  /** Counts one round down, if it has one in the air. */
  land(tick: number): boolean {
    const shot = this.shotsAt(tick).find(({ aloft }) => aloft > 0);
    if (shot) shot.aloft--;
    return shot !== undefined;
  }

  /** A claim names no shot, so it is set against the oldest first. */
  hit(victim: number, amount: number, tick: number): boolean {
    const shots = this.shotsAt(tick);
    const unclaimed = ({ claimed }: Shot): number => this.damage - (claimed[victim] ?? 0);
    let rest = Math.max(0, amount - ROUNDING_DAMAGE);
    if (rest > shots.reduce((sum, shot) => sum + unclaimed(shot), 0)) return false;
    for (const shot of shots) {
      const share = Math.min(rest, unclaimed(shot));
      shot.claimed[victim] = (shot.claimed[victim] ?? 0) + share;
      rest -= share;
    }
    return true;
  }

  private shotsAt(tick: number): Shot[] {
    return this.shots.filter(({ untilTick }) => tick <= untilTick);
  }
}
