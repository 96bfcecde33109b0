// What a picture can be of, and what the page and its Worker say to each other about it.
import type { ContentFiles, Egg } from '@podbay/formats';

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

export function keyOf(subject: Subject): string {
  return JSON.stringify(subject, Object.keys(subject).sort());
}
