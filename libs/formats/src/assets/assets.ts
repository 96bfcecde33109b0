// The assets of one mission. Whoever draws or sounds it has them loaded first; the rules need none.
import { InputError } from '../input-error';
import { readAsset, type AssetValues } from './asset';
import { AssetCache, type AssetValue } from './asset-cache';
import { cardsIn, type AssetCard, type AssetKind } from './card';

/** Gives null for an asset that it does not have, and rejects when it cannot be asked. */
export type AssetSource = (sha256: string) => Promise<Uint8Array | null>;

export class Assets {
  readonly cards: readonly AssetCard[];
  /** The same for any two missions with the same assets, and empty with none. */
  readonly fingerprint: string;
  private readonly values = new Map<string, AssetValue>();

  constructor(files: Readonly<Record<string, string>>) {
    this.cards = cardsIn(files);
    this.fingerprint = this.cards.map(({ sha256 }) => sha256).join();
  }

  /** The files that are not loaded, for which plain stand-ins are drawn and nothing is heard. */
  get missing(): string[] {
    return this.cards.map(({ file }) => file).filter((file) => !this.values.has(file));
  }

  /** What was built from them is out of date once this has grown. */
  get loadedCount(): number {
    return this.values.size;
  }

  get<Kind extends AssetKind>(card: AssetCard<Kind>): AssetValues[Kind] | undefined {
    return this.values.get((card as AssetCard).file) as AssetValues[Kind] | undefined;
  }

  /** Takes at once those that the cache has. */
  recall(cache: AssetCache): void {
    for (const card of this.cards) {
      const value = cache.find(this.keyOf(card));
      if (value) this.values.set(card.file, value);
    }
  }

  /**
   * One that the source lacks, or that cannot be read, stays missing. It rejects as the source does,
   * with what came before that loaded. They all appear together, so a scene is built again only once.
   */
  async load(source: AssetSource, cache = new AssetCache()): Promise<void> {
    const fetches = new Map<string, Promise<Uint8Array | null>>();
    const fetchOnce: AssetSource = (sha256) => {
      const bytes = fetches.get(sha256) ?? source(sha256);
      fetches.set(sha256, bytes);
      return bytes;
    };
    const arrivals = new Map<string, AssetValue>();
    try {
      for (const card of this.cards.filter(({ file }) => !this.values.has(file))) {
        const value = await cache.obtain(this.keyOf(card), () => this.read(card, fetchOnce));
        if (value) arrivals.set(card.file, value);
      }
    } finally {
      for (const [file, value] of arrivals) this.values.set(file, value);
      cache.trim(this.cards.map((card) => this.keyOf(card)));
    }
  }

  private async read(card: AssetCard, source: AssetSource): Promise<AssetValue | undefined> {
    const bytes = await source(card.sha256);
    if (!bytes) return undefined;
    const neighbours = new Map<string, Uint8Array>();
    for (const { file, sha256 } of this.needsOf(card)) {
      const needed = await source(sha256);
      if (!needed) return undefined;
      neighbours.set(file, needed);
    }
    try {
      return (await readAsset(bytes, card.file, (file) => neighbours.get(file))).value;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private needsOf({ needs }: AssetCard): AssetCard[] {
    return this.cards.filter(({ file }) => needs.includes(file));
  }

  /** A model is another once a pack has replaced one of its textures. */
  private keyOf(card: AssetCard): string {
    return [card, ...this.needsOf(card)].map(({ file, sha256 }) => `${file} ${sha256}`).join();
  }
}
