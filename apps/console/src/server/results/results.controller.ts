// Routes for changing a finished mission's result.
import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import {
  correctionInputSchema,
  correctionSchema,
  listOf,
  missionSchema,
  signed,
  voidInputSchema,
  type Correction,
  type CorrectionInput,
  type List,
  type MissionView,
  type VoidInput,
} from '@podbay/formats';
import { Calling } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { MissionViewsService } from '../missions/mission-views.service';
import { ResultsService } from './results.service';

@Controller('missions/:id')
export class ResultsController {
  constructor(
    private readonly results: ResultsService,
    private readonly views: MissionViewsService,
  ) {}

  @Get('corrections')
  @Answers('Its corrections, oldest first, undone ones included', listOf(correctionSchema))
  corrections(@Id() id: number): Promise<List<Correction>> {
    return this.results.corrections(id);
  }

  @Post('corrections')
  @Answers('The mission, with its scores corrected and ranked again', missionSchema)
  @Logged<CorrectionInput>(
    ({ params, body }) =>
      `Corrected ${body.callsign}'s score in mission ${params.id} by ${signed(body.points)}: ${body.reason}`,
  )
  async correct(
    @Id() id: number,
    @Body({ schema: correctionInputSchema }) input: CorrectionInput,
    @Calling() caller: Caller,
  ): Promise<MissionView> {
    await this.results.correct(id, input, caller.name);
    return this.views.read(id);
  }

  @Delete('corrections/:correction')
  @Answers('The mission, without that correction', missionSchema)
  @Logged(({ params }) => `Undid correction ${params.correction} of mission ${params.id}`)
  async undoCorrection(
    @Id() id: number,
    @Id('correction') correctionId: number,
  ): Promise<MissionView> {
    await this.results.undoCorrection(id, correctionId);
    return this.views.read(id);
  }

  @Post('void')
  @Answers('The mission, which is void and counts nowhere', missionSchema)
  @Logged<VoidInput>(({ params, body }) => `Voided mission ${params.id}: ${body.reason}`)
  async makeVoid(
    @Id() id: number,
    @Body({ schema: voidInputSchema }) { reason }: VoidInput,
  ): Promise<MissionView> {
    await this.results.setVoid(id, reason);
    return this.views.read(id);
  }

  @Delete('void')
  @Answers('The mission, which counts again', missionSchema)
  @Logged(({ params }) => `Undid the voiding of mission ${params.id}`)
  async undoVoid(@Id() id: number): Promise<MissionView> {
    await this.results.setVoid(id, null);
    return this.views.read(id);
  }
}
