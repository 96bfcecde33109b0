// Keeps each map's draft in the browser, so that neither a reload nor the next egg loses it.
import { CamDraft, type DraftTexts, type Mission } from '@podbay/sim';

type Shelf = Pick<Storage, 'getItem' | 'setItem'>;
type Kept = DraftTexts & { missionId: number };

export function keepDraft(shelf: Shelf, missionId: number, draft: CamDraft): void {
  const kept: Kept = { missionId, ...draft.texts };
  shelf.setItem(keyOf(draft), JSON.stringify(kept));
}

/**
 * A mission holds the cameras that it was loaded with, so its own draft is newer, written or not.
 * Of an earlier mission's, only the unwritten changes matter, since the map's file may have moved on.
 */
export function draftFor(shelf: Shelf, missionId: number, mission: Mission): CamDraft {
  const fresh = new CamDraft(mission);
  try {
    const kept = JSON.parse(shelf.getItem(keyOf(fresh)) ?? 'null') as Kept | null;
    if (kept?.missionId === missionId) return new CamDraft(mission, kept);
    if (kept) fresh.carryOn(kept);
  } catch {
    // What cannot be read must not keep the live cam off the air.
  }
  return fresh;
}

function keyOf({ file }: CamDraft): string {
  return `podbay.draft.${file}`;
}
