// The three stations of a trial, in the order that a newcomer meets them.
import { itemAt, STATION_ROLES, type StationRole } from '@podbay/formats';

export const SWITCH_KEY = 'V';

export const VIEW_LABELS: Record<StationRole, string> = {
  pod: 'Fly',
  camera: 'Live cam',
  review: 'Debrief',
};

/** There is no debrief until the mission has finished. */
export function openViews(isFinished: boolean): StationRole[] {
  return STATION_ROLES.filter((role) => isFinished || role !== 'review');
}

export function nextView(view: StationRole, isFinished: boolean): StationRole {
  const views = openViews(isFinished);
  return itemAt(views, (views.indexOf(view) + 1) % views.length);
}

export function isSwitchKey(event: KeyboardEvent): boolean {
  const isPlain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
  return isPlain && event.key.toUpperCase() === SWITCH_KEY;
}
