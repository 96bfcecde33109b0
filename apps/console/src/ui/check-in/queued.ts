// Tells the operator where and when a group will fly, in words to pass on to it.
import type { MissionView } from '@podbay/formats';
import { liveDesk } from '../api/live-desk';
import { toast } from '../kit/toasts';
import { useVenueTime } from '../kit/venue-time';
import { listed } from '../kit/words';

export function bayNames(bayIds: number[]): string {
  const bays = liveDesk.value?.bays.filter(({ id }) => bayIds.includes(id)) ?? [];
  return listed(bays.map(({ name }) => name));
}

export function useQueuedNotice(): (mission: MissionView) => void {
  const { formatTime } = useVenueTime();
  return ({ id, bayIds, estimatedStartAt }) => {
    const where = bayIds.length > 0 ? ` in ${bayNames(bayIds)}` : '';
    const when = estimatedStartAt ? `, for about ${formatTime(estimatedStartAt)}` : '';
    toast('good', `Mission ${id} is queued${where}${when}.`);
  };
}
