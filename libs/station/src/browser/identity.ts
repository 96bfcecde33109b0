// Who this page is. A browser keeps any number of stations, each in a named slot, and a page takes
// the first slot that no other open page holds. The slot then stays in its address.
import { newSecret } from '../dial';

export interface Identity {
  slot: string;
  secret: string;
}

/** How long another page has to say that it holds a slot. */
const ANSWER_MS = 400;
const channel = new BroadcastChannel('podbay-slots');
type SlotMessage = { asks: string } | { holds: string };

/** `?slot=NAME` chooses the slot, and `#secret=…` puts a secret in it that is already paired. */
export async function claimIdentity(): Promise<Identity> {
  const url = new URL(location.href);
  const slot =
    url.searchParams.get('slot') ?? (await firstFreeSlot(url.pathname.replaceAll('/', '')));
  const given = new URLSearchParams(url.hash.slice(1)).get('secret');
  const secret = given ?? localStorage.getItem(keyOf(slot)) ?? newSecret();
  localStorage.setItem(keyOf(slot), secret);

  url.searchParams.set('slot', slot);
  url.hash = '';
  history.replaceState(null, '', url);
  channel.addEventListener('message', ({ data }: MessageEvent<SlotMessage>) => {
    if ('asks' in data && data.asks === slot) channel.postMessage({ holds: slot });
  });
  return { slot, secret };
}

async function firstFreeSlot(stem: string): Promise<string> {
  for (let number = 1; ; number++) {
    const slot = `${stem}-${number}`;
    if (localStorage.getItem(keyOf(slot)) === null || !(await isHeld(slot))) return slot;
  }
}

function isHeld(slot: string): Promise<boolean> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(ANSWER_MS);
    const hear = ({ data }: MessageEvent<SlotMessage>): void => {
      if ('holds' in data && data.holds === slot) resolve(true);
    };
    channel.addEventListener('message', hear, { signal });
    signal.addEventListener('abort', () => resolve(false));
    channel.postMessage({ asks: slot });
  });
}

function keyOf(slot: string): string {
  return `podbay.station.${slot}`;
}
