// Finds out who is calling, from a bearer secret or a session cookie.
import { Injectable } from '@nestjs/common';
import type { StaffRole } from '@podbay/formats';
import { parse } from 'cookie';
import type { IncomingHttpHeaders } from 'node:http';
import type { Socket } from 'socket.io';
import { Database } from '../database/database';
import { hashSecret } from './secrets';

export const SESSION_COOKIE = 'podbay_session';

export interface Caller {
  /** The table that its id is of. */
  kind: 'user' | 'token' | 'station';
  id: number;
  name: string;
  role: StaffRole | 'station';
}

export function bearerOf({ authorization }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
}

export function sessionOf({ cookie }: IncomingHttpHeaders): string | undefined {
  return parse(cookie ?? '')[SESSION_COOKIE];
}

@Injectable()
export class CallersService {
  constructor(private readonly database: Database) {}

  /** A bearer secret speaks alone: a wrong one is not rescued by a cookie. */
  identify(headers: IncomingHttpHeaders, bearer = bearerOf(headers)): Promise<Caller | null> {
    return bearer === undefined ? this.bySession(sessionOf(headers)) : this.byBearer(bearer);
  }

  /** Whether a socket was opened by someone who is, at this moment, one of the staff. */
  async isStaff({ handshake }: Pick<Socket, 'handshake'>): Promise<boolean> {
    const token: unknown = handshake.auth.token;
    const bearer = typeof token === 'string' ? token : undefined;
    const caller = await this.identify(handshake.headers, bearer);
    return caller !== null && caller.role !== 'station';
  }

  private async byBearer(secret: string): Promise<Caller | null> {
    const where = { secretHash: hashSecret(secret) };
    const token = await this.database.token.findUnique({ where });
    if (token) return { kind: 'token', id: token.id, name: token.name, role: token.role };
    const station = await this.database.station.findUnique({ where });
    return station && { kind: 'station', id: station.id, name: station.name, role: 'station' };
  }

  private async bySession(secret: string | undefined): Promise<Caller | null> {
    if (secret === undefined) return null;
    const session = await this.database.session.findUnique({
      where: { secretHash: hashSecret(secret), expiresAt: { gt: new Date() } },
      select: { user: { select: { id: true, name: true, role: true } } },
    });
    return session && { kind: 'user', ...session.user };
  }
}
