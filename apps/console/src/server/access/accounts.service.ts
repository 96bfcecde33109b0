// One's own account: making the first admin, signing in and out, and changing a password.
import {
  ConflictException,
  ForbiddenException,
  Injectable,
  UnauthorizedException,
} from '@nestjs/common';
import {
  callsignKey,
  type PasswordChange,
  type Session,
  type Setup,
  type SignIn,
} from '@podbay/formats';
import { steadyDate } from '../core/steady-time';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { User } from '../database/generated/client';
import { LogService } from '../audit/log.service';
import { isStorageFault } from '../storage/faults';
import type { Caller } from './callers.service';
import { hashPassword, hashSecret, isPassword, newSecret, sameSecret } from './secrets';
import { UnsavedSessions } from './unsaved-sessions';

export const SESSION_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

export interface SignedIn {
  session: Session;
  secret: string;
}

@Injectable()
export class AccountsService {
  /** Never stored, so only whoever can read this run's output can make the admin. */
  readonly setupKey = newSecret(16);

  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly log: LogService,
    private readonly unsaved: UnsavedSessions,
  ) {}

  async needsSetup(): Promise<boolean> {
    return (await this.database.user.count()) === 0;
  }

  async describe(caller: Pick<Caller, 'name' | 'role'> | null): Promise<Session> {
    const user =
      caller && caller.role !== 'station' ? { name: caller.name, role: caller.role } : null;
    return { user, needsSetup: await this.needsSetup() };
  }

  setUp({ key, name, password }: Setup): Promise<SignedIn> {
    return this.turns.take(async () => {
      if (!(await this.needsSetup())) {
        throw new ConflictException(
          'This link has been used, and the admin exists. Sign in instead.',
        );
      }
      if (!sameSecret(key, this.setupKey)) {
        throw new ForbiddenException(
          'This set-up link is wrong or old. Open the one that the console printed when it last started.',
        );
      }
      const passwordHash = await hashPassword(password);
      const data = { name, nameKey: callsignKey(name), role: 'admin', passwordHash } as const;
      return this.openSession(await this.database.user.create({ data }), 'Set up the console');
    });
  }

  async signIn({ name, password }: SignIn): Promise<SignedIn> {
    const user = await this.database.user.findUnique({ where: { nameKey: callsignKey(name) } });
    // An unknown name takes as long to refuse as a wrong password.
    const matches = await isPassword(password, user?.passwordHash ?? '');
    return this.turns.take(async () => {
      // The account may have been removed, or its password reset, while this one was hashed.
      const where = { id: user?.id, passwordHash: user?.passwordHash };
      if (!user || !matches || !(await this.database.user.count({ where }))) {
        throw new UnauthorizedException('That name or password is wrong.');
      }
      return this.openSession(user, 'Signed in');
    });
  }

  async signOut(caller: Caller | null, secret: string): Promise<void> {
    const where = { secretHash: hashSecret(secret) };
    if (!this.unsaved.end(where.secretHash)) await this.database.session.deleteMany({ where });
    if (caller?.kind === 'user') await this.log.write(caller.name, 'Signed out');
  }

  /** Every session of theirs ends but the one that has this secret. */
  async changePassword(caller: Caller, secret: string, change: PasswordChange): Promise<void> {
    if (caller.kind !== 'user') {
      throw new ForbiddenException('A token has no password. Sign in to change your own.');
    }
    const where = { id: caller.id };
    const user = await this.database.user.findUniqueOrThrow({ where });
    if (!(await isPassword(change.current, user.passwordHash))) {
      throw new ForbiddenException('That is not your current password.');
    }
    const passwordHash = await hashPassword(change.password);
    const sessions = { deleteMany: { secretHash: { not: hashSecret(secret) } } };
    await this.turns.take(() =>
      this.database.user.update({ where, data: { passwordHash, sessions } }),
    );
  }

  private async openSession(user: User, deed: string): Promise<SignedIn> {
    const secret = newSecret();
    const expiresAt = new Date(steadyDate().getTime() + SESSION_LIFE_MS);
    const data = { secretHash: hashSecret(secret), userId: user.id, expiresAt };
    try {
      await this.database.session.deleteMany({ where: { expiresAt: { lt: steadyDate() } } });
      await this.database.session.create({ data });
    } catch (error) {
      if (!isStorageFault(error)) throw error;
      this.unsaved.keep({ ...data, passwordHash: user.passwordHash });
    }
    await this.log.write(user.name, deed);
    return { session: await this.describe(user), secret };
  }
}
