// What a guest's own phone remembers between visits, if it lets a page remember anything.

/** A browser that blocks cookies throws at the very mention of it. */
export function openStorage(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}
