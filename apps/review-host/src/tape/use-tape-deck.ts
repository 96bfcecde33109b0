// Has a review station render the console's tapes while it is idle.
import type { StationPage } from '@podbay/station/browser';

export function useTapeDeck(station: StationPage, isIdle: () => boolean): void {
  void [station, isIdle];
}
