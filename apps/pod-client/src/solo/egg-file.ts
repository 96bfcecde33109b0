// Flies an egg file that has been chosen or dropped, or says why it cannot.
import { decodeText, InputError, MAX_NOTATION_BYTES } from '@podbay/formats';
import type { StationPage } from '@podbay/station/browser';
import { ref, watch, type Ref } from 'vue';

export interface EggOpener {
  open(file: File): Promise<void>;
  isOpening: Ref<boolean>;
  /** Why the last file was not flown. */
  refusal: Ref<string | null>;
}

export function useEggOpener(station: StationPage): EggOpener {
  const isOpening = ref(false);
  const refusal = ref<string | null>(null);
  // It must not stay up over whatever is flown next.
  watch([station.feed, () => station.status.value.orders?.assignment?.state], () => {
    refusal.value = null;
  });

  async function open(file: File): Promise<void> {
    const { name, size } = file;
    refusal.value = null;
    isOpening.value = true;
    try {
      if (size > MAX_NOTATION_BYTES)
        throw new InputError('this is too large to be an egg', { file: name });
      await station.flyEgg(decodeText(new Uint8Array(await file.arrayBuffer()), name), name);
    } catch (error) {
      refusal.value = (error as Error).message;
    } finally {
      isOpening.value = false;
    }
  }
  return { open, isOpening, refusal };
}
