// What is on show. Its frame is reactive, and is drawn again only when it has changed.
import { AssetCache, type AssetSource } from '@podbay/formats';
import type { Mission, World } from '@podbay/sim';
import { ref, shallowRef, watchEffect, type Ref } from 'vue';
import type { Canvas } from '../camera-ship/paint-cameras';
import { loadLooks } from '../pictures/made-up';
import type { Lens } from '../scene/lens';
import type { GestureListener } from '../steering/gestures';

export interface Frame {
  world: World;
  tick: number;
  lens: Lens;
  /** Marks things up over the scene. */
  paint(canvas: Canvas): void;
}

export interface Exhibit {
  /** Null until there is something to draw. */
  frame: Readonly<Ref<Frame | null>>;
  gestures(heightPixels: () => number): GestureListener;
  /** Whether its picture has the keyboard. */
  isFocused: Ref<boolean>;
}

export interface Staging {
  /** With its assets loaded. The last one stays until the next is ready. */
  mission: Readonly<Ref<Mission | null>>;
  isLoading: Readonly<Ref<boolean>>;
  fault: Readonly<Ref<string | null>>;
  retry(): void;
}

/** `assemble` is run again whenever what it reads has changed, and may throw. */
export function useStaging(assemble: () => Mission | null, assets: AssetSource): Staging {
  const mission = shallowRef<Mission | null>(null);
  const isLoading = ref(true);
  const fault = ref<string | null>(null);
  const tries = ref(0);
  const cache = new AssetCache();

  const prepare = async (): Promise<Mission | null> => {
    const next = assemble();
    if (next) await loadLooks(next, assets, cache);
    return next;
  };
  watchEffect((onCleanup) => {
    const want = new AbortController();
    onCleanup(() => want.abort());
    const settle = (next: Mission | null, message: string | null = null): void => {
      if (want.signal.aborted) return;
      [mission.value, fault.value, isLoading.value] = [next, message, !next && !message];
    };
    [fault.value, isLoading.value] = [null, true];
    void tries.value;
    prepare().then(settle, (error: Error) => settle(null, error.message));
  });
  return { mission, isLoading, fault, retry: () => void tries.value++ };
}
