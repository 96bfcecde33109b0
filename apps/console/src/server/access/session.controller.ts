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
import type { Request, Response } from 'express';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { Calling, Public } from './access.guard';
import { AccountsService, type SignedIn } from './accounts.service';
import { SESSION_COOKIE, sessionOf, type Caller } from './callers.service';

@Controller()
export class SessionController {
  constructor(private readonly accounts: AccountsService) {}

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
    return remember(await this.accounts.signIn(signIn), response);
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
    await this.accounts.signOut(caller, sessionOf(request.headers) ?? '');
    response.clearCookie(SESSION_COOKIE);
  }

  @Put('session/password')
  @HttpCode(204)
  @Logged(() => 'Changed their own password')
  @Answers("The caller's password is changed, and their other sessions have ended")
  changePassword(
    @Calling() caller: Caller,
    @Req() request: Request,
    @Body({ schema: passwordChangeSchema }) change: PasswordChange,
  ): Promise<void> {
    return this.accounts.changePassword(caller, sessionOf(request.headers) ?? '', change);
  }

  @Post('setup')
  @Public()
  @Answers('The admin is made, and signed in', sessionSchema)
  async setUp(
    @Body({ schema: setupSchema }) setup: Setup,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Session> {
    return remember(await this.accounts.setUp(setup), response);
  }
}

function remember({ session, secret, expiresAt }: SignedIn, response: Response): Session {
  // Not `secure`: a venue's LAN is plain HTTP.
  response.cookie(SESSION_COOKIE, secret, {
    httpOnly: true,
    sameSite: 'strict',
    expires: expiresAt,
  });
  return session;
}
