// A pilot's pick of mech and level. Browsing is local, since each choice that is sent amends the egg.
import type { Level } from '@podbay/formats';
import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue';

export interface Choice {
  vehicle: string;
  experience: Level;
}

export interface Choosing {
  /** What the pilot is looking at, which runs ahead of the egg. */
  shown: Readonly<Ref<Choice>>;
  /** The egg has what is shown. */
  isSettled: Readonly<Ref<boolean>>;
  /** Why the console would not take the last choice. */
  refusal: Readonly<Ref<string | null>>;
  browse(change: Partial<Choice>): void;
  /** Sends what is shown without waiting for the pilot to stop browsing. */
  confirm(): void;
}

export const SETTLE_MS = 1200;
/** A choice that was taken may never show in an egg, if the operator overrules it at once. */
export const EGG_WAIT_MS = 5000;

const isSame = (a: Choice, b: Choice): boolean =>
  a.vehicle === b.vehicle && a.experience === b.experience;

/** `held` is what the egg has. One choice is out at a time, so they cannot overtake each other. */
export function useChoice(
  held: () => Choice,
  send: (choice: Choice) => Promise<unknown>,
): Choosing {
  const wanted = shallowRef<Choice | null>(null);
  const refusal = shallowRef<string | null>(null);
  const shown = computed(() => wanted.value ?? held());
  let sent: Choice | null = null;
  let settling: ReturnType<typeof setTimeout> | undefined;
  let waiting: ReturnType<typeof setTimeout> | undefined;

  function browse(change: Partial<Choice>): void {
    wanted.value = { ...shown.value, ...change };
    refusal.value = null;
    clearTimeout(settling);
    settling = setTimeout(confirm, SETTLE_MS);
  }

  function confirm(): void {
    clearTimeout(settling);
    settling = undefined;
    if (sent || !wanted.value) return;
    if (isSame(wanted.value, held())) wanted.value = null;
    else void submit(wanted.value);
  }

  async function submit(choice: Choice): Promise<void> {
    sent = choice;
    try {
      await send(choice);
      if (sent === choice) waiting = setTimeout(conclude, EGG_WAIT_MS);
    } catch (error) {
      refusal.value = (error as Error).message;
      if (sent === choice) conclude();
    }
  }

  /** The choice that was out has had its answer, and any that was made since takes its turn. */
  function conclude(): void {
    clearTimeout(waiting);
    if (wanted.value === sent) wanted.value = null;
    sent = null;
    if (settling === undefined) confirm();
  }

  watch(held, (latest) => sent && isSame(sent, latest) && conclude());
  onScopeDispose(() => {
    [settling, waiting].forEach(clearTimeout);
    wanted.value = null;
  });
  return { shown, isSettled: computed(() => !wanted.value), refusal, browse, confirm };
}
