// How far a programme has got. It goes by the picture, and never by the console, which is ahead of it.
import type { ScoreRow } from '@podbay/formats';
import { scoresOf, type Airing } from '@podbay/sim';
import { onScopeDispose, shallowRef, watch, type Ref } from 'vue';

export interface RunningOrder {
  isLaunched: Readonly<Ref<boolean>>;
  /** Null until the picture has ended. */
  result: Readonly<Ref<readonly ScoreRow[] | null>>;
}

/** It has a timer of its own, so that an airing goes on in a hidden tab, or with no WebGL. */
const REVIEW_MS = 100;

/** The room's scores come first. The `official` ones follow, outlast a reload, and have corrections. */
export function useRunningOrder(
  airing: Readonly<Ref<Airing | null>>,
  official: () => readonly ScoreRow[] | null,
): RunningOrder {
  const isLaunched = shallowRef(false);
  const result = shallowRef<readonly ScoreRow[] | null>(null);

  function review(): void {
    const onAir = airing.value;
    isLaunched.value = onAir !== null && onAir.now().phase !== 'waiting';
    if (!onAir || onAir.isBehind) result.value = null;
    else
      result.value = official() ?? (onAir.isOver ? (result.value ?? scoresOf(onAir.world)) : null);
  }

  const timer = setInterval(review, REVIEW_MS);
  onScopeDispose(() => clearInterval(timer));
  watch(airing, () => (result.value = null), { flush: 'sync' });
  watch([airing, official], review, { immediate: true });
  return { isLaunched, result };
}
