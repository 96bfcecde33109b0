// Routes that take a mission through its life.
import { Controller, HttpCode, Post } from '@nestjs/common';
import { missionSchema, type MissionView } from '@podbay/formats';
import { Answers, Id } from '../http/decorators';
import { ControlService } from './control.service';

@Controller('missions/:id')
export class ControlController {
  constructor(private readonly control: ControlService) {}

  @Post('load')
  @HttpCode(200)
  @Answers('The egg is on its way to every host', missionSchema)
  load(@Id() id: number): Promise<MissionView> {
    return this.control.load(id);
  }

  @Post('launch')
  @HttpCode(200)
  @Answers('The countdown has begun', missionSchema)
  launch(@Id() id: number): Promise<MissionView> {
    return this.control.launch(id);
  }

  @Post('stop')
  @HttpCode(200)
  @Answers('The mission has ended early, with its results', missionSchema)
  stop(@Id() id: number): Promise<MissionView> {
    return this.control.stop(id);
  }

  @Post('abort')
  @HttpCode(200)
  @Answers('The mission is called off, with no results', missionSchema)
  abort(@Id() id: number): Promise<MissionView> {
    return this.control.abort(id);
  }
}
