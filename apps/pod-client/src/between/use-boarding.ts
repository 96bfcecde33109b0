// What a pull of the trigger does at the briefing: it tells the desk, and then it starts practice.
import type { Assignment } from '@podbay/formats';
import type { StationPage } from '@podbay/station/browser';
import { computed, shallowRef, watch, type Ref } from 'vue';
import type { Choosing } from './use-choice';

export type BoardingStep = 'unseated' | 'telling' | 'seated' | 'leaving';

export interface Boarding {
  step: Readonly<Ref<BoardingStep>>;
  fault: Readonly<Ref<string | null>>;
  pull(): Promise<void>;
}

/** Long enough for a first-timer to read that the desk knows, before the screen changes. */
export const NOTICE_MS = 1800;

export function useBoarding(
  station: Pick<StationPage, 'request' | 'practise'>,
  assignment: () => Pick<Assignment, 'isSeated' | 'isFirstFlight'>,
  choosing: Pick<Choosing, 'confirm' | 'isSettled' | 'refusal'>,
): Boarding {
  const isTelling = shallowRef(false);
  /** Null unless the pilot is on their way to practice. */
  const delayMs = shallowRef<number | null>(null);
  const fault = shallowRef<string | null>(null);
  const step = computed((): BoardingStep => {
    if (!assignment().isSeated) return isTelling.value ? 'telling' : 'unseated';
    return delayMs.value === null ? 'seated' : 'leaving';
  });

  async function attempt(action: () => Promise<unknown>): Promise<void> {
    fault.value = null;
    try {
      await action();
    } catch (error) {
      fault.value = (error as Error).message;
      delayMs.value = null;
    }
  }

  async function pull(): Promise<void> {
    choosing.confirm();
    if (step.value === 'seated') delayMs.value = 0;
    if (step.value !== 'unseated') return;
    delayMs.value = assignment().isFirstFlight ? NOTICE_MS : null;
    isTelling.value = true;
    await attempt(() => station.request('POST', 'seated'));
    isTelling.value = false;
  }

  // Practice is flown in the egg's mech, so it waits for a choice, and leaves a refusal to be read.
  watch(choosing.refusal, (refusal) => refusal && (delayMs.value = null));
  watch(
    () => step.value === 'leaving' && choosing.isSettled.value,
    (isDue, _, onCleanup) => {
      if (!isDue) return;
      const timer = setTimeout(() => void attempt(() => station.practise()), delayMs.value ?? 0);
      onCleanup(() => clearTimeout(timer));
    },
  );
  return { step, fault, pull };
}
