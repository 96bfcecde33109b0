// Where a review station had got to, kept for as long as its tab is, so that a reload comes back there.
import { reviewCommandSchema } from '@podbay/formats';
import { z } from 'zod';
import { flowSchema } from './turn';

const bookmarkSchema = z.object({
  flow: flowSchema,
  /** They put the player back as it was. */
  commands: z.array(reviewCommandSchema),
});
export type Bookmark = z.infer<typeof bookmarkSchema>;

export interface BookmarkShelf {
  read(): Bookmark | null;
  write(bookmark: Bookmark): void;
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
