// The assets of one mission. Whoever draws or sounds it has them loaded first; the rules need none.
import { InputError } from '../input-error';
import { readAsset, type AssetValues } from './asset';
import { cardsIn, type AssetCard, type AssetKind } from './card';

/** Gives null for an asset that it does not have, and rejects when it cannot be asked. */
export type AssetSource = (sha256: string) => Promise<Uint8Array | null>;

export class Assets {
  readonly cards: readonly AssetCard[];
  private readonly values = new Map<string, AssetValues[AssetKind]>();

  constructor(files: Readonly<Record<string, string>>) {
    this.cards = cardsIn(files);
  }

  /** The files that are not loaded, for which plain stand-ins are drawn and nothing is heard. */
  get missing(): string[] {
    return this.cards.map(({ file }) => file).filter((file) => !this.values.has(file));
  }

  get<Kind extends AssetKind>(card: AssetCard<Kind>): AssetValues[Kind] | undefined {
    return this.values.get((card as AssetCard).file) as AssetValues[Kind] | undefined;
  }

  /** One that the source lacks, or that cannot be read, stays missing. Rejects as the source does. */
  async load(source: AssetSource): Promise<void> {
    if (this.missing.length === 0) return;
    const fetched = new Map(
      await Promise.all(
        this.cards.map(async ({ file, sha256 }) => [file, await source(sha256)] as const),
      ),
    );
    const bytesOf = (file: string): Uint8Array | undefined => fetched.get(file) ?? undefined;
    for (const file of this.missing) {
      const bytes = bytesOf(file);
      try {
        if (bytes) this.values.set(file, (await readAsset(bytes, file, bytesOf)).value);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  }
}
