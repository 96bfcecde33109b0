// Dates in a career, by the venue's calendar.
import { computed } from 'vue';
import { useVenueTime } from '../kit/venue-time';

export function useDays(): (instant: string) => string {
  const { timeZone } = useVenueTime();
  const format = computed(
    () => new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: timeZone.value }),
  );
  return (instant) => format.value.format(new Date(instant));
}
