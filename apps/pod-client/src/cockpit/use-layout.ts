// The cockpit's layout in this window, for the displays that a seat has and that are in no other.
import { cockpitLayoutOf, type CockpitLayout, type Size } from '@podbay/render';
import { displaysOf, type Seat } from '@podbay/sim';
import { computed, onScopeDispose, shallowRef, type ComputedRef } from 'vue';
import { useDetachedDisplays } from '../windows/detached';

export function useLayout(seat: () => Seat | undefined): ComputedRef<CockpitLayout> {
  const detached = useDetachedDisplays();
  const screen = shallowRef(windowSize());
  const measure = (): void => void (screen.value = windowSize());
  addEventListener('resize', measure);
  onScopeDispose(() => removeEventListener('resize', measure));

  return computed(() => {
    const seated = seat();
    const displays = seated ? displaysOf(seated) : [];
    const here = displays.filter((display) => !detached.value.includes(display));
    return cockpitLayoutOf(screen.value, here);
  });
}

/** A frame that is out of view has no size. */
function windowSize(): Size {
  return { width: innerWidth || 1, height: innerHeight || 1 };
}
