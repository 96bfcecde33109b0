// A replay link's videos, kept up to date for as long as its page is open.
import { sharedTapesSchema, type SharedTapes } from '@podbay/formats';
import { onBeforeUnmount, shallowReactive } from 'vue';
import { fetchFromConsole } from '../console-fetch';

export interface TapeShelf {
  /** Null until the console has answered. */
  known: SharedTapes | null;
  /** Why the console last refused to make one. */
  refusal: string | null;
  ask(callsign: string): Promise<void>;
}

/** With nothing on its way, the desk may still order one, or a station come online. */
const POLL_MS = { coming: 2000, settled: 10_000 };

export function useSharedTapes(path: string): TapeShelf {
  const shelf = shallowReactive<TapeShelf>({ known: null, refusal: null, ask });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latestCall = 0;

  /** An answer that a later call has overtaken is dropped, and the later one polls on. */
  async function call(request?: RequestInit): Promise<void> {
    const thisCall = ++latestCall;
    clearTimeout(timer);
    try {
      const response = await fetchFromConsole(
        path,
        { 'content-type': 'application/json' },
        request,
      );
      const known = sharedTapesSchema.parse(await response.json());
      if (thisCall === latestCall) shelf.known = known;
    } finally {
      const isSettled = shelf.known?.tapes.every(({ state }) => ['done', 'failed'].includes(state));
      if (thisCall === latestCall)
        timer = setTimeout(poll, POLL_MS[isSettled ? 'settled' : 'coming']);
    }
  }

  /** A phone drops off the Wi-Fi and comes back, so a failure only waits for the next try. */
  function poll(): void {
    call().catch(() => undefined);
  }

  async function ask(callsign: string): Promise<void> {
    shelf.refusal = null;
    await call({ method: 'POST', body: JSON.stringify({ callsign }) }).catch((error: Error) => {
      shelf.refusal = error.message;
    });
  }

  poll();
  onBeforeUnmount(() => {
    latestCall++;
    clearTimeout(timer);
  });
  return shelf;
}
