// Which console a kiosk belongs to. Only a person ever changes that.
import type { ConsoleAdvert } from '@podbay/formats';
import { parseAddress, STATION_PATH } from './address';
import type { Trouble } from './bridge';
import type { Trust } from './desktop';
import type { Answer } from './probe';
import type { KnownConsole } from './settings';
import type { Dialog } from './views';

/** A command line is repeated at every boot, so it keeps all that is known about its address. */
export function consoleAt(typed: string, known: KnownConsole | null): KnownConsole {
  const address = parseAddress(typed);
  if (known?.origin === address.origin) return { ...known, ...address };
  return { ...address, id: null, keyHash: null, isFollowed: false };
}

/** Staff have chosen this address, and so whichever console is there now. */
export function chosenConsole(
  typed: string,
  known: KnownConsole | null,
  found: readonly ConsoleAdvert[],
): KnownConsole {
  const listed = found.find(({ origin }) => origin === typed);
  if (!listed) return { ...consoleAt(typed, known), id: null };
  const { id, origin } = listed;
  const keyHash = known?.id === id ? known.keyHash : null;
  return { origin, path: known?.path ?? STATION_PATH, id, keyHash, isFollowed: true };
}

/** Null if the answer is from the kiosk's own console. */
export function judgeAnswer(known: KnownConsole, answer: Answer): Trouble | null {
  if (answer.kind === 'none') return { kind: 'unreachable', detail: answer.detail };
  const { identity, certificate } = answer;
  const isTrusted = known.keyHash
    ? certificate?.keyHash === known.keyHash
    : certificate?.isVouchedFor;
  if (certificate && !isTrusted)
    return { kind: 'certificate', fingerprint: certificate.fingerprint };
  const isOwn = known.id === null || known.id === identity.id;
  return isOwn ? null : { kind: 'stranger', name: identity.name };
}

/**
 * Where else its console says that it is. Anyone can advertise an id, so a console on HTTPS is
 * followed only by its key, and never to plain HTTP.
 */
export function otherOrigins(known: KnownConsole, found: readonly ConsoleAdvert[]): string[] {
  const isSecure = (origin: string): boolean => origin.startsWith('https:');
  if (!known.isFollowed || (isSecure(known.origin) && !known.keyHash)) return [];
  return found
    .filter(({ id, origin }) => id === known.id && origin !== known.origin)
    .map(({ origin }) => origin)
    .filter((origin) => isSecure(origin) || !isSecure(known.origin));
}

/** Whether to listen for consoles, given the page that staff have open. */
export function shouldLook(known: KnownConsole | null, page: Dialog['page'] | undefined): boolean {
  // A new kiosk that took a console would relaunch, under whatever else staff were doing.
  if (!known) return page === undefined || page === 'console';
  // A kiosk whose console is on loopback keeps off the LAN, as that console does.
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(known.origin).hostname);
  return !isLocal && (known.isFollowed || page === 'console');
}

export function trustIn(known: KnownConsole | null): Trust | null {
  return known && { origin: known.origin, keyHash: known.keyHash };
}
