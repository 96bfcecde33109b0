// The chosen patch, ready to be played. It falls silent when it is left.
import { NATURAL_NOTE, type ContentFiles, type PatchZone } from '@podbay/formats';
import { Audition } from '@podbay/render/sound';
import { computed, ref, shallowRef, watch, type Ref } from 'vue';
import { fetchAsset } from '../../api/content';
import type { Query } from '../../api/queries';

export interface PatchPlayer {
  zones: Query<readonly PatchZone[]>;
  note: Ref<number>;
  isHeld: Readonly<Ref<boolean>>;
  hold: (note?: number) => void;
  release: () => void;
  stop: () => void;
}

export function useAudition(files: () => ContentFiles, patch: () => string): PatchPlayer {
  const audition = computed(() => new Audition(files(), fetchAsset));
  const [data, error] = [shallowRef<readonly PatchZone[]>(), shallowRef<Error | null>(null)];
  const note = ref(NATURAL_NOTE);
  const isHeld = ref(false);
  let choices = 0;

  async function choose(): Promise<void> {
    const choice = ++choices;
    [data.value, error.value, isHeld.value] = [undefined, null, false];
    try {
      const zones = await audition.value.choose(patch());
      if (choice === choices) data.value = zones;
    } catch (fault) {
      if (choice === choices) error.value = fault as Error;
    }
  }
  watch(audition, (now, _before, onCleanup) => onCleanup(() => now.dispose()), { immediate: true });
  watch([audition, patch], choose, { immediate: true });

  return {
    zones: { data, error, refetch: choose },
    note,
    isHeld,
    hold(key = note.value) {
      [note.value, isHeld.value] = [key, true];
      audition.value.play(key);
    },
    release() {
      if (isHeld.value) audition.value.release();
      isHeld.value = false;
    },
    stop: () => audition.value.stop(),
  };
}
