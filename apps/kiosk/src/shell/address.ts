// A console's address as people type it, and the address that a station's window is sent to.
import { InputError } from '@podbay/formats';

export interface Address {
  origin: string;
  /** With any query and fragment. */
  path: string;
}

export const STATION_PATH = '/station';
const CONSOLE_PORT = '4100';
const PAIRED_PAGES = /^\/(station|pod|camera|review)(\/|$)/;

/** With no scheme it is HTTP, and on the console's usual port unless it names another. */
export function parseAddress(typed: string): Address {
  const text = typed.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(text);
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (!url || text.startsWith('/') || !['http:', 'https:'].includes(url.protocol))
    throw new InputError(`"${text}" is not a console's address. One looks like 192.168.1.10:4100.`);
  if (url.username || url.password)
    throw new InputError("A console's address takes no user name or password.");
  if (!hasScheme && !/^[^/?#]*:\d+([/?#]|$)/.test(text)) url.port = CONSOLE_PORT;
  const page = /^\/+$/.test(url.pathname) ? STATION_PATH : url.pathname;
  return { origin: url.origin, path: `${page}${url.search}${url.hash}` };
}

export function isHttpOrigin(text: string): boolean {
  return /^https?:/.test(text) && URL.parse(text)?.origin === text;
}

/** What may go on a screen or in a log. A fragment may hold a secret. */
export function describeAddress({ origin, path }: Address): string {
  return `${origin}${path.split('#')[0]}`;
}

/**
 * The page is handed its secret at every load. A browser's own copy would be lost with a power cut
 * soon after pairing, and with a change of the console's address.
 */
export function stationUrl({ origin, path }: Address, secret: string): string {
  const url = new URL(`${origin}${path}`);
  if (!PAIRED_PAGES.test(url.pathname)) return url.href;
  if (!url.searchParams.has('slot')) url.searchParams.set('slot', 'kiosk');
  if (!url.hash.includes('secret=')) url.hash = `secret=${secret}`;
  return url.href;
}
