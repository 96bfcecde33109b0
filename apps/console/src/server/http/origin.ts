// Tells a request that another site's page made from one of our own.
import type { IncomingHttpHeaders } from 'node:http';

/** Browsers name the page's origin on whatever could change state. Scripts name none. */
export function isCrossOrigin({ origin, host }: IncomingHttpHeaders): boolean {
  return origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === host);
}
