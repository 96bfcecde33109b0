// Whose sheets are printed.
import type { PilotSheet, Sheets } from '@podbay/formats';

/** `humans`, `all`, or one pilot's seat. A mission that only bots flew has their sheets. */
export function chosenOf({ pilots }: Pick<Sheets, 'pilots'>, whose = 'humans'): PilotSheet[] {
  const alone = pilots.filter(({ seat }) => String(seat) === whose);
  const humans = pilots.filter(({ bot }) => !bot);
  if (alone.length > 0) return alone;
  return whose === 'all' || humans.length === 0 ? pilots : humans;
}
