// For the tests of access: sessions without the wait for a password's hash, and bare sockets.
import { callsignKey, DESK_NAMESPACE, type StaffRole } from '@podbay/formats';
import { io, type Socket } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { inDatabase } from '../pilots/testing';
import type { TestConsole } from '../testing/test-console';
import { SESSION_LIFE_MS } from './accounts.service';
import { SESSION_COOKIE } from './credentials';
import { hashSecret, newSecret } from './secrets';

export type Headers = Record<string, string>;

/** Another port of the same machine, to which a browser would send the cookie. */
export const OTHER_ORIGIN = 'http://127.0.0.1:1';

export const bearer = (secret: string): Headers => ({ authorization: `Bearer ${secret}` });

export async function signedIn(
  venue: TestConsole,
  name: string,
  role: StaffRole,
): Promise<{ id: number; cookie: string }> {
  const secret = newSecret();
  const session = {
    secretHash: hashSecret(secret),
    expiresAt: new Date(Date.now() + SESSION_LIFE_MS),
  };
  const account = { name, nameKey: callsignKey(name), role, passwordHash: '' };
  const { id } = await inDatabase(venue, ({ user }) =>
    user.create({ data: { ...account, sessions: { create: session } } }),
  );
  return { id, cookie: `${SESSION_COOKIE}=${secret}` };
}

interface Dialling {
  auth?: object;
  extraHeaders?: Headers;
  reconnection?: boolean;
  /** Hears every event, from the first. */
  onAny?: Parameters<Socket['onAny']>[0];
}

/** Resolves once it is let in or turned away. Unless told to, it never dials again. */
export async function dial(url: string, { onAny, ...dialling }: Dialling = {}): Promise<Socket> {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...dialling,
  });
  if (onAny) socket.onAny(onAny);
  onTestFinished(() => void socket.close());
  await new Promise<unknown>((resolve) =>
    socket.on('connect', () => resolve(null)).on('connect_error', resolve),
  );
  return socket;
}

export async function openDesk({ url }: TestConsole, extraHeaders: Headers): Promise<Socket> {
  const socket = await dial(url + DESK_NAMESPACE, { extraHeaders });
  expect(socket.connected).toBe(true);
  return socket;
}
