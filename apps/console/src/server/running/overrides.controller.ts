// Routes that change a mission's course: its clock, its pilots and their pods.
import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import {
  addTimeSchema,
  botInPlaceSchema,
  formatClock,
  goWithoutSchema,
  latecomerSchema,
  missionSchema,
  movePilotSchema,
  removePilotSchema,
  type AddTime,
  type BotInPlace,
  type GoWithout,
  type Latecomer,
  type MissionHost,
  type MissionView,
  type MovePilot,
  type RemovePilot,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { ControlService } from './control.service';
import { ReFlyService } from './re-fly.service';
import { SeatingService } from './seating.service';

@Controller('missions/:id')
export class OverridesController {
  constructor(
    private readonly control: ControlService,
    private readonly seating: SeatingService,
    private readonly reFlights: ReFlyService,
  ) {}

  @Post('add-time')
  @HttpCode(200)
  @Answers('The mission, with that much longer to run', missionSchema)
  @Logged<AddTime>(
    ({ params, body }) => `Added ${formatClock(body.seconds)} to mission ${params.id}`,
  )
  addTime(@Id() id: number, @Body({ schema: addTimeSchema }) body: AddTime): Promise<MissionView> {
    return this.control.addTime(id, body.seconds);
  }

  @Post('go-without')
  @HttpCode(200)
  @Answers('The mission, whose egg has lost that host', missionSchema)
  @Logged<GoWithout>(({ params, body }) => `Went without ${body.address} in mission ${params.id}`)
  goWithout(
    @Id() id: number,
    @Body({ schema: goWithoutSchema }) body: GoWithout,
  ): Promise<MissionView> {
    return this.control.command(id, () => this.seating.goWithout(id, body));
  }

  @Post('bot-in-place')
  @HttpCode(200)
  @Answers('The mission, with a bot in that seat', missionSchema)
  @Logged<BotInPlace>(
    ({ params, body }) => `Put a bot in place of ${body.address} in mission ${params.id}`,
  )
  botInPlace(
    @Id() id: number,
    @Body({ schema: botInPlaceSchema }) body: BotInPlace,
  ): Promise<MissionView> {
    return this.control.command(id, () => this.seating.putBotInPlace(id, body));
  }

  @Post('latecomer')
  @HttpCode(200)
  @Answers('The mission, with one more seat', missionSchema)
  @Logged<Latecomer>(({ params, body }) => `Seated ${body.callsign} late in mission ${params.id}`)
  latecomer(
    @Id() id: number,
    @Body({ schema: latecomerSchema }) body: Latecomer,
  ): Promise<MissionView> {
    return this.control.command(id, () => this.seating.seatLatecomer(id, body));
  }

  @Post('remove-pilot')
  @HttpCode(200)
  @Answers('The mission, which that pilot has left with their score so far', missionSchema)
  @Logged<RemovePilot, MissionView>(
    ({ body, result }) => `Removed ${hostIn(result, body)?.callsign} from mission ${result.id}`,
  )
  removePilot(
    @Id() id: number,
    @Body({ schema: removePilotSchema }) body: RemovePilot,
  ): Promise<MissionView> {
    return this.control.command(id, () => this.seating.removePilot(id, body));
  }

  @Post('move-pilot')
  @HttpCode(200)
  @Answers('The mission, with that pilot in the spare pod', missionSchema)
  @Logged<MovePilot, MissionView>(({ body, result }) => {
    const host = hostIn(result, body);
    return `Moved ${host?.callsign} to ${host?.station?.name} in mission ${result.id}`;
  })
  movePilot(
    @Id() id: number,
    @Body({ schema: movePilotSchema }) body: MovePilot,
  ): Promise<MissionView> {
    return this.control.command(id, () => this.seating.movePilot(id, body));
  }

  @Post('re-fly')
  @HttpCode(200)
  @Answers('The mission that takes its place, with the same group', missionSchema)
  @Logged<unknown, MissionView>(
    ({ params, result }) => `Abandoned mission ${params.id}, to re-fly it as mission ${result.id}`,
  )
  reFly(@Id() id: number): Promise<MissionView> {
    return this.reFlights.reFly(id);
  }
}

function hostIn({ hosts }: MissionView, { seat }: { seat: number }): MissionHost | undefined {
  return hosts.find((host) => host.seat === seat);
}
