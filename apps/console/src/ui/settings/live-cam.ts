// Changes the live cam's settings, which any operator may, and says where spectators watch.
import type { LiveCamChange, Venue } from '@podbay/formats';
import { json } from '../api/calls';
import { useVenueChange } from './venue-change';

export interface LiveCamChanges {
  change: (change: LiveCamChange, news: string) => Promise<void>;
  setWatchOpen: (watchOpen: boolean) => Promise<void>;
}

export function useLiveCamChanges(): LiveCamChanges {
  const change = useVenueChange((settings: LiveCamChange) =>
    json<Venue>('PATCH', '/venue/live-cam', settings),
  );
  const setWatchOpen = (watchOpen: boolean): Promise<void> =>
    change({ watchOpen }, watchOpen ? 'Spectators can watch.' : 'Spectators can no longer watch.');
  return { change, setWatchOpen };
}

export function watchUrlOf({ linkBase }: Venue): string {
  return `${linkBase}/watch`;
}
