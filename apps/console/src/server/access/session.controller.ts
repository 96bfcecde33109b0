// Routes for the first admin, for signing in and out, and for changing one's own password.
import { Body, Controller, Delete, Get, HttpCode, Post, Put, Req, Res } from '@nestjs/common';
import {
  passwordChangeSchema,
  sessionSchema,
  setupSchema,
  signInSchema,
  type PasswordChange,
  type Session,
  type Setup,
  type SignIn,
} from '@podbay/formats';
import type { CookieOptions, Request, Response } from 'express';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { Calling, Public } from './access.guard';
import { AccountsService, SESSION_LIFE_MS, type SignedIn } from './accounts.service';
import type { Caller } from './callers.service';
import { cookieNameFor, sessionOf } from './credentials';
import { Guesses } from './guesses';

@Controller()
export class SessionController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly guesses: Guesses,
  ) {}

  @Get('session')
  @Public()
  @Answers('Who is signed in, if anyone', sessionSchema)
  read(@Calling() caller: Caller | null): Promise<Session> {
    return this.accounts.describe(caller);
  }

  @Post('session')
  @Public()
  @HttpCode(200)
  @Answers('Signed in', sessionSchema)
  async signIn(
    @Body({ schema: signInSchema }) signIn: SignIn,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Session> {
    return remember(
      await this.guesses.limit(response, () => this.accounts.signIn(signIn)),
      response,
    );
  }

  @Delete('session')
  @Public()
  @HttpCode(204)
  @Answers('Signed out')
  async signOut(
    @Calling() caller: Caller | null,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    await this.accounts.signOut(caller, sessionOf(request) ?? '');
    response.clearCookie(cookieNameFor(request), cookieOptionsFor(request));
  }

  @Put('session/password')
  @HttpCode(204)
  @Logged(() => 'Changed their own password')
  @Answers("The caller's password is changed, and their other sessions have ended")
  changePassword(
    @Calling() caller: Caller,
    @Body({ schema: passwordChangeSchema }) change: PasswordChange,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    const secret = sessionOf(response.req) ?? '';
    return this.guesses.limit(response, () => this.accounts.changePassword(caller, secret, change));
  }

  @Post('setup')
  @Public()
  @Answers('The admin is made, and signed in', sessionSchema)
  async setUp(
    @Body({ schema: setupSchema }) setup: Setup,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Session> {
    return remember(await this.guesses.limit(response, () => this.accounts.setUp(setup)), response);
  }
}

function cookieOptionsFor({ secure }: Request): CookieOptions {
  return { httpOnly: true, sameSite: 'strict', secure };
}

function remember({ session, secret }: SignedIn, response: Response): Session {
  response.cookie(cookieNameFor(response.req), secret, {
    ...cookieOptionsFor(response.req),
    // An age rather than a date, since a tablet's clock may be far from the console's.
    maxAge: SESSION_LIFE_MS,
  });
  return session;
}
