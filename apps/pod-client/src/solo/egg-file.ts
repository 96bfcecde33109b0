// Flies an egg file that has been chosen or dropped, or says why it cannot.
import { decodeText, MAX_NOTATION_BYTES, readPicked } from '@podbay/formats';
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
    const { name } = file;
    refusal.value = null;
    isOpening.value = true;
    try {
      const bytes = await readPicked(file, name, MAX_NOTATION_BYTES);
      await station.flyEgg(decodeText(bytes, name), name);
    } catch (error) {
      refusal.value = (error as Error).message;
    } finally {
      isOpening.value = false;
    }
  }
  return { open, isOpening, refusal };
}
