// Saves a setting of the venue's as soon as it is chosen, and says so.
import type { Venue } from '@podbay/formats';
import { queryClient } from '../api/query-client';
import { useAction } from '../kit/action';
import { toast } from '../kit/toasts';

export function useVenueChange<Change>(
  save: (change: Change) => Promise<Venue>,
): (change: Change, news: string) => Promise<void> {
  const action = useAction();
  return (change, news) =>
    action.run(async () => {
      queryClient.setQueryData(['venue'], await save(change));
      toast('good', news);
    });
}
