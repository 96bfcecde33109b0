// The link on one pilot's sheet: the mission's replay, opened on them.
import type { PilotSheet } from '@podbay/formats';

/** More would make the code too fine to scan. One letter of most scripts is escaped as six or nine. */
const MAX_ESCAPED_CHARACTERS = 60;

export function pilotLinkOf(
  replayUrl: string,
  { name, seat }: Pick<PilotSheet, 'name' | 'seat'>,
): string {
  const escaped = encodeURIComponent(name);
  const query = escaped.length <= MAX_ESCAPED_CHARACTERS ? `pilot=${escaped}` : `seat=${seat}`;
  return `${replayUrl}?${query}`;
}
