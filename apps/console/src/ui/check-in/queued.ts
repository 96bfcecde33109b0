// Tells the operator where and when a group will fly, in words to pass on to it.
import type { MissionView } from '@podbay/formats';
import { liveDesk } from '../api/live-desk';
import { toast } from '../kit/toasts';
import { useVenueTime } from '../kit/venue-time';
import { listed } from '../kit/words';

export function useQueuedNotice(): (mission: MissionView) => void {
  const { formatTime } = useVenueTime();
  return ({ id, bayIds, estimatedStartAt }) => {
    const bays = liveDesk.value?.bays.filter((bay) => bayIds.includes(bay.id)) ?? [];
    const where = bays.length > 0 ? ` in ${listed(bays.map(({ name }) => name))}` : '';
    const when = estimatedStartAt ? `, for about ${formatTime(estimatedStartAt)}` : '';
    toast('good', `Mission ${id} is queued${where}${when}.`);
  };
}
