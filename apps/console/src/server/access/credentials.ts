// Finds the secret that a request or a socket comes with.
import { STATION_NAMESPACE, WATCH_NAMESPACE } from '@podbay/formats';
import { parse } from 'cookie';
import type { IncomingHttpHeaders } from 'node:http';
import type { Socket } from 'socket.io';
import { isCrossOrigin } from '../http/origin';

export const SESSION_COOKIE = 'podbay_session';

export type Dialler = Pick<Socket, 'handshake'> & { nsp: { name: string } };

export function bearerOf({ authorization }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
}

/** A browser adds the cookie for a page on any port of this machine. It counts only for ours. */
export function sessionOf(headers: IncomingHttpHeaders): string | undefined {
  return isCrossOrigin(headers) ? undefined : parse(headers.cookie ?? '')[SESSION_COOKIE];
}

/** A bearer secret speaks alone: a wrong one is not rescued by a cookie. */
export function secretOf(headers: IncomingHttpHeaders): string | undefined {
  return bearerOf(headers) ?? sessionOf(headers);
}

export function secretOfSocket({ nsp, handshake: { auth, headers } }: Dialler): string | undefined {
  switch (nsp.name) {
    case STATION_NAMESPACE:
      return textOf(auth.secret);
    case WATCH_NAMESPACE:
      return bearerOf({ authorization: textOf(auth.authorization) });
    default:
      return textOf(auth.token) ?? secretOf(headers);
  }
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
