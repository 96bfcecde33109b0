// The time zones that a venue can choose from.
import type { Choice } from '../kit/words';

/** City first, so that typing its name in the list finds it. The browser's own list lacks UTC. */
export function timeZoneChoices(current: string): Choice<string>[] {
  return [...new Set([current, 'UTC', ...Intl.supportedValuesOf('timeZone')])]
    .map((value) => ({ value, label: value.replaceAll('_', ' ').split('/').reverse().join(', ') }))
    .sort((a, b) => a.label.localeCompare(b.label));
}
