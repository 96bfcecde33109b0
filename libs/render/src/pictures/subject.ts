// What a picture can be of, and what the page and its Worker say to each other about it.
import { Content, readPaints, type ContentFiles, type Egg } from '@podbay/formats';
import type { Mission, Seat } from '@podbay/sim';

export type MapSubject = Pick<Egg, 'map' | 'time' | 'weather'>;

/** The paints go by their names in an egg. */
export interface MechSubject {
  vehicle: string;
  color?: string;
  badge?: string;
  patch?: string;
}

export type Subject = MapSubject | MechSubject;

export interface Sitting {
  subject: Subject;
  content: ContentFiles;
}

export type Outcome = { picture: Blob } | { fault: string };

/** The Worker asks for an asset by its hash, with a port on which to be given it. */
export interface Want {
  wants: string;
}

export function paintsOf(
  { files }: Mission,
  { color, badge, patch }: Seat,
): Omit<MechSubject, 'vehicle'> {
  const paint = readPaints(new Content(files.content)).colors.find(({ hex }) => hex === color);
  return { color: paint?.name, badge, patch };
}

export function keyOf(subject: Subject): string {
  return JSON.stringify(subject, Object.keys(subject).sort());
}
