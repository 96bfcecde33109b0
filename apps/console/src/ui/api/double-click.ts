// Knows a double click from two clicks that were each meant.

/** Longer than the gap within any double click. */
const MAX_GAP_MS = 1000;

let secondClickAtMs = -Infinity;

/** Call it with every click on the page. */
export function noteClick({ detail: clicks }: Pick<MouseEvent, 'detail'>): void {
  secondClickAtMs = clicks > 1 ? performance.now() : -Infinity;
}

/** For a button whose every click counts, however fast they come. */
export function meanThisClick(): void {
  secondClickAtMs = -Infinity;
}

/** Whether something that was done at that moment has just been clicked on again. */
export function isDoubled(doneAtMs: number): boolean {
  return secondClickAtMs >= doneAtMs && performance.now() - doneAtMs < MAX_GAP_MS;
}
