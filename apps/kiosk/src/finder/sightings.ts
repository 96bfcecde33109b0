// The consoles that have answered lately.
import type { ConsoleAdvert } from '@podbay/formats';

/** Multicast is never sent again, so one lost answer means nothing. */
export const MAX_MISSED_ROUNDS = 2;
export const MAX_CONSOLES = 32;

export class Sightings {
  /** By id and origin: a console may be on two networks, and a copy of its data has its id. */
  private readonly heard = new Map<string, { advert: ConsoleAdvert; round: number }>();
  private round = 0;

  constructor(private readonly onChange: (consoles: ConsoleAdvert[]) => void) {}

  get isEmpty(): boolean {
    return this.heard.size === 0;
  }

  add(advert: ConsoleAdvert): void {
    const key = `${advert.id} ${advert.origin}`;
    const known = this.heard.get(key)?.advert;
    if (!known && this.heard.size >= MAX_CONSOLES) return;
    this.heard.set(key, { advert, round: this.round });
    if (known?.name !== advert.name) this.tell();
  }

  endRound(): void {
    const silent = [...this.heard].filter(
      ([, { round }]) => this.round - round > MAX_MISSED_ROUNDS,
    );
    this.round += 1;
    for (const [key] of silent) this.heard.delete(key);
    if (silent.length > 0) this.tell();
  }

  private tell(): void {
    this.onChange([...this.heard.values()].map(({ advert }) => advert));
  }
}
