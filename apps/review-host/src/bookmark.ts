// Where a review station had got to, kept for as long as its tab is, so that a reload comes back there.
import { z } from 'zod';

const bookmarkSchema = z.object({
  /** The debrief that it had been ordered to show. A later one takes the place of this bookmark. */
  debriefMissionId: z.number().nullable(),
  missionId: z.number(),
  cue: z.object({ tick: z.number(), speed: z.number().positive(), paused: z.boolean() }),
});
export type Bookmark = z.infer<typeof bookmarkSchema>;

export interface BookmarkShelf {
  read(): Bookmark | null;
  write(bookmark: Bookmark | null): void;
}

/** Frames in one tab share their storage, so each station's slot has a key of its own. */
export function bookmarkShelf(
  storage: Pick<Storage, 'getItem' | 'setItem'>,
  slot: string,
): BookmarkShelf {
  const key = `podbay.review.${slot}`;
  return {
    read: () => bookmarkSchema.safeParse(JSON.parse(storage.getItem(key) ?? 'null')).data ?? null,
    write: (bookmark) => storage.setItem(key, JSON.stringify(bookmark)),
  };
}
