// Moves a page on to the console's build. It reloads only for a build that it has seen on offer, and
// once for each, so it neither loops nor lands on the browser's error page.
import { buildOf } from '@podbay/formats';
import { readonly, shallowRef, watch } from 'vue';

const LOOK_INTERVAL_MS = 5000;
const TIMEOUT_MS = 5000;
/** In the tab's storage, which outlives a reload. Frames share it, so each address has its own. */
const triedKey = (): string => `podbay.update.${location.pathname}${location.search}`;

const offered = shallowRef<string>();

/** The other build that the console was last seen to serve, if any. */
export const offeredBuild = readonly(offered);

export function buildIn({ head }: Document): string | undefined {
  return buildOf(head.innerHTML);
}

/** Resolves once `offeredBuild` is current, and says whether the console answered. */
export async function lookForUpdate(): Promise<boolean> {
  try {
    const response = await fetch(`${import.meta.env.BASE_URL}index.html`, {
      cache: 'no-cache',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const build = buildOf(await response.text());
    if (!response.ok || !build) return false;
    offered.value = build === buildIn(document) ? undefined : build;
    return true;
  } catch {
    return false;
  }
}

/** `isFree` is asked last, since something may have begun while the console was answering. */
export async function takeUpdate(isFree: () => boolean): Promise<void> {
  const build = (await lookForUpdate()) && offered.value;
  if (!build || sessionStorage.getItem(triedKey()) === build || !isFree()) return;
  sessionStorage.setItem(triedKey(), build);
  location.reload();
}

/** Takes any update when the page is free for it, and asks the console nothing until then. */
export function keepUpdated(isFree: () => boolean): void {
  // The last reload did what it was for, so a later return to that build deserves one too.
  if (sessionStorage.getItem(triedKey()) === buildIn(document))
    sessionStorage.removeItem(triedKey());
  const takeIfFree = (): void => void (isFree() && takeUpdate(isFree));
  watch(isFree, takeIfFree);
  setInterval(takeIfFree, LOOK_INTERVAL_MS);
}
