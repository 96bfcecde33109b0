// The routes that a guest's phone calls. They need no sign-in. While self check-in is off nobody
// can ask, but whoever has asked already is still told where they fly.
import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  Param,
  Post,
  Res,
  UseGuards,
} from '@nestjs/common';
import {
  joinOfferSchema,
  listOf,
  pilotGreetingSchema,
  shownPassSchema,
  signUpInputSchema,
  signUpProgressSchema,
  type JoinOffer,
  type List,
  type PilotGreeting,
  type ShownPass,
  type SignUpInput,
  type SignUpProgress,
} from '@podbay/formats';
import type { Response } from 'express';
import { z } from 'zod';
import { Public } from '../access/access.guard';
import { Guesses } from '../access/guesses';
import { Answers } from '../http/decorators';
import { Allowances } from './allowances';
import { CallsGuard } from './calls.guard';
import { CallsignsService } from './callsigns.service';
import { DoorGuard } from './door.guard';
import { OffersService } from './offers.service';
import { Passes } from './passes.service';
import { RequestsService } from './requests.service';

@Controller('join')
@UseGuards(CallsGuard)
export class JoinController {
  constructor(
    private readonly allowances: Allowances,
    private readonly guesses: Guesses,
    private readonly passes: Passes,
    private readonly offers: OffersService,
    private readonly callsigns: CallsignsService,
    private readonly requests: RequestsService,
  ) {}

  @Get()
  @UseGuards(DoorGuard)
  @Public()
  @Answers('The venue, and the mechs to pick from', joinOfferSchema)
  offer(): Promise<JoinOffer> {
    return this.offers.read();
  }

  @Get('callsigns')
  @UseGuards(DoorGuard)
  @Public()
  @Answers('Made-up callsigns that are free', listOf(z.string()))
  async suggest(): Promise<List<string>> {
    const items = await this.callsigns.suggestions();
    return { items, total: items.length };
  }

  @Post('pilot')
  @UseGuards(DoorGuard)
  @Public()
  @HttpCode(200)
  @Answers('The callsign that a code stands for, and what it last flew', pilotGreetingSchema)
  async greet(
    @Body({ schema: shownPassSchema }) { code }: ShownPass,
    @Res({ passthrough: true }) response: Response,
  ): Promise<PilotGreeting> {
    return this.offers.greet(await this.holderOf(code, response));
  }

  @Post('requests')
  @UseGuards(DoorGuard)
  @Public()
  @Answers('The request. A key that has been seen gets its first', signUpProgressSchema)
  async add(
    @Body({ schema: signUpInputSchema }) input: SignUpInput,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignUpProgress> {
    const pilotId = input.code ? await this.holderOf(input.code, response) : null;
    return this.requests.add(input, pilotId, () => this.allowances.countSignUp(response));
  }

  @Get('requests/:key')
  @Public()
  @Answers('The request, as it stands', signUpProgressSchema)
  follow(@Param('key') key: string): Promise<SignUpProgress> {
    return this.requests.follow(key);
  }

  @Delete('requests/:key')
  @Public()
  @Answers('The request, withdrawn', signUpProgressSchema)
  withdraw(@Param('key') key: string): Promise<SignUpProgress> {
    return this.requests.withdraw(key);
  }

  private holderOf(code: string, response: Response): Promise<number> {
    return this.guesses.limit(response, () => this.passes.holderOf(code));
  }
}
