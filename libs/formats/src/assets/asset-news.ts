// How far a page has got with a mission's assets, as whoever fetches them tells whoever draws them.

export interface AssetNews {
  /** The mission should not be shown yet. Once this is false, it stays so. */
  isAwaited: boolean;
  fetched: number;
  total: number;
  /** The files that were not loaded when the last try ended. */
  missing: readonly string[];
  /** Why not, in a few words. */
  trouble: string | null;
}

const MAX_NAMED = 4;

/** Such as "logo.png, hum.wav and 3 more". */
export function nameAssets(files: readonly string[]): string {
  const more = files.length - MAX_NAMED;
  const names = more > 1 ? [...files.slice(0, MAX_NAMED), `${more} more`] : files;
  return new Intl.ListFormat('en-GB').format(names);
}
