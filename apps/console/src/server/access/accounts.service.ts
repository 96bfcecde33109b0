// Staff accounts: making the first admin, and signing in and out.
import {
  ConflictException,
  ForbiddenException,
  Injectable,
  UnauthorizedException,
} from '@nestjs/common';
import { callsignKey, type Session, type Setup, type SignIn } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { User } from '../database/generated/client';
import type { Caller } from './callers.service';
import { hashPassword, hashSecret, isPassword, newSecret, sameSecret } from './secrets';

const SESSION_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

export interface SignedIn {
  session: Session;
  secret: string;
  expiresAt: Date;
}

@Injectable()
export class AccountsService {
  /** Never stored, so only whoever can read this run's output can make the admin. */
  readonly setupKey = newSecret(16);

  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
  ) {}

  async needsSetup(): Promise<boolean> {
    return (await this.database.user.count()) === 0;
  }

  async describe(caller: Caller | null): Promise<Session> {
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
      return this.openSession(await this.database.user.create({ data }));
    });
  }

  async signIn({ name, password }: SignIn): Promise<SignedIn> {
    const user = await this.database.user.findUnique({ where: { nameKey: callsignKey(name) } });
    // An unknown name takes as long to refuse as a wrong password.
    const matches = await isPassword(password, user?.passwordHash ?? '');
    if (!user || !matches) throw new UnauthorizedException('That name or password is wrong.');
    return this.openSession(user);
  }

  async signOut(secret: string): Promise<void> {
    await this.database.session.deleteMany({ where: { secretHash: hashSecret(secret) } });
  }

  private async openSession(user: User): Promise<SignedIn> {
    const secret = newSecret();
    const expiresAt = new Date(Date.now() + SESSION_LIFE_MS);
    await this.database.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
    await this.database.session.create({
      data: { secretHash: hashSecret(secret), userId: user.id, expiresAt },
    });
    return { session: await this.describe(user), secret, expiresAt };
  }
}
