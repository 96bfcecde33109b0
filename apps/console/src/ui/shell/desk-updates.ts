// Reloads the desk for a new build, once that would cost the operator nothing.
import { keepUpdated, lookForUpdate, offeredBuild, takeUpdate } from '@podbay/station/updates';
import { watch } from 'vue';
import { deskLink, liveDesk } from '../api/live-desk';

/** Work on these pages is also done by clicking and dragging, which leaves no field to show for it. */
const WORKBENCHES = /^\/(missions|check-in|cameras|try)\b/;

export function followUpdates(): void {
  let edited: Element[] = [];
  const noteEdit = ({ target }: Event): void => {
    edited = edited.filter((field) => field.isConnected && field !== target);
    if (target instanceof Element) edited.push(target);
  };
  const hasWorkInHand = (): boolean =>
    WORKBENCHES.test(location.pathname) ||
    edited.some((field) => field.isConnected) ||
    document.querySelector('[role=dialog], [role=alertdialog]') !== null;
  const isFlying = (): boolean =>
    liveDesk.value?.missions.some(({ launchedAt }) => launchedAt !== null) ?? false;

  addEventListener('input', noteEdit, { capture: true });
  watch(deskLink, (link) => link === 'live' && void lookForUpdate());
  keepUpdated(() => offeredBuild.value !== undefined && !isFlying() && !hasWorkInHand());

  // The part of the old build that this page has just asked for is gone, so it cannot wait.
  addEventListener('vite:preloadError', () => void takeUpdate(() => !hasWorkInHand()));
}
