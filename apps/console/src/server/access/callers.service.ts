// Finds out who is calling, from a token, a station's secret or a session cookie.
import { Injectable } from '@nestjs/common';
import type { StaffRole } from '@podbay/formats';
import { steadyDate } from '../core/steady-time';
import { Database } from '../database/database';
import { secretOf, secretOfSocket, type Arrival, type Dialler } from './credentials';
import { hashSecret } from './secrets';
import { UnsavedSessions } from './unsaved-sessions';

export interface Caller {
  /** The table that its id is of. */
  kind: 'user' | 'token' | 'station';
  id: number;
  name: string;
  role: StaffRole | 'station';
}

/** By the hashes of their secrets. */
type Roll = ReadonlyMap<string, Caller>;
type Entry = [secretHash: string, holder: Caller];

const HOLDER = { secretHash: true, id: true, name: true } as const;
const USER = { id: true, name: true, role: true } as const;

@Injectable()
export class CallersService {
  /** It answers while the database cannot, so that staff can still see why and stop a mission. */
  private roll: Roll = new Map();

  constructor(
    private readonly database: Database,
    private readonly unsaved: UnsavedSessions,
  ) {}

  identify(arrival: Arrival): Promise<Caller | null> {
    return this.holderOf(secretOf(arrival));
  }

  identifySocket(socket: Dialler): Promise<Caller | null> {
    return this.holderOf(secretOfSocket(socket));
  }

  /** Whether a socket was opened by someone who is, at this moment, one of the staff. */
  async isStaff(socket: Dialler): Promise<boolean> {
    const caller = await this.identifySocket(socket);
    return caller !== null && caller.role !== 'station';
  }

  /** Everyone whom the console knows, and knew the time before. Null while it cannot tell. */
  async takeRoll(): Promise<{ now: Roll; before: Roll } | null> {
    const before = this.roll;
    try {
      const entries = await Promise.all([this.tokens(), this.sessions(), this.stations()]);
      this.roll = new Map(entries.flat());
      return { now: this.roll, before };
    } catch {
      return null;
    }
  }

  private async holderOf(secret: string | undefined): Promise<Caller | null> {
    if (secret === undefined) return null;
    const hash = hashSecret(secret);
    try {
      const entry =
        (await this.tokens(hash))[0] ??
        (await this.sessions(hash))[0] ??
        (await this.stations(hash))[0];
      return entry?.[1] ?? null;
    } catch (error) {
      const known = this.roll.get(hash);
      if (known) return known;
      throw error;
    }
  }

  /** Each of these three gives the holder of one hash, or with none, them all. */
  private async tokens(secretHash?: string): Promise<Entry[]> {
    const select = { ...HOLDER, role: true } as const;
    const rows = await this.database.token.findMany({ where: { secretHash }, select });
    return rows.map(({ secretHash: hash, ...token }) => [hash, { kind: 'token', ...token }]);
  }

  private async sessions(secretHash?: string): Promise<Entry[]> {
    const rows = await this.database.session.findMany({
      where: { secretHash, expiresAt: { gt: steadyDate() } },
      select: { secretHash: true, user: { select: USER } },
    });
    for (const { secretHash: hash, userId: id, passwordHash } of this.unsaved.find(secretHash)) {
      const user = await this.database.user.findFirst({
        where: { id, passwordHash },
        select: USER,
      });
      if (user) rows.push({ secretHash: hash, user });
    }
    return rows.map(({ secretHash: hash, user }) => [hash, { kind: 'user', ...user }]);
  }

  private async stations(secretHash?: string): Promise<Entry[]> {
    const rows = await this.database.station.findMany({ where: { secretHash }, select: HOLDER });
    return rows.map(({ secretHash: hash, ...station }) => [
      hash,
      { kind: 'station', role: 'station', ...station },
    ]);
  }
}
