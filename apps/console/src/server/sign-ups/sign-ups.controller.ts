// The routes by which staff run self check-in.
import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import {
  listOf,
  missionSchema,
  pageQuerySchema,
  pilotPassSchema,
  signUpChoiceSchema,
  signUpConfirmationSchema,
  signUpIdsSchema,
  signUpSettingsSchema,
  signUpSwitchSchema,
  waitingSignUpSchema,
  type List,
  type MissionView,
  type PageQuery,
  type PilotPass,
  type SignUpChoice,
  type SignUpConfirmation,
  type SignUpIds,
  type SignUpSettings,
  type SignUpSwitch,
  type WaitingSignUp,
} from '@podbay/formats';
import { AdminOnly } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { pageOf } from '../http/lists';
import { MissionViewsService } from '../missions/mission-views.service';
import { DecisionsService } from './decisions.service';
import { SignUpDoor } from './door.service';
import { Passes } from './passes.service';
import { WaitingList } from './waiting-list.service';

@Controller()
export class SignUpsController {
  constructor(
    private readonly door: SignUpDoor,
    private readonly waiting: WaitingList,
    private readonly decisions: DecisionsService,
    private readonly passes: Passes,
    private readonly views: MissionViewsService,
  ) {}

  @Get('sign-ups')
  @Answers('The requests that wait, longest first', listOf(waitingSignUpSchema))
  async list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<WaitingSignUp>> {
    return pageOf(await this.waiting.read(), page);
  }

  @Post('sign-ups/confirm')
  @Logged<SignUpConfirmation, MissionView>(
    ({ body, result }) => `Seated ${body.ids.length} from self check-in in mission ${result.id}`,
  )
  @Answers('The mission that they are seated in', missionSchema)
  async confirm(
    @Body({ schema: signUpConfirmationSchema }) confirmation: SignUpConfirmation,
  ): Promise<MissionView> {
    return this.views.read(await this.decisions.confirm(confirmation));
  }

  @Post('sign-ups/decline')
  @Logged<SignUpIds, List<SignUpChoice>>(
    ({ result }) =>
      `Declined the self check-in of ${result.items.map(({ callsign }) => callsign).join(', ')}`,
  )
  @Answers('Those who were declined', listOf(signUpChoiceSchema))
  async decline(
    @Body({ schema: signUpIdsSchema }) { ids }: SignUpIds,
  ): Promise<List<SignUpChoice>> {
    const items = await this.decisions.decline(ids);
    return { items, total: items.length };
  }

  @Get('sign-ups/settings')
  @Answers('Whether self check-in is on, and its address', signUpSettingsSchema)
  settings(): Promise<SignUpSettings> {
    return this.door.read();
  }

  @Put('sign-ups/settings')
  @AdminOnly()
  @Logged<SignUpSwitch>(({ body }) => `Switched self check-in ${body.isOpen ? 'on' : 'off'}`)
  @Answers('The settings, as changed', signUpSettingsSchema)
  change(@Body({ schema: signUpSwitchSchema }) change: SignUpSwitch): Promise<SignUpSettings> {
    return this.door.change(change);
  }

  @Get('pilots/:id/pass')
  @Answers("The code on the pilot's score sheets", pilotPassSchema)
  pass(@Id() id: number): Promise<PilotPass> {
    return this.passes.one(id);
  }

  @Post('pilots/:id/pass')
  @Logged(({ params }) => `Replaced the check-in code of pilot ${params.id}`)
  @Answers("The pilot's new code. Their others no longer work", pilotPassSchema)
  replacePass(@Id() id: number): Promise<PilotPass> {
    return this.passes.replace(id);
  }
}
