// Finds the secret that a request or a socket comes with.
import { STATION_NAMESPACE, WATCH_NAMESPACE } from '@podbay/formats';
import { parse } from 'cookie';
import type { IncomingHttpHeaders } from 'node:http';
import type { Socket } from 'socket.io';
import { isCrossOrigin } from '../http/origin';

export const SESSION_COOKIE = 'podbay_session';

/** A request, or a socket's handshake. */
export interface Arrival {
  headers: IncomingHttpHeaders;
  secure: boolean;
}

export type Dialler = Pick<Socket, 'handshake'> & { nsp: { name: string } };

/** Plain HTTP cannot overwrite a secure cookie, so one name would bar the way back from TLS. */
export function cookieNameFor({ secure }: Pick<Arrival, 'secure'>): string {
  return secure ? `__Host-${SESSION_COOKIE}` : SESSION_COOKIE;
}

export function bearerOf({ authorization }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
}

/** A browser adds the cookie for a page on any port of this machine. It counts only for ours. */
export function sessionOf(arrival: Arrival): string | undefined {
  const { headers } = arrival;
  return isCrossOrigin(headers) ? undefined : parse(headers.cookie ?? '')[cookieNameFor(arrival)];
}

/** A bearer secret speaks alone: a wrong one is not rescued by a cookie. */
export function secretOf(arrival: Arrival): string | undefined {
  return bearerOf(arrival.headers) ?? sessionOf(arrival);
}

export function secretOfSocket({ nsp, handshake }: Dialler): string | undefined {
  const { auth } = handshake;
  switch (nsp.name) {
    case STATION_NAMESPACE:
      return textOf(auth.secret);
    case WATCH_NAMESPACE:
      return bearerOf({ authorization: textOf(auth.authorization) });
    default:
      return textOf(auth.token) ?? secretOf(handshake);
  }
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
