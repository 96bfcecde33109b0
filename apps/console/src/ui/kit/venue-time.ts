// Times as the venue's clock shows them, wherever the operator's screen is.
import { dayAt } from '@podbay/formats';
import { computed, type ComputedRef } from 'vue';
import { useVenue } from '../api/queries';

export interface VenueTime {
  timeZone: ComputedRef<string>;
  today: () => string;
  formatTime: (instant: string | Date) => string;
  /** With the date, unless it is today's. */
  formatInstant: (instant: string | Date) => string;
}

export function useVenueTime(): VenueTime {
  const { data: venue } = useVenue();
  const timeZone = computed(
    () => venue.value?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
  );
  const today = (): string => dayAt(new Date(), timeZone.value);
  const format = (instant: string | Date, dateStyle?: 'medium'): string =>
    new Date(instant).toLocaleString(undefined, {
      timeZone: timeZone.value,
      timeStyle: 'short',
      dateStyle,
    });

  return {
    timeZone,
    today,
    formatTime: (instant) => format(instant),
    formatInstant: (instant) =>
      format(instant, dayAt(new Date(instant), timeZone.value) === today() ? undefined : 'medium'),
  };
}
