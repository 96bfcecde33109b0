// What one mech could have suffered: no damage but what was claimed, and no zone ever mended.
import { MAX_WEAPONS, type Hit } from '@podbay/formats';

/** Sums of tenths are not exact. */
const ROUNDING_DAMAGE = 0.01;

export class Wounds {
  /** The damage that has been claimed and not yet announced, by attacker and weapon. */
  private readonly unanswered = new Map<number, number>();
  private readonly attackers = new Set<number>();
  /** A console that has restarted cannot know who did the damage that it finds. */
  private readonly wasFoundHurt: boolean;

  constructor(private zones: readonly number[]) {
    this.wasFoundHurt = zones.some((level) => level > 0);
  }

  expect(attacker: number, hits: readonly Hit[]): void {
    for (const hit of hits) this.tally(attacker, hit, hit.amount);
  }

  /** Whether that attacker's claims cover the hits. */
  take(attacker: number, hits: readonly Hit[]): boolean {
    const isCovered = hits.every((hit) => {
      const claimed = this.unanswered.get(keyOf(attacker, hit)) ?? -Infinity;
      if (hit.amount > claimed + ROUNDING_DAMAGE) return false;
      this.tally(attacker, hit, -hit.amount);
      return true;
    });
    if (isCovered) this.attackers.add(attacker);
    return isCovered;
  }

  /** Whether no zone is in a better state than it was. */
  worsen(zones: readonly number[]): boolean {
    if (zones.some((level, zone) => level < (this.zones[zone] ?? 0))) return false;
    this.zones = zones;
    return true;
  }

  couldBeKilledBy(killer: number): boolean {
    return this.wasFoundHurt || this.attackers.has(killer);
  }

  private tally(attacker: number, hit: Hit, amount: number): void {
    const key = keyOf(attacker, hit);
    this.unanswered.set(key, (this.unanswered.get(key) ?? 0) + amount);
  }
}

function keyOf(attacker: number, { weapon }: Hit): number {
  return attacker * MAX_WEAPONS + (weapon ?? 0);
}
