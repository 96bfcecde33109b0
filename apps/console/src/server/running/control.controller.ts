// Routes that take a mission through its life.
import { Controller, HttpCode, Post } from '@nestjs/common';
import { missionSchema, type MissionView } from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { ControlService } from './control.service';

@Controller('missions/:id')
export class ControlController {
  constructor(private readonly control: ControlService) {}

  @Post('load')
  @HttpCode(200)
  @Answers('The egg is on its way to every host', missionSchema)
  @Logged(({ params }) => `Loaded mission ${params.id}`)
  load(@Id() id: number): Promise<MissionView> {
    return this.control.load(id);
  }

  @Post('launch')
  @HttpCode(200)
  @Answers('The countdown has begun', missionSchema)
  @Logged(({ params }) => `Launched mission ${params.id}`)
  launch(@Id() id: number): Promise<MissionView> {
    return this.control.launch(id);
  }

  @Post('pause')
  @HttpCode(200)
  @Answers('The mission is held until it is resumed', missionSchema)
  @Logged(({ params }) => `Paused mission ${params.id}`)
  pause(@Id() id: number): Promise<MissionView> {
    return this.control.pause(id);
  }

  @Post('resume')
  @HttpCode(200)
  @Answers('The countdown has begun', missionSchema)
  @Logged(({ params }) => `Resumed mission ${params.id}`)
  resume(@Id() id: number): Promise<MissionView> {
    return this.control.resume(id);
  }

  @Post('stop')
  @HttpCode(200)
  @Answers('The mission has ended early, with its results', missionSchema)
  @Logged(({ params }) => `Stopped mission ${params.id}`)
  stop(@Id() id: number): Promise<MissionView> {
    return this.control.stop(id);
  }

  @Post('abort')
  @HttpCode(200)
  @Answers('The mission is called off, with no results', missionSchema)
  @Logged(({ params }) => `Aborted mission ${params.id}`)
  abort(@Id() id: number): Promise<MissionView> {
    return this.control.abort(id);
  }
}
