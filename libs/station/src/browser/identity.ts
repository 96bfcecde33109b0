// Who this page is. A browser keeps any number of stations, each in a named slot. A page whose
// address names no slot tries them in turn, until the console finds one that no other page holds.
import { newSecret } from '../dial';

export interface Identity {
  slot: string;
  secret: string;
  /** The address did not name the slot, so the console may turn it down. */
  automatic: boolean;
}

/** `?slot=NAME` chooses the slot, and with it `#secret=…` puts in a secret that is already paired. */
export function proposeIdentity(attempt: number): Identity {
  const url = new URL(location.href);
  const named = url.searchParams.get('slot');
  const automatic = named === null;
  const slot = named ?? `${url.pathname.replaceAll('/', '')}-${attempt}`;
  const key = `podbay.station.${slot}`;
  const given = automatic ? null : new URLSearchParams(url.hash.slice(1)).get('secret');
  const secret = given ?? localStorage.getItem(key) ?? newSecret();
  localStorage.setItem(key, secret);
  return { slot, secret, automatic };
}

/** Puts the slot in the address, so that a reload is the same station. */
export function keepIdentity({ slot }: Identity): void {
  const url = new URL(location.href);
  url.searchParams.set('slot', slot);
  url.hash = '';
  history.replaceState(null, '', url);
}
