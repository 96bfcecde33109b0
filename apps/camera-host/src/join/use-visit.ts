// This phone's dealings with the desk: what is on offer, and the requests that it follows.
import type { JoinOffer, SignUpInput, SignUpProgress } from '@podbay/formats';
import { computed, onScopeDispose, reactive, ref, shallowReactive, shallowRef } from 'vue';
import { isRefusal, joinApi, NO_ANSWER, SHUT, UNKNOWN } from './api';
import { dropKey, keepKey, keptKeys, newKey } from './kept-keys';
import { isOver } from './news';

const LOOK_INTERVAL_MS = 3000;

export type Wish = Omit<SignUpInput, 'key' | 'friendKey'>;

export interface Ticket {
  key: string;
  progress: SignUpProgress;
}

export interface Visit {
  /** Undefined until the console has answered with self check-in on. */
  readonly offer: JoinOffer | undefined;
  readonly tickets: Ticket[];
  readonly isShut: boolean;
  /** Why the last look failed, unless self check-in is off. */
  readonly trouble: string | undefined;
  /** Of the request that is being made up. It changes once the console has that one. */
  readonly nextKey: string;
  ask: (wish: Wish) => Promise<void>;
  withdraw: (key: string) => Promise<void>;
  forget: (key: string) => void;
}

export function useVisit(): Visit {
  const offer = shallowRef<JoinOffer>();
  const failure = shallowRef<Error>();
  const nextKey = ref(newKey());
  /** Null until the console has said that it has that request. */
  const followed = shallowReactive(
    new Map<string, SignUpProgress | null>(keptKeys().map((key) => [key, null])),
  );
  const tickets = computed(() =>
    [...followed].flatMap(([key, progress]) => (progress ? { key, progress } : [])),
  );

  function note(key: string, progress: SignUpProgress): void {
    followed.set(key, progress);
    keepKey(key);
    if (key === nextKey.value) nextKey.value = newKey();
  }

  function forget(key: string): void {
    followed.delete(key);
    dropKey(key);
  }

  async function ask(wish: Wish): Promise<void> {
    const key = nextKey.value;
    const friendKey = tickets.value.find(({ progress }) => !isOver(progress))?.key;
    // Kept first, so that a request whose answer is lost is still found.
    keepKey(key);
    try {
      note(key, await joinApi.add({ ...wish, key, friendKey }));
    } catch (error) {
      if (isRefusal(error, NO_ANSWER)) followed.set(key, followed.get(key) ?? null);
      throw error;
    }
  }

  async function withdraw(key: string): Promise<void> {
    note(key, await joinApi.withdraw(key));
  }

  async function follow(key: string, before: SignUpProgress | null): Promise<void> {
    // The guest may do something about it while the console answers.
    const isUntouched = (): boolean => followed.get(key) === before;
    try {
      const progress = await joinApi.follow(key);
      if (isUntouched()) note(key, progress);
    } catch (error) {
      if (!isRefusal(error, UNKNOWN)) throw error;
      if (isUntouched()) forget(key);
    }
  }

  async function look(): Promise<void> {
    const open = [...followed].filter(([, progress]) => !progress || !isOver(progress));
    try {
      await Promise.all(open.map(([key, progress]) => follow(key, progress)));
      offer.value ??= await joinApi.offer();
      failure.value = undefined;
    } catch (error) {
      failure.value = error as Error;
    }
  }

  let timer: number | undefined;
  let isStopped = false;
  async function keepLooking(): Promise<void> {
    await look();
    if (!isStopped) timer = window.setTimeout(() => void keepLooking(), LOOK_INTERVAL_MS);
  }
  void keepLooking();
  onScopeDispose(() => {
    isStopped = true;
    window.clearTimeout(timer);
  });

  const isShut = computed(() => isRefusal(failure.value, SHUT));
  const trouble = computed(() => (isShut.value ? undefined : failure.value?.message));
  return reactive({ offer, tickets, isShut, trouble, nextKey, ask, withdraw, forget });
}
