// A monitor as a driver reports it, and how to know it again when ids, order and number have changed.
import { z } from 'zod';

export const monitorSchema = z.object({
  /** The system's id, which a reboot may change. Null if it has none: a place in a list is no id. */
  id: z.string().nullable(),
  /** Its make and model, or its connector. It may be empty, and identical monitors share one. */
  label: z.string(),
  bounds: z.object({
    x: z.number(),
    y: z.number(),
    width: z.number().positive(),
    height: z.number().positive(),
  }),
  isPrimary: z.boolean(),
});

export type Monitor = z.infer<typeof monitorSchema>;

/** What two sightings of one monitor would have in common. Null says nothing. */
type Clue = (monitor: Monitor) => string | null;

const sizeOf = ({ bounds }: Monitor): string => `${bounds.width}×${bounds.height}`;
const cornerOf = ({ bounds }: Monitor): string => `${bounds.x},${bounds.y}`;

/** The surest first. */
const CLUES: Clue[] = [
  ({ id, label }) => id && `${id} ${label}`,
  (monitor) => `${sizeOf(monitor)} ${monitor.label}`,
  // Identical monitors with new ids, of which some are missing.
  (monitor) => `${cornerOf(monitor)} ${sizeOf(monitor)} ${monitor.label}`,
  // Its resolution has changed.
  ({ label }) => label || null,
  // It has been replaced: on its connector, in its place, or by as many as have gone.
  ({ id }) => id,
  cornerOf,
  () => 'any',
];

/** Left to right, and then top to bottom, which no change of the primary monitor disturbs. */
export function inDesktopOrder<M extends Monitor>(monitors: Iterable<M>): M[] {
  return [...monitors].sort((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y);
}

/** Says which remembered monitor each attached one is, leaving out those that it cannot tell. */
export function recognise<M extends Monitor>(
  remembered: readonly M[],
  attached: readonly Monitor[],
): Map<Monitor, M> {
  const known = new Map<Monitor, M>();
  for (const clue of CLUES) {
    const found = new Set(known.values());
    const sought = inDesktopOrder(remembered.filter((monitor) => !found.has(monitor)));
    const unknown = inDesktopOrder(attached.filter((monitor) => !known.has(monitor)));
    for (const monitor of unknown) {
      const isAlike = (other: Monitor): boolean => clue(other) === clue(monitor);
      const [before, now] = [sought.filter(isAlike), unknown.filter(isAlike)];
      // Monitors that a clue cannot tell apart keep their order, unless their number has changed.
      const match = before.length === now.length && before[now.indexOf(monitor)];
      if (match && clue(monitor) !== null) known.set(monitor, match);
    }
  }
  return known;
}
