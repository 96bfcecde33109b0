// An admin's routes for API tokens.
import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import {
  listOf,
  newTokenSchema,
  pageQuerySchema,
  tokenInputSchema,
  tokenSchema,
  type List,
  type NewToken,
  type PageQuery,
  type Token,
  type TokenInput,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { pageOf } from '../http/lists';
import { AdminOnly } from './access.guard';
import { TokensService } from './tokens.service';

@Controller('tokens')
@AdminOnly()
export class TokensController {
  constructor(private readonly tokens: TokensService) {}

  @Get()
  @Answers('API tokens, newest first', listOf(tokenSchema))
  async list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<Token>> {
    return pageOf(await this.tokens.list(), page);
  }

  @Post()
  @Logged<unknown, Token>(({ result }) => `Made the ${result.role} token ${result.name}`)
  @Answers('The token, with its secret, which cannot be read again', newTokenSchema)
  make(@Body({ schema: tokenInputSchema }) input: TokenInput): Promise<NewToken> {
    return this.tokens.make(input);
  }

  @Delete(':id')
  @Logged<unknown, Token>(({ result }) => `Revoked the token ${result.name}`)
  @Answers('The token that was revoked', tokenSchema)
  revoke(@Id() id: number): Promise<Token> {
    return this.tokens.revoke(id);
  }
}
