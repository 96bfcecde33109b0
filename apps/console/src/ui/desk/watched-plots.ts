// Asks the console for the live maps only while someone can see them.
import { onBeforeUnmount } from 'vue';
import { watchingPlots } from '../api/live-desk';

export function useWatchedPlots(): void {
  const follow = (): void => void (watchingPlots.value = !document.hidden);
  follow();
  document.addEventListener('visibilitychange', follow);
  onBeforeUnmount(() => {
    document.removeEventListener('visibilitychange', follow);
    watchingPlots.value = false;
  });
}
