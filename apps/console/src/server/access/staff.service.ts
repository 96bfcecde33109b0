// Staff accounts, as an admin manages them. The venue is never left without an admin.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import {
  callsignKey,
  type PasswordReset,
  type StaffChange,
  type StaffInput,
  type StaffMember,
} from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { User } from '../database/generated/client';
import { listingOf } from './listing';
import { storePassword } from './passwords';
import { hashPassword } from './secrets';
import { UnsavedSessions } from './unsaved-sessions';

@Injectable()
export class StaffService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly unsaved: UnsavedSessions,
  ) {}

  async list(): Promise<StaffMember[]> {
    return (await this.database.user.findMany({ orderBy: { nameKey: 'asc' } })).map(listingOf);
  }

  async add({ name, role, password }: StaffInput): Promise<StaffMember> {
    // Hashing is slow, and everything else waits while a turn is held.
    const passwordHash = await hashPassword(password);
    return this.turns.take(async () => {
      if (role !== 'admin' && (await this.countAdmins()) === 0) {
        throw new ConflictException('The first account must be an admin.');
      }
      const data = { ...(await this.freeName(name)), role, passwordHash };
      return listingOf(await this.database.user.create({ data }));
    });
  }

  /** Their sessions go on, with the name and the role that this gives them. */
  change(id: number, { name, role }: StaffChange): Promise<StaffMember & { formerName: string }> {
    return this.turns.take(async () => {
      const user = await this.find(id);
      if (role === 'operator') await this.refuseLastAdmin(user);
      const data = { ...(name !== undefined && (await this.freeName(name, id))), role };
      const changed = await this.database.user.update({ where: { id }, data });
      return { ...listingOf(changed), formerName: user.name };
    });
  }

  /** It signs them out everywhere. */
  async resetPassword(id: number, { password }: PasswordReset): Promise<StaffMember> {
    const passwordHash = await hashPassword(password);
    return this.turns.take(async () => {
      const user = await this.find(id);
      await storePassword(this.database, id, passwordHash);
      return listingOf(user);
    });
  }

  async signOut(id: number): Promise<StaffMember> {
    const user = await this.find(id);
    this.unsaved.endAllOf(id);
    await this.database.session.deleteMany({ where: { userId: id } });
    return listingOf(user);
  }

  remove(id: number): Promise<StaffMember> {
    return this.turns.take(async () => {
      const user = await this.find(id);
      await this.refuseLastAdmin(user);
      await this.database.user.delete({ where: { id } });
      return listingOf(user);
    });
  }

  private async find(id: number): Promise<User> {
    const user = await this.database.user.findUnique({ where: { id } });
    if (!user) throw new NotFoundException(`There is no account ${id}.`);
    return user;
  }

  private async freeName(name: string, ownId?: number): Promise<Pick<User, 'name' | 'nameKey'>> {
    const nameKey = callsignKey(name);
    const holder = await this.database.user.findUnique({ where: { nameKey } });
    if (holder && holder.id !== ownId) {
      throw new ConflictException(`${holder.name} already has an account. Choose another name.`);
    }
    return { name, nameKey };
  }

  private async refuseLastAdmin({ name, role }: User): Promise<void> {
    if (role === 'admin' && (await this.countAdmins()) === 1) {
      throw new ConflictException(`${name} is the only admin. Make someone else an admin first.`);
    }
  }

  private countAdmins(): Promise<number> {
    return this.database.user.count({ where: { role: 'admin' } });
  }
}
