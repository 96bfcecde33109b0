// Making a name into a callsign that fits, and that nobody else in the group has.
import { callsignKey, MAX_CALLSIGN_CHARACTERS } from '@podbay/formats';

/** A second "Max" becomes "Max 2". */
export function distinctCallsign(callsign: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(callsignKey));
  let candidate = callsign;
  for (let number = 2; keys.has(callsignKey(candidate)); number++) {
    const suffix = ` ${number}`;
    candidate = cut(callsign, MAX_CALLSIGN_CHARACTERS - suffix.length) + suffix;
  }
  return candidate;
}

/** A long name keeps its first word and the initial of its last. */
export function fittedCallsign(name: string): string {
  if (cut(name, MAX_CALLSIGN_CHARACTERS) === name) return name;
  const [first, ...rest] = name.split(' ');
  return cut(`${first} ${cut(rest.at(-1) ?? '', 1)}`, MAX_CALLSIGN_CHARACTERS);
}

function cut(text: string, characters: number): string {
  return [...new Intl.Segmenter().segment(text)]
    .slice(0, characters)
    .map(({ segment }) => segment)
    .join('')
    .trimEnd();
}
