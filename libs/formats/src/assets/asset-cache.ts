// Assets that have been fetched and decoded, kept so that the next egg to name one need do neither.
import type { AssetValues } from './asset';

export type AssetValue = AssetValues[keyof AssetValues];

/** As decoded. The latest mission's own are kept whatever their size, since it holds them anyway. */
export const MAX_CACHED_ASSET_BYTES = 64 * 2 ** 20;

export class AssetCache {
  /** Least lately used first. */
  private readonly kept = new Map<string, { value: AssetValue; bytes: number }>();
  private readonly coming = new Map<string, Promise<AssetValue | undefined>>();

  constructor(private readonly maxBytes = MAX_CACHED_ASSET_BYTES) {}

  find(key: string): AssetValue | undefined {
    const entry = this.kept.get(key);
    if (entry && this.kept.delete(key)) this.kept.set(key, entry);
    return entry?.value;
  }

  /** Those who ask at once share one reading. One that gives nothing is not remembered. */
  async obtain(
    key: string,
    read: () => Promise<AssetValue | undefined>,
  ): Promise<AssetValue | undefined> {
    const known = this.find(key) ?? this.coming.get(key);
    if (known) return known;
    const reading = read();
    this.coming.set(key, reading);
    try {
      const value = await reading;
      if (value) this.kept.set(key, { value, bytes: bytesIn(value, new Set()) });
      return value;
    } finally {
      this.coming.delete(key);
    }
  }

  trim(spared: readonly string[]): void {
    let total = [...this.kept.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    for (const [key, { bytes }] of this.kept) {
      if (total > this.maxBytes && !spared.includes(key) && this.kept.delete(key)) total -= bytes;
    }
  }
}

/** Of the buffers that it holds, beside which the rest of it is nothing. */
function bytesIn(value: unknown, seen: Set<unknown>): number {
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
  seen.add(value);
  if (value instanceof ArrayBuffer) return value.byteLength;
  const parts: unknown[] = ArrayBuffer.isView(value) ? [value.buffer] : Object.values(value);
  return parts.reduce<number>((sum, part) => sum + bytesIn(part, seen), 0);
}
