// API tokens, as an admin manages them.
import { Injectable, NotFoundException } from '@nestjs/common';
import type { NewToken, Token, TokenInput } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { listingOf } from './listing';
import { hashSecret } from './secrets';
import { createToken } from './tokens';

@Injectable()
export class TokensService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
  ) {}

  async list(): Promise<Token[]> {
    return (await this.database.token.findMany({ orderBy: { id: 'desc' } })).map(listingOf);
  }

  async make({ name, role }: TokenInput): Promise<NewToken> {
    const secret = await createToken(this.database, name, role);
    const where = { secretHash: hashSecret(secret) };
    return { ...listingOf(await this.database.token.findUniqueOrThrow({ where })), secret };
  }

  revoke(id: number): Promise<Token> {
    return this.turns.take(async () => {
      const token = await this.database.token.findUnique({ where: { id } });
      if (!token) throw new NotFoundException(`There is no token ${id}.`);
      await this.database.token.delete({ where: { id } });
      return listingOf(token);
    });
  }
}
